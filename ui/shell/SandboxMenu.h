#pragma once

#include "engine/service/Practice.h"
#include "ui/session/Session.h"

#include <QMenu>

namespace landfall {

/// The practice chain's faults, and the quarantine drill.
class SandboxMenu : public QMenu {
    Q_OBJECT
public:
    SandboxMenu(Session& session, QWidget* parent);

    /// Brings the endpoints back, as the end of a drill does.
    void endOutage();

Q_SIGNALS:
    void drillStarted();
    void failed(const QString& message);

private:
    QAction* addFault(SandboxFault fault, const QString& text);
    void startDrill();

    Session& m_session;
    QAction* m_outage;
    QAction* m_drill;
};

} // namespace landfall
