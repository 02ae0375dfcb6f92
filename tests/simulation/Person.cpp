#include "tests/simulation/Person.h"

namespace landfall::simulation {
namespace {

const Decision onCall{"on-call", "checked on the chain", true};

} // namespace

void Person::attend() {
    World& world = m_machine.world();
    Settings settings = m_settings;
    if (world.dice.percent(30))
        settings.urls = {Sandbox::archiveUrl};
    Process process(m_machine, settings);
    Engine& engine = process.engine();
    if (!engine.hasLedger())
        return;
    for (const Quarantine& quarantine : engine.ledger().quarantines.open()) {
        const Address& account = quarantine.account;
        world.story.tell(fill("a person attends to %1: %2", account, quarantine.reason));
        resolveUnknowns(settings, account);
        if (!engine.ledger().quarantines.strays(account).empty())
            recordStrays(engine);
        // Clearing would give up the strays that are not recorded.
        if (engine.ledger().transactions.unknown(account).empty() &&
            engine.ledger().quarantines.strays(account).empty())
            m_machine.await(engine.clear(account, onCall));
    }
}

std::optional<Verdict> Person::truthOf(const TransactionRecord& record) const {
    Sandbox& chain = m_machine.world().chain;
    const auto execution = chain.execution(record.signature);
    if (chain.finalizedHeight() < (execution ? execution->height : record.lifetime.lastValidHeight + 1))
        return std::nullopt;
    return !execution ? Verdict::Expired : execution->error.empty() ? Verdict::Landed : Verdict::Failed;
}

void Person::resolveUnknowns(Settings settings, const Address& account) {
    // Without an endpoint the engine finds no proof, and has only the person's word.
    if (m_machine.world().dice.percent(50))
        settings.urls.clear();
    Process process(m_machine, settings);
    Engine& engine = process.engine();
    for (const TransactionRecord& record : engine.ledger().transactions.unknown(account)) {
        if (const auto verdict = truthOf(record)) {
            m_machine.world().story.tell(fill("the person says that %1 %2", record.signature, nameOf(*verdict)));
            m_machine.await(engine.resolve(record.signature, *verdict, onCall, record.version));
        }
    }
}

void Person::recordStrays(Engine& engine) {
    const ChainAudit audit = m_machine.await(engine.auditChain());
    Story& story = m_machine.world().story;
    if (!audit.corrections.empty() || !audit.mismatches.empty())
        story.convict(Offence::FalsePayment, "the audit contradicts the ledger " + toText(asLines(audit.mismatches)));
    engine.recordStrays(audit, {onCall.by, onCall.note});
    story.count("transactions: read back after a restore", std::ssize(audit.strays));
}

} // namespace landfall::simulation
