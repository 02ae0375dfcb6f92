#include "ui/shell/SandboxMenu.h"

#include "engine/sandbox/Sandbox.h"
#include "ui/kit/Icons.h"
#include "ui/pay/PaySource.h"
#include "ui/session/Preferences.h"

namespace landfall {
namespace {

/// Short, so that a practised outage ends in quarantine within seconds.
constexpr Duration outagePatience = 3s;

/// Two payments, each with a memo so that it travels alone. The outage lets one of them land, and hides which.
Task<RunId> storeDrill(Host& host, Address payer, QString actor) {
    std::vector<TypedPayment> payments;
    for (const char* amount : {"0.25", "0.5"})
        payments.push_back({.recipient = toText(Keypair::generate()->address()),
                            .amount = QString::fromLatin1(amount),
                            .memo = "Quarantine drill"});
    PayoutFile file = fileOf(payments);
    PlanOptions options{.payer = payer, .run = "drill-" + file.name.right(6)};
    const Plan plan = co_await host.engine().plan(std::move(file), std::move(options));
    if (!plan.problems.empty())
        throw Refusal(plan.problems.front().message);
    co_return host.engine().accept(plan, actor);
}

void setSandboxFault(Host& host, SandboxFault fault, bool on) {
    host.sandbox()->setFault(fault, on);
    if (fault != SandboxFault::Outage)
        return;
    host.engine().setPatience(on ? outagePatience : Settings().patience);
    // Once a person has added the archive, it would otherwise settle the next outage by itself.
    host.sandbox()->faults(Sandbox::archiveUrl).outage = on ? Outage::Refused : Outage::None;
}

} // namespace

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
        m_session.run(
            this, [fault, on](Host& host) { setSandboxFault(host, fault, on); }, [] {});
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
        [payer = state.payer->address, actor = preferences::operatorName.get()](Host& host) {
            return storeDrill(host, payer, actor);
        },
        [this](RunId run) {
            m_drill->setEnabled(true);
            m_outage->setChecked(true);
            m_session.send({.run = run, .trigger = AuditTrigger::Console});
            Q_EMIT drillStarted();
        },
        [this](const QString& message) {
            m_drill->setEnabled(true);
            Q_EMIT failed(message);
        });
}

} // namespace landfall
