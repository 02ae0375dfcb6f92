#include "tests/simulation/Person.h"

namespace landfall::simulation {
namespace {

const Decision onCall{"on-call", "checked on the chain", true};

} // namespace

Person::Person(Machine& machine, Workload& workload, Settings settings)
    : m_machine(machine), m_world(machine.world()), m_workload(workload), m_settings(std::move(settings)),
      m_hastePercent(m_world.isDark ? 90 : m_world.dice.oneOf({0, 30})) {}

void Person::attend() {
    Settings settings = m_settings;
    if (!m_world.isDark && m_world.dice.percent(30))
        settings.urls = {Sandbox::archiveUrl};
    Process process(m_machine, settings);
    Engine& engine = process.engine();
    if (!engine.hasLedger())
        return;
    const Ledger& ledger = engine.ledger();
    for (const Quarantine& quarantine : ledger.quarantines.open()) {
        const Address& account = quarantine.account;
        m_world.story.tell(fill("a person attends to %1: %2", account, quarantine.reason));
        resolveUnknowns(settings, account);
        const bool givesUpStrays = m_world.dice.percent(m_hastePercent / 3);
        if (!ledger.quarantines.strays(account).empty())
            givesUpStrays ? abandonStrays(engine, account) : recordStrays(engine);
        const bool straysAreDealtWith = givesUpStrays || ledger.quarantines.strays(account).empty();
        if (ledger.transactions.unknown(account).empty() && straysAreDealtWith)
            m_machine.await(engine.clear(account, onCall));
    }
    m_matcher.decideAll(engine, onCall, m_dismissPercent);
}

void Person::catchUp() {
    m_world.story.tell("a person restores by the manual");
    Process process(m_machine, m_settings);
    m_machine.await(process.engine().catchUp(onCall));
}

void Person::beThorough() {
    m_hastePercent = 0;
    m_dismissPercent = 100;
}

void Person::audit() {
    m_world.story.tell("a person audits against the chain");
    Process process(m_machine, m_settings);
    recordStrays(process.engine());
}

std::optional<Verdict> Person::truthOf(const TransactionRecord& record) const {
    const auto execution = m_world.chain.execution(record.signature);
    if (m_world.chain.finalizedHeight() < (execution ? execution->height : record.lifetime.lastValidHeight + 1))
        return std::nullopt;
    return !execution ? Verdict::Expired : execution->error.empty() ? Verdict::Landed : Verdict::Failed;
}

void Person::resolveUnknowns(Settings settings, const Address& account) {
    Dice& dice = m_world.dice;
    // Without an endpoint the engine finds no proof, and has only the person's word.
    if (dice.percent(60))
        settings.urls.clear();
    Process process(m_machine, settings);
    Engine& engine = process.engine();
    for (const TransactionRecord& record : engine.ledger().transactions.unknown(account)) {
        std::optional<Verdict> verdict = truthOf(record);
        if (dice.percent(m_hastePercent)) {
            verdict = dice.oneOf({Verdict::Expired, Verdict::Expired, Verdict::Failed, Verdict::Landed});
            m_world.story.count("risk: a guessed verdict");
            m_workload.debts.noteGuess(record.signature);
        }
        if (!verdict)
            continue;
        m_world.story.tell(fill("the person says that %1 %2", record.signature, nameOf(*verdict)));
        m_machine.await(engine.resolve(record.signature, *verdict, onCall, record.version));
    }
}

void Person::recordStrays(Engine& engine) {
    const ChainAudit audit = m_machine.await(engine.auditChain());
    if (!audit.mismatches.empty())
        m_world.story.convict(Offence::FalsePayment, "the audit says: " + toText(asLines(audit.mismatches)));
    engine.recordStrays(audit, {onCall.by, onCall.note});
    m_world.story.count("transactions: read back after a restore", std::ssize(audit.strays));
}

void Person::abandonStrays(const Engine& engine, const Address& account) {
    for (const Signature& signature : engine.ledger().quarantines.strays(account)) {
        m_world.story.count("risk: a transaction was given up unrecorded");
        m_workload.debts.noteAbandoned(signature);
    }
}

} // namespace landfall::simulation
