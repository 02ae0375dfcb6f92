#include "engine/core/Sha256.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/Planner.h"
#include "engine/intake/Policies.h"
#include "engine/intake/Recovered.h"
#include "engine/intake/Terms.h"
#include "engine/ledger/LargeImport.h"
#include "engine/ledger/ParticularsStore.h"

#include <QFileInfo>

namespace landfall {
namespace {

constexpr std::size_t rowsStoredAtOnce = 256;

/// The ids that the rows got, where something else in the plan refers to them.
using StoredRows = std::map<std::size_t, IntentId>;

void requireCurrent(bool isCurrent) {
    if (!isCurrent)
        throw PlanOutdated(codes::planOutdated());
}

/// What is paid must be what was shown, and also what the person believes the file to say.
void requireUnchanged(const PayoutFile& file) {
    if (file.path.isEmpty())
        return;
    QFile onDisk(file.path);
    if (!onDisk.open(QIODevice::ReadOnly) || sha256(onDisk) != file.digest)
        throw PlanOutdated(codes::fileChangedSincePlan(printable(file.name)));
}

void storePage(Ledger& ledger, const Plan& plan, RunId run, std::span<const std::size_t> rows, StoredRows& stored) {
    std::vector<Payment> payments;
    payments.reserve(rows.size());
    for (const std::size_t row : rows)
        payments.push_back(plan.payment(row));
    IntentId id = ledger.intents.addAll(run, payments);
    for (const std::size_t row : rows) {
        if (plan.calls.empty())
            storeParticulars(ledger.db, id, plan.file.kept.at(plan.file.rows[row].line));
        if (stored.contains(row))
            stored[row] = id;
        id = id + 1;
    }
}

StoredRows storeNewRows(Ledger& ledger, const Plan& plan, RunId run) {
    StoredRows stored;
    for (const auto& [row, intent] : plan.replaced)
        stored[row] = {};
    for (const Plan::Claim& claim : plan.claimed) {
        if (!claim.stored)
            stored[claim.row] = {};
    }
    std::vector<std::size_t> page;
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        const bool isNew = plan.rows[row].valid && !plan.rows[row].earlier;
        if (isNew || stored.contains(row))
            page.push_back(row);
        if (page.size() == rowsStoredAtOnce || row + 1 == plan.rows.size())
            storePage(ledger, plan, run, std::exchange(page, {}), stored);
    }
    return stored;
}

void changeEarlierIntents(Ledger& ledger, const Plan& plan, RunId run, const StoredRows& stored, const QString& actor) {
    for (const auto* gone : {&plan.removed, &plan.forgotten}) {
        for (const Intent& intent : *gone)
            requireCurrent(ledger.intents.cancel(intent, plan.withdrawal, {actor, codes::rowGone(plan.fileName)}));
    }
    for (const Intent& intent : plan.returned)
        requireCurrent(ledger.intents.cancel(intent, Withdrawal::Removed, {actor, codes::rowIsBack(plan.fileName)}));
    for (const auto& [row, intent] : plan.replaced)
        requireCurrent(ledger.intents.replace(intent, stored.at(row), {actor, codes::rowReplaced(plan.run.name)}));
    for (const auto& [row, intent] : plan.redated) {
        const Timestamp notAfter = *plan.file.rows[row].notAfter;
        requireCurrent(ledger.intents.setDeadline(intent, notAfter));
        ledger.events.append(EventKind::Imported, {.run = run, .intent = intent.id},
                             {actor, codes::deadlineChanged(notAfter)});
    }
    for (const Plan::Claim& claim : plan.claimed) {
        requireCurrent(ledger.recovered.find(claim.payment.intent.id).has_value());
        const IntentId debt = claim.stored ? *claim.stored : stored.at(claim.row);
        const std::int32_t line = plan.payment(claim.row).line.value_or(0);
        ledger.recovered.credit(claim.payment, debt, {actor, codes::matchedToLine(line)});
    }
}

/// Says what the import did, and which kinds of warning the person passed over.
Reason accountOf(const Plan& plan, std::int64_t added) {
    const auto& imported = plan.run.allowRepeat ? codes::importedWithRepeats : codes::imported;
    Reasons lines{imported(plan.fileName, added, plan.removed.size())};
    for (const std::vector<Remark>& kind : plan.warningsByKind())
        lines.push_back(codes::warningPassedOver(counted(std::ssize(kind)), plan.located(kind.front())));
    return asLines(lines);
}

} // namespace

RunId acceptPlan(Ledger& ledger, const Plan& plan, const QString& actor) {
    requireUnchanged(plan.file);
    const std::int64_t added = plan.count(std::nullopt);
    LargeImport tuning(ledger.db, added);
    Database::Transaction write(ledger.db);
    requireCurrent(ledger.intents.revision() == plan.revision && ledger.identity().genesis == plan.genesis);
    requireCurrent(added == 0 || !ledger.quarantines.holds(plan.run.payer));

    const RunId run = ledger.runs.put(plan.run);
    ledger.runs.addFile(run, plan.file.digest);
    if (added > 0) {
        ledger.runs.awaitRequest(run);
        ledger.runs.noteImport(run);
    }
    const IntentId newestBefore = ledger.intents.newestId();
    StoredRows stored;
    tuning.store([&] { stored = storeNewRows(ledger, plan, run); });
    changeEarlierIntents(ledger, plan, run, stored, actor);
    // A row claims one payment. Any more that name it paid it again, and the audit must count them.
    if (!plan.claimed.empty())
        creditNamedDebts(ledger, {actor, codes::matchedByMarker()});
    if (plan.run.allowRepeat)
        ledger.recovered.setApart(run);
    reviewWaitingRuns(ledger);
    storeTerms(ledger, plan, run, actor);
    admitFileUnderPolicies(ledger, plan, run, newestBefore, actor);

    if (added > 0 || plan.changesRecords()) {
        ledger.events.append(EventKind::Imported, {run}, {actor, accountOf(plan, added)});
        ledger.intents.revise();
    }
    write.commit();
    return run;
}

} // namespace landfall
