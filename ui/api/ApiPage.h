#pragma once

#include "models/LedgerFeed.h"
#include "ui/api/Serving.h"
#include "ui/kit/Labels.h"

class QPushButton;

namespace landfall {

/// The switch that serves the HTTP API, who may call it, and what it pays on a schedule.
class ApiPage : public QWidget {
    Q_OBJECT
public:
    ApiPage(LedgerFeed& feed, Session& session);

private:
    void confirmStart();
    void showState();

    Session& m_session;
    Serving m_serving;
    kit::StatusLabel* m_status;
    QLabel* m_sentence;
    QPushButton* m_start;
    QPushButton* m_stop;
};

} // namespace landfall
