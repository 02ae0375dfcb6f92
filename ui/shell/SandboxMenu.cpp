#include "ui/shell/SandboxMenu.h"

#include "engine/service/Practice.h"
#include "ui/kit/Icons.h"
#include "ui/session/Preferences.h"

namespace landfall {

SandboxMenu::SandboxMenu(Session& session, QWidget* parent) : QMenu(tr("&Sandbox"), parent), m_session(session) {
    addFault(SandboxFault::LostBroadcasts, tr("Lose &broadcasts"));
    addFault(SandboxFault::LostReplies, tr("Lose &replies"));
    addFault(SandboxFault::Throttle, tr("&Throttle the endpoint"));
    m_outage = addFault(SandboxFault::Outage, tr("&Outage after the next send"));
    addSeparator();
    m_drill = addAction(kit::icon("quarantine"), tr("Quarantine &drill"), this, &SandboxMenu::startDrill);
    m_drill->setObjectName("drill");
}

QAction* SandboxMenu::addFault(SandboxFault fault, const QString& text) {
    QAction* action = addAction(text);
    action->setObjectName(toText(nameOf(fault)));
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [this, fault](bool on) {
        m_session.command([fault, on](Host& host) {
            if (fault == SandboxFault::Outage)
                setDrillOutage(host, on);
            else
                setPracticeFault(host, fault, on);
        });
    });
    return action;
}

void SandboxMenu::endOutage() {
    m_outage->setChecked(false);
}

void SandboxMenu::startDrill() {
    const SessionState& state = m_session.state();
    if (state.sending || !state.payer) {
        Q_EMIT failed(tr("The drill needs the sandbox to itself. Wait until nothing is being sent."));
        return;
    }
    endOutage();
    m_drill->setEnabled(false);
    m_session.run(
        this,
        [payer = *state.payer, actor = preferences::operatorName.get()](Host& host) {
            return storeDrill(host, payer, actor);
        },
        [this](RunId run) {
            m_drill->setEnabled(true);
            m_outage->setChecked(true);
            m_session.send(run);
            Q_EMIT drillStarted();
        },
        [this](const QString& message) {
            m_drill->setEnabled(true);
            Q_EMIT failed(message);
        });
}

} // namespace landfall
