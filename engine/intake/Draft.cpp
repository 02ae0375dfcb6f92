#include "engine/intake/Draft.h"

#include "engine/domain/codes/DebtCodes.h"

#include <QFileInfo>

namespace landfall {
namespace {

/// A person is waiting, and nothing is at stake yet.
constexpr Duration longestWaitForAPlan = 30s;

void addRemark(std::vector<Remark>& remarks, std::int64_t& leftOut, Remark remark) {
    if (remark.line > 0 && remarks.size() >= ProblemList::limit)
        ++leftOut;
    else
        remarks.push_back(std::move(remark));
}

void closeRemarks(std::vector<Remark>& remarks, std::int64_t leftOut) {
    std::ranges::stable_sort(remarks, {}, &Remark::line);
    if (leftOut > 0)
        remarks.push_back({0, Concern::Row, codes::andMore(counted(leftOut))});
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
    plan.revision = ledger.intents.revision();
    plan.run = {.name = !given.isEmpty()  ? given
                        : !stem.isEmpty() ? stem
                                          : QStringLiteral("payouts"),
                .kind = kind,
                .payer = this->options.payer,
                .allowRepeat = this->options.allowRepeat};
    if (!this->options.standalone)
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
    addRemark(plan.problems, m_problemsLeftOut, {line, concern, message});
}

void Draft::warn(std::int64_t line, Concern concern, const Reason& message) {
    addRemark(plan.warnings, m_warningsLeftOut, {line, concern, message});
}

void Draft::reject(std::size_t row, Concern concern, const Reason& message) {
    if (std::exchange(plan.rows[row].valid, false))
        problem(lineOf(row), concern, message);
}

Plan Draft::finish() {
    closeRemarks(plan.problems, m_problemsLeftOut);
    closeRemarks(plan.warnings, m_warningsLeftOut);
    return std::move(plan);
}

} // namespace landfall
