#include "tests/simulation/Operator.h"

namespace landfall::simulation {

Operator::Operator(Machine& machine, Workload& workload, const Judge& judge, Settings settings)
    : m_machine(machine), m_world(machine.world()), m_workload(workload), m_judge(judge),
      m_settings(std::move(settings)) {}

void Operator::pay(const Job& job, bool careless) {
    std::vector<std::size_t> rows;
    for (const std::size_t row : std::span(job.rows).first(job.written))
        rows.insert(rows.begin() + m_world.dice.between(0, std::ssize(rows)), row);
    if (careless && rows.size() > 1)
        rows.pop_back();
    m_world.story.tell(fill("pay %1, with %2 of its %3 rows", job.name, rows.size(), job.rows.size()));

    Process process(m_machine, m_settings);
    Engine& engine = process.engine();
    addKeys(engine);
    const Plan made = plan(engine, job, rows);
    for (const Remark& problem : made.problems)
        m_world.story.tell("refused: " + toText(made.located(problem)));
    SendScope scope{.run = engine.accept(made, "operator"), .trigger = AuditTrigger::Pay};
    if (careless && m_world.dice.percent(30))
        scope.first = m_world.dice.between(1, std::ssize(rows));
    send(engine, scope);
}

Plan Operator::plan(Engine& engine, const Job& job, std::vector<std::size_t> rows) {
    const PlanOptions options{job.payer->address(), job.name};
    if (job.asInstructions)
        return m_machine.await(engine.plan(m_workload.instructionFile(job), options));
    Plan made = m_machine.await(engine.plan(m_workload.payoutFile(job, rows), options));

    // Told that rows are past their deadlines, the operator deletes them. The header is line 1.
    std::vector<std::size_t> timely;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool named = std::ranges::count(made.problems, static_cast<std::int64_t>(i + 2), &Remark::line) > 0;
        if (!named || !m_workload.debts[rows[i]].notAfter)
            timely.push_back(rows[i]);
    }
    return timely.empty() || timely == rows ? made : plan(engine, job, timely);
}

void Operator::resume() {
    m_world.story.tell("resume");
    Process process(m_machine, m_settings);
    addKeys(process.engine());
    if (process.engine().hasLedger())
        send(process.engine(), {});
}

void Operator::retry() {
    Process process(m_machine, m_settings);
    const Ledger& ledger = process.engine().ledger();
    std::vector<ChosenPayment> ids;
    for (const Run& run : ledger.runs.all()) {
        for (const IntentState state : {IntentState::Failed, IntentState::Cancelled}) {
            ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
                if (!intent.payment.notAfter)
                    ids.push_back({intent.id});
            });
        }
    }
    m_world.story.tell(fill("retry %1 payments", ids.size()));
    if (!ids.empty())
        process.engine().amend(Amendment::Retry, ids, {"operator", "once more"});
}

void Operator::cancel() {
    const QString name = m_world.dice.among(m_workload.jobs).name;
    m_world.story.tell("cancel " + name);
    Process process(m_machine, m_settings);
    const Ledger& ledger = process.engine().ledger();
    process.engine().amend(Amendment::Cancel, ledger.runs.named(name).id, {"operator", "not today"});
}

void Operator::addKeys(Engine& engine) const {
    for (const auto& key : m_workload.payers)
        engine.addSigner(m_judge.watched(key, [&engine]() -> const Ledger& { return engine.ledger(); }));
}

void Operator::send(Engine& engine, const SendScope& scope) {
    Task<SendResult> sending = engine.send(scope);
    if (whileSending)
        whileSending(engine, sending);
    const SendResult result = m_machine.await(std::move(sending));
    m_world.story.tell("it ends. " + toText(asLines(result.obstacles)));
    if (result.audit.duplicates != 0)
        m_world.story.convict(Offence::Overpaid, "the engine's own audit found a duplicate");
}

} // namespace landfall::simulation
