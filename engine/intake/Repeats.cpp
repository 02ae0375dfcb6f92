#include "engine/intake/Repeats.h"

#include "engine/domain/References.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/NearRepeats.h"
#include "engine/intake/UnpaidRows.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

using Pair = Precedents::Pair;

constexpr std::size_t runsNamed = 3;

Reason countOfRows(const RowSet& rows) {
    return codes::rows(counted(std::ssize(rows)));
}

Timestamp paidAtOf(const Draft& draft, const Run& run) {
    return draft.ledger.runs.lastSettledAt(run.id).value_or(run.createdAt);
}

/// A payroll repeats its last few months. That is as grave as a repeat gets, so older paid rows can add nothing to it,
/// unless they are to be skipped or may hold an invoice.
Precedents findEnoughPrecedents(const Draft& draft) {
    const PayoutFile& file = draft.plan.file;
    const bool mayHaveInvoices =
        file.referenceKind != ReferenceKind::StaffNumber && std::ranges::any_of(file.rows, &PayoutRow::hasReference);
    const bool hasNewRows = draft.plan.count(std::nullopt) > 0;
    if (mayHaveInvoices || draft.options.skipPaid || !hasNewRows)
        return findPrecedents(draft);
    std::optional<Precedents> recent = findRecentPrecedents(draft);
    if (recent && isMostOfFile(draft, rowsOf(recent->paid)) && rowsByRun(recent->paid).size() > runsNamed)
        return std::move(*recent);
    return findPrecedents(draft);
}

/// Decides whether the file's references are invoices, each paid once, or staff numbers, which come every month.
bool hasInvoices(Draft& draft, const Precedents& found) {
    const ReferenceKind heading = draft.plan.file.referenceKind;
    if (heading != ReferenceKind::Neutral)
        return heading == ReferenceKind::Invoice;
    if (draft.earlierRun && draft.earlierRun->hasInvoices == false)
        return false;
    const auto isOfAnotherRun = [&](const Pair& pair) { return pair.run != draft.plan.run.id; };
    const std::int64_t paidBefore = std::ranges::count_if(found.referencePaid, isOfAnotherRun);
    const std::int64_t references = std::ranges::count_if(draft.plan.file.rows, &PayoutRow::hasReference);
    if (!looksLikeStaffNumbers(paidBefore, references))
        return true;
    draft.warn(0, Concern::References, codes::takenAsStaffNumbers(counted(paidBefore)));
    return false;
}

/// The runs that paid these very bytes, and those whose rows are skipped with no reference to go by.
std::set<RunId> runsOfSameList(const Draft& draft, const Precedents& found) {
    std::set<RunId> runs = found.runsOfSameBytes;
    if (!draft.options.skipPaid)
        return runs;
    for (const Pair& pair : found.paid) {
        if (!draft.plan.file.rows[pair.row].hasReference())
            runs.insert(pair.run);
    }
    return runs;
}

/// A person has said that dismissed payments paid none of the debts, so an equal amount does not make a row paid.
bool makesRowsPaid(const Run& run) {
    return run.kind != RunKind::Recovered;
}

bool hasRowsToSkip(const Draft& draft, const Precedents& found) {
    const auto isPaid = [&](const Pair& pair) { return makesRowsPaid(draft.ledger.runs.get(pair.run)); };
    return std::ranges::any_of(found.paid, isPaid) || std::ranges::any_of(found.referencePaid, isPaid);
}

void skipPaidRows(Draft& draft, Precedents& found) {
    RowSet skipped;
    for (const auto* pairs : {&found.referencePaid, &found.paid}) {
        for (const auto& [id, rows] : rowsByRun(*pairs)) {
            const Run run = draft.ledger.runs.get(id);
            if (!makesRowsPaid(run))
                continue;
            skipped.insert(rows.begin(), rows.end());
            draft.plan.paidAt = std::max(draft.plan.paidAt, std::optional(paidAtOf(draft, run)));
        }
    }
    for (const std::uint32_t row : skipped)
        draft.plan.rows[row].earlier = IntentState::Paid;
    RowSet unequal = skipped;
    for (const Pair& pair : found.paid) {
        if (!pair.hasOtherMemo)
            unequal.erase(pair.row);
    }
    for (auto* pairs : {&found.paid, &found.unsettled, &found.unpaid, &found.referencePaid, &found.referenceUnsettled,
                        &found.referenceUnpaid})
        std::erase_if(*pairs, [&](const Pair& pair) { return skipped.contains(pair.row); });
    if (!skipped.empty())
        draft.warn(0, Concern::Repeat, codes::paidRowsSkipped(withLines(draft, skipped)));
    if (!unequal.empty())
        draft.warn(0, Concern::Repeat, codes::skippedRowsDiffer(withLines(draft, unequal)));
}

/// A refusal, unless a person has allowed repeats.
void objectTo(Draft& draft, std::int64_t line, const Reason& repeat, const ReasonCode<1>& withRemedy) {
    if (draft.options.allowRepeat)
        draft.warn(line, Concern::Repeat, repeat);
    else
        draft.problem(line, Concern::Repeat, withRemedy(repeat));
}

void checkInvoices(Draft& draft, const Precedents& found) {
    std::map<RunId, std::pair<QString, Timestamp>> runs;
    for (const auto& [id, rows] : rowsByRun(found.referencePaid)) {
        const Run run = draft.ledger.runs.get(id);
        runs[id] = {printable(run.name), paidAtOf(draft, run)};
    }
    for (const Pair& pair : found.referencePaid) {
        const auto& [name, paidAt] = runs.at(pair.run);
        const QString invoice = printable(draft.plan.file.rows[pair.row].reference);
        objectTo(draft, draft.lineOf(pair.row), codes::invoicePaidBefore(invoice, name, paidAt),
                 codes::refusedAsRepeat);
    }
}

