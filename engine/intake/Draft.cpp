#include "engine/intake/Draft.h"

#include "engine/domain/codes/DebtCodes.h"

#include <QFileInfo>

namespace landfall {
namespace {

/// A person is waiting, and nothing is at stake yet.
constexpr Duration longestWaitForAPlan = 30s;

void closeRemarks(std::vector<Remark>& remarks, std::int64_t leftOut) {
    std::ranges::stable_sort(remarks, {}, [](const Remark& remark) { return std::pair(remark.line, remark.concern); });
    if (leftOut > 0)
        remarks.push_back({0, Concern::Advice, codes::andMore(counted(leftOut))});
}

} // namespace

Draft::Draft(Connection& connection, const Ledger& ledger, PlanOptions options, const QString& fileName, RunKind kind)
    : connection(connection), ledger(ledger), options(std::move(options)),
      patience(this->options.patience.value_or(std::min(connection.settings.patience, longestWaitForAPlan))) {
    const QString stem = QFileInfo(fileName).completeBaseName();
    const QString given = this->options.run.trimmed();
    plan.fileName = fileName;
    plan.genesis = ledger.identity().genesis;
    plan.madeAt = connection.clock.calendarTime();
    plan.walletsOnly = !this->options.allowOffCurve;
    plan.revision = ledger.intents.revision();
    plan.run = {.name = !given.isEmpty()  ? given
                        : !stem.isEmpty() ? stem
                                          : QStringLiteral("payouts"),
                .kind = kind,
                .payer = this->options.payer,
                .allowRepeat = this->options.allowRepeat,
                .delegate = this->options.delegate};
    plan.throughProvider = this->options.throughProvider;
    plan.token = this->options.token;
    // An order has an identity of its own, and belongs to no file's run.
    if (kind == RunKind::Api)
        return;
    recovered = ledger.recovered.all();
    for (const TransactionRecord& record : ledger.transactions.needingLastLook())
        m_onPersonsWord.insert(record.id);
    earlierRun = ledger.runs.find(plan.run.name);
    if (!earlierRun)
        return;
    plan.continuesRun = true;
    plan.run.id = earlierRun->id;
    plan.run.createdAt = earlierRun->createdAt;
    plan.paidAt = ledger.runs.lastSettledAt(earlierRun->id);
    if (earlierRun->kind != kind)
        problem(0, Concern::Run, codes::runOfAnotherKind(printable(plan.run.name)));
    else if (earlierRun->payer != plan.run.payer)
        problem(0, Concern::Run, codes::runOfAnotherPayer(printable(plan.run.name), earlierRun->payer));
}

void Draft::problem(std::int64_t line, Concern concern, const Reason& message) {
    if (line > 0 && plan.problems.size() >= ProblemList::limit)
        ++m_problemsLeftOut;
    else
        plan.problems.push_back({line, concern, message});
}

bool Draft::mayHaveBeenSent(const Intent& intent) const {
    return intent.state == IntentState::InFlight || intent.state == IntentState::Unknown ||
           (intent.transaction && m_onPersonsWord.contains(*intent.transaction));
}

/// Each kind has a limit of its own, so that routine warnings cannot push out a grave one.
void Draft::warn(std::int64_t line, Concern concern, const Reason& message) {
    std::size_t& count = m_warningCounts[message.code];
    ++count;
    if (count <= ProblemList::limit)
        plan.warnings.push_back({line, concern, message});
}

void Draft::reject(std::size_t row, Concern concern, const Reason& message) {
    if (plan.rows[row].valid)
        problem(lineOf(row), concern, message);
    plan.rows[row].valid = false;
}

Plan Draft::finish() {
    plan.madeAt = connection.clock.calendarTime();
    closeRemarks(plan.problems, m_problemsLeftOut);
    std::size_t warnings = 0;
    for (const auto& [code, count] : m_warningCounts)
        warnings += count;
    closeRemarks(plan.warnings, static_cast<std::int64_t>(warnings - plan.warnings.size()));
    return std::move(plan);
}

} // namespace landfall
