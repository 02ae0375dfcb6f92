#include "tests/simulation/Operator.h"

#include "engine/domain/codes/DebtCodes.h"
#include "tests/simulation/Files.h"

namespace landfall::simulation {
namespace {

constexpr int mostEditsOfAFile = 4;
constexpr std::int64_t lineOfFirstRow = 2;

bool mentions(std::span<const Remark> remarks, Concern concern) {
    return std::ranges::count(remarks, concern, &Remark::concern) > 0;
}

bool wasSent(const Intent& intent) {
    using enum IntentState;
    return intent.state == Paid || intent.state == InFlight || intent.state == Unknown;
}

void deleteLateRows(std::vector<Row>& rows, const Plan& made) {
    for (std::int64_t i = std::ssize(rows) - 1; i >= 0; --i) {
        if (rows[i].debt->notAfter && std::ranges::count(made.problems, i + lineOfFirstRow, &Remark::line) > 0)
            rows.erase(rows.begin() + i);
    }
}

/// A correction that came too late is taken back, and so is the deletion of a row that has been sent.
void putBackSentRows(std::vector<Row>& rows, std::span<const Entry> entries, const QString& run) {
    std::vector<Row> sent;
    for (const Entry& entry : entries) {
        if (entry.run.name != run || !wasSent(entry.intent))
            continue;
        Debt* debt = entry.debt;
        if (!entry.intent.payment.isCall())
            debt->amount = entry.intent.payment.amount;
        sent.push_back({debt, debt->amount});
        const auto standIn = std::ranges::find(rows, debt, &Row::debt);
        if (standIn != rows.end())
            rows.erase(standIn);
    }
    rows.insert(rows.end(), sent.begin(), sent.end());
}

void deleteRowsOfOtherRuns(std::vector<Row>& rows, std::span<const Entry> entries, const QString& run) {
    const auto standsIn = [&](const Row& row, bool ownRun) {
        return std::ranges::any_of(entries, [&](const Entry& entry) {
            return entry.debt == row.debt && (entry.run.name == run) == ownRun && entry.isStanding();
        });
    };
    std::erase_if(rows, [&](const Row& row) { return standsIn(row, false) && !standsIn(row, true); });
}

/// Whether the refusal rests on dismissed payments, although every row that would be sent is still owed.
bool repeatsOnlyDismissedPayments(const Plan& made, const std::vector<Row>& rows, const Debts& debts) {
    if (made.problems.size() != 1)
        return false;
    const Reason& refusal = made.problems.front().message;
    if (!codes::refusedAsDismissed.matches(refusal) && !toText(refusal).contains("\"recovered "))
        return false;
    std::map<const Debt*, std::int64_t> newRows;
    for (std::size_t i = 0; i < made.rows.size(); ++i) {
        if (!made.rows[i].earlier)
            ++newRows[rows.at(i).debt];
    }
    return std::ranges::all_of(newRows, [&](const auto& each) {
        return std::ssize(debts.paymentsOf(*each.first)) + each.second <= each.first->parts;
    });
}

} // namespace

Operator::Operator(Machine& machine, Workload& workload, const Judge& judge, Settings settings)
    : m_machine(machine), m_world(machine.world()), m_workload(workload), m_judge(judge),
      m_settings(std::move(settings)) {}

Operator::Request Operator::requestFor(Job& job) {
    Request request{job, {}, {job.payer->address(), job.name}};
    std::map<const Debt*, std::int64_t> partsSeen;
    for (Debt* debt : std::span(job.rows).first(job.written)) {
        const auto place = request.rows.begin() + m_world.dice.between(0, std::ssize(request.rows));
        const std::int64_t part = ++partsSeen[debt];
        if (part > debt->struckOff)
            request.rows.insert(place, {debt, debt->amount});
    }
    // From the second month on, a payroll repeats another on purpose.
    request.options.allowRepeat = job.kind == JobKind::Payroll && m_workload.month > 1;
    return request;
}

void Operator::pay(Job& job) {
    submit(requestFor(job));
}

void Operator::payWithSlip(Job& job) {
    Dice& dice = m_world.dice;
    Request request = requestFor(job);
    if (request.rows.empty())
        return;
    if (dice.percent(15)) {
        request.first = dice.between(1, std::ssize(request.rows));
    } else if (job.kind == JobKind::Calls || dice.percent(25)) {
        m_world.story.count("slip: a row is deleted");
        request.rows.pop_back();
    } else if (job.habit == Habit::Copies) {
        m_world.story.count("slip: a copy is paid");
        ++m_copies;
        request.options.run = fill("%1 (copy %2)", job.name, m_copies);
        // A restored ledger reads only the history of the account that is about to pay.
        if (!m_workload.hasRestores)
            request.options.payer = dice.among(m_workload.payers)->address();
        request.readsReferences = job.kind != JobKind::Invoices || dice.percent(50);
        if (!request.readsReferences)
            return checkMisreadCopy(request);
    } else if (canBeCorrected(*request.rows.back().debt)) {
        Row& row = request.rows.back();
        m_world.story.count("slip: a row is corrected");
        row.amount = row.amount + 1000;
        row.debt->amount = row.amount;
    }
    submit(std::move(request));
}

/// No marker can show that another run has paid the same invoice with another amount.
bool Operator::canBeCorrected(const Debt& debt) const {
    const auto files =
        std::ranges::count_if(m_workload.jobs, [&](const Job& job) { return std::ranges::count(job.rows, &debt) > 0; });
    return debt.parts == 1 && (files == 1 || !m_workload.hasRestores);
}

/// It is never paid: without their references, next month's invoices would be taken for these.
void Operator::checkMisreadCopy(const Request& request) {
    Process process(m_machine, m_settings);
    const std::vector<Entry> entries = entriesOf(m_workload, process.engine().ledger());
    const bool originalHasPaid = std::ranges::any_of(entries, [&](const Entry& entry) {
        const bool isInCopy = std::ranges::count(request.rows, entry.debt, &Row::debt) > 0;
        return entry.run.name == request.job.name && entry.intent.state == IntentState::Paid && isInCopy;
    });
    if (plan(process.engine(), request).problems.empty() && originalHasPaid)
        m_world.story.convict(Offence::Overpaid, "a copy that is read without its references would be paid again");
}

void Operator::submit(Request request) {
    Job& job = request.job;
    const bool isCopy = request.options.run != job.name;
    Process process(m_machine, m_settings);
    Engine& engine = process.engine();
    addKeys(engine);
    std::optional<Plan> made;
    for (int edits = 0; edits <= mostEditsOfAFile; ++edits) {
        if (request.rows.empty())
            return;
        made = plan(engine, request);
        // Whoever pays a copy does not know that it is one, and reads no warning.
        if (isCopy || edits == mostEditsOfAFile || !heed(*made, engine, request))
            break;
    }

    if (made->problems.empty() && !isCopy)
        job.accepted.reset(); // A crash may leave either file in the ledger.
    const RunId run = engine.accept(*made, "operator");
    if (!isCopy)
        job.accepted = request.rows;
    send(engine, {.run = run, .first = request.first, .trigger = AuditTrigger::Pay});
}

Plan Operator::plan(Engine& engine, const Request& request) {
    const Job& job = request.job;
    QStringList names;
    for (const auto& [debt, amount] : request.rows) {
        debt->amountsAsked.insert(amount);
        names << fill("%1=%2", debt->name, amount);
    }
    m_world.story.tell(fill("pay %1%2: %3", request.options.run,
                            request.readsReferences ? QString() : " without references", names.join(u' ')));
    Plan made = m_machine.await(
        job.kind == JobKind::Calls
            ? engine.plan(instructionFile(job, request.rows), request.options)
            : engine.plan(payoutFile(job.name, textOf(job, request.rows), request.readsReferences), request.options));
    for (const Remark& problem : made.problems)
        m_world.story.tell("refused: " + toText(made.located(problem)));
    return made;
}

bool Operator::heed(const Plan& made, const Engine& engine, Request& request) const {
    const std::vector<Row> before = request.rows;
    deleteLateRows(request.rows, made);
    const bool isRepeat = mentions(made.problems, Concern::Repeat) || mentions(made.warnings, Concern::Repeat);
    const bool isChanged = mentions(made.problems, Concern::Run);
    if (request.rows != before || !engine.hasLedger() || !(isRepeat || isChanged))
        return request.rows != before;

    const bool maySkip = request.job.kind == JobKind::Invoices && !request.options.skipPaid;
    if (maySkip && mentions(made.problems, Concern::Repeat)) {
        request.options.skipPaid = true;
        return true;
    }
    const std::vector<Entry> entries = entriesOf(m_workload, engine.ledger());
    if (isChanged)
        putBackSentRows(request.rows, entries, request.options.run);
    if (isRepeat)
        deleteRowsOfOtherRuns(request.rows, entries, request.options.run);
    if (!std::ranges::is_permutation(request.rows, before))
        return true;
    if (request.options.allowRepeat || !repeatsOnlyDismissedPayments(made, request.rows, m_workload.debts))
        return false;
    request.options.allowRepeat = true;
    return true;
}

void Operator::forgetRunName() {
    Job& lastMonth = m_workload.jobs.front();
    Request request = requestFor(lastMonth);
    if (lastMonth.kind != JobKind::Payroll || request.rows.empty())
        return;
    m_world.story.count("slip: this month's file has last month's name");
    request.options = {lastMonth.payer->address()};
    Process process(m_machine, m_settings);
    const Plan made = plan(process.engine(), request);
    if (made.problems.empty() && made.count(IntentState::Paid) > 0)
        m_world.story.convict(Offence::FalsePayment, "this month's payroll is called paid, by last month's payments");
}

void Operator::resume() {
    m_world.story.tell("resume");
    Process process(m_machine, m_settings);
    addKeys(process.engine());
    if (process.engine().hasLedger())
        send(process.engine(), {});
}

void Operator::recover() {
    m_world.story.tell("recover");
    Process process(m_machine, m_settings);
    if (process.engine().hasLedger())
        send(process.engine(), {.goal = SendGoal::Recover});
}

void Operator::retry(Engine& engine, const Selection& selection) {
    try {
        m_world.story.tell(fill("%1 come back", engine.amend(Amendment::Retry, selection, {"operator", "once more"})));
    } catch (const Refusal& refusal) {
        m_world.story.tell("refused: " + toText(refusal));
    }
}

void Operator::retryRuns() {
    Process process(m_machine, m_settings);
    for (const Run& run : process.engine().ledger().runs.all()) {
        m_world.story.tell("retry " + run.name);
        retry(process.engine(), run.id);
    }
}

void Operator::retryWhatIsOwed() {
    Process process(m_machine, m_settings);
    const Ledger& ledger = process.engine().ledger();
    for (const Entry& entry : entriesOf(m_workload, ledger)) {
        Debt* debt = entry.debt;
        const Payment& payment = entry.intent.payment;
        if (!debt || entry.isStanding() || debt->notAfter || entry.run.kind == RunKind::Api ||
            (!payment.isCall() && payment.amount != debt->amount))
            continue;
        const auto standing = std::ranges::count_if(entriesOf(m_workload, ledger), [&](const Entry& other) {
            return other.debt == debt && other.isStanding();
        });
        if (standing + debt->struckOff >= debt->parts)
            continue;
        for (Job& job : m_workload.jobs) {
            if (job.accepted && job.name == entry.run.name)
                job.accepted->push_back({debt, debt->amount});
        }
        m_world.story.tell(fill("retry %1 in %2", debt->name, entry.run.name));
        retry(process.engine(), std::vector<ChosenPayment>{{entry.intent.id}});
    }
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
    if (result.audit.duplicates + result.audit.repeats.value_or(0) > 0 && !m_workload.debts.wasRiskTaken())
        m_world.story.convict(Offence::WrongAudit, "it found a duplicate or a repeat, and nobody has taken a risk");
}

} // namespace landfall::simulation