void checkUnsettled(Draft& draft, std::span<const Pair> pairs) {
    for (const auto& [id, rows] : rowsByRun(pairs)) {
        const Run run = draft.ledger.runs.get(id);
        objectTo(draft, 0, codes::repeatsUnsettled(printable(run.name), run.createdAt, withLines(draft, rows)),
                 codes::refusedAsUnsettled);
    }
}

/// A run that was stored after a restore was never compared with these rows, and would go on once they are credited.
void checkRunsWaitingForClaims(Draft& draft) {
    for (const auto& [id, rows] : rowsByRun(findRowsWaitingForClaims(draft)))
        objectTo(draft, 0, codes::claimWouldFreeRun(printable(draft.ledger.runs.get(id).name), withLines(draft, rows)),
                 codes::refusedAsWaiting);
}

struct RepeatedRun {
    Run run;
    RowSet rows;
};

/// The first few by name, and a count of the rest.
Reason nameRuns(const Draft& draft, const Precedents& found, std::span<const RepeatedRun> runs) {
    Reasons named;
    for (const auto& [run, rows] : runs.first(std::min(runs.size(), runsNamed)))
        named.push_back(codes::repeatsPaid(printable(run.name), countOfRows(rows), paidAtOf(draft, run)));
    const auto& andEarlier = found.lacksOldPaidRows ? codes::andEarlierRunsAtLeast : codes::andEarlierRuns;
    if (runs.size() > runsNamed)
        named.push_back(andEarlier(counted(std::ssize(runs) - std::ssize(named))));
    return asList(named);
}

/// One remark for all the runs, since a payroll repeats every one of its earlier months.
void checkPaid(Draft& draft, const Precedents& found) {
    const RowSet repeating = rowsOf(found.paid);
    if (repeating.empty())
        return;
    const bool repeatsMostOfFile = isMostOfFile(draft, repeating);
    std::vector<RepeatedRun> grave;
    std::vector<RepeatedRun> slight;
    for (const auto& [id, rows] : rowsByRun(found.paid)) {
        const Run run = draft.ledger.runs.get(id);
        const bool repeatsMostOfRun = 2 * std::ssize(rows) > draft.ledger.runs.totals(id).count(IntentState::Paid);
        const bool isGrave = repeatsMostOfFile || repeatsMostOfRun || found.runsOfSameBytes.contains(id);
        (isGrave ? grave : slight).push_back({run, rows});
    }
    if (grave.empty()) {
        draft.warn(0, Concern::Repeat,
                   codes::someRowsRepeat(withLines(draft, repeating), nameRuns(draft, found, slight)));
        return;
    }
    RowSet likeDismissed;
    for (const auto& [run, rows] : grave) {
        if (run.kind != RunKind::Recovered)
            return objectTo(draft, 0, nameRuns(draft, found, grave), codes::refusedAsRepeat);
        likeDismissed.insert(rows.begin(), rows.end());
    }
    // Skipping leaves out no row for a dismissed payment, so it is not offered.
    objectTo(draft, 0, codes::repeatsDismissed(withLines(draft, likeDismissed)), codes::refusedAsDismissed);
}

/// The new rows that repeat nothing, in the order of `Draft::order`.
std::vector<std::uint32_t> unremarkedRows(const Draft& draft, const Precedents& found, bool areInvoices) {
    RowSet remarked = rowsOf(found.paid);
    remarked.merge(rowsOf(found.unsettled));
    if (areInvoices)
        remarked.merge(rowsOf(found.referencePaid));
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(draft.order, std::back_inserter(rows),
                         [&](std::uint32_t row) { return draft.isNew(row) && !remarked.contains(row); });
    return rows;
}

} // namespace

void checkRepeats(Draft& draft) {
    Precedents found = findEnoughPrecedents(draft);
    const bool invoices = hasInvoices(draft, found);
    draft.plan.run.hasInvoices = invoices;
    const std::set<RunId> sameList = runsOfSameList(draft, found);
    if (draft.options.skipPaid)
        skipPaidRows(draft, found);
    draft.plan.hasRowsToSkip = hasRowsToSkip(draft, found);
    const std::size_t otherProblems = draft.plan.problems.size();
    if (invoices) {
        checkInvoices(draft, found);
        std::ranges::copy(found.referenceUnsettled, std::back_inserter(found.unsettled));
        std::ranges::copy(found.referenceUnpaid, std::back_inserter(found.unpaid));
    }
    checkUnsettled(draft, found.unsettled);
    checkRunsWaitingForClaims(draft);
    checkPaid(draft, found);
    settleUnpaid(draft, found.unpaid);
    if (draft.plan.problems.size() > otherProblems)
        pointToFailedRows(draft);
    if (draft.ledger.runs.totals().count() == 0)
        return;
    const std::vector<std::uint32_t> others = unremarkedRows(draft, found, invoices);
    // A payroll allows repeats every month, which says nothing about this.
    warnOfUnfinishedRuns(draft, others);
    if (draft.options.allowRepeat)
        return;
    warnOfCorrections(draft, others, sameList);
    warnOfLostPayments(draft, others);
    if (invoices)
        warnOfLikeInvoices(draft, others);
}

} // namespace landfall
