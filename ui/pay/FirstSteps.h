#pragma once

#include "ui/session/Session.h"

#include <QWidget>

class QPushButton;

namespace landfall {

/// What a ledger needs before it can pay, with a tick on each step that is done. It hides once all are.
class FirstSteps : public QWidget {
    Q_OBJECT
public:
    explicit FirstSteps(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void endpointWanted();
    void keyWanted();

private:
    void showSteps();

    Session& m_session;
    QPushButton* m_connect;
    QPushButton* m_choose;
    QPushButton* m_fund;
};

} // namespace landfall
