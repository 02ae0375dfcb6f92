#include "engine/intake/RunMatch.h"

#include "engine/domain/codes/DebtCodes.h"
#include "engine/intake/RowIndex.h"
#include "engine/rails/chain/Strays.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

/// After this long, a file with the name of a finished run may well be the next period's.
constexpr Duration nameGoesStaleAfter = 12h;
/// Where more are gone it is another file, and a list of them all would bury the remedy.
constexpr std::int64_t goneRowsNamed = 20;

Reason rowsText(std::int64_t count) {
    return codes::rows(counted(count));
}

void pairRow(Draft& draft, std::size_t row, const Intent& intent) {
    const Payment& payment = intent.payment;
    const PayoutRow& source = draft.plan.file.rows[row];
    PlannedRow& planned = draft.plan.rows[row];
    planned.earlier = intent.state;
    if (payment.destination) {
        draft.plan.tokenAccounts[row] = payment.destination->account;
        planned.createsAccount = payment.destination->create;
        planned.needsMemo = payment.destination->needsMemo;
    }
    if (intent.state == IntentState::Cancelled)
        draft.warn(source.line, Concern::Run,
                   intent.withdrawal == Withdrawal::Replaced ? codes::rowWasReplaced()
                                                             : codes::rowWasCancelled(intent.id));
    if (intent.state != IntentState::Pending && intent.state != IntentState::Failed)
        return;
    if (payment.notAfter != source.notAfter && source.notAfter)
        draft.plan.redated.emplace_back(row, intent);
    if (payment.memo != source.memo)
        draft.warn(source.line, Concern::Run, codes::memoChanged());
}

/// `gone` counts the rows that cannot be withdrawn.
void noteGone(Draft& draft, const Intent& intent, std::int64_t& gone) {
    const Payment& payment = intent.payment;
    if (intent.state == IntentState::Pending || intent.state == IntentState::Failed)
        draft.plan.removed.push_back(intent);
    else if (intent.state != IntentState::Cancelled && ++gone <= goneRowsNamed)
        draft.problem(payment.line.value_or(0), Concern::Run,
                      codes::sentRowGone(payment.asset.text(payment.amount), payment.recipient, nameOf(intent.state)));
}

void explainManyGone(Draft& draft, const Run& run, std::int64_t gone) {
    if (gone > goneRowsNamed)
        draft.problem(0, Concern::Run, codes::manyRowsGone(rowsText(gone), printable(run.name)));
}

struct Repeats {
    std::map<RunId, std::int64_t> paid;
    std::map<RunId, std::int64_t> unsettled;
    std::int64_t rows = 0; ///< New rows that repeat a paid one.
};

void matchEqualRows(Draft& draft, std::span<const std::uint32_t> rows, std::span<const Intent> others,
                    Repeats& repeats) {
    std::map<RunId, std::int64_t> paid;
    std::size_t replaced = 0;
    for (const Intent& intent : others) {
        if (!matches(draft.plan, rows.front(), intent.payment) || intent.state == IntentState::Cancelled)
            continue;
        if (intent.state == IntentState::Paid)
            ++paid[intent.run];
        else if (intent.state != IntentState::Failed)
            ++repeats.unsettled[intent.run];
        else if (replaced++ < rows.size())
            draft.plan.replaced.push_back(intent);
    }
    std::int64_t inAll = 0;
    for (const auto& [run, count] : paid) {
        repeats.paid[run] += std::min(count, std::ssize(rows));
        inAll += count;
    }
    repeats.rows += std::min(inAll, std::ssize(rows));
}

void reportRepeats(Draft& draft, const Repeats& repeats, std::int64_t newRows) {
    const auto report = [&](bool refuses, const Reason& message) {
        if (refuses && !draft.options.allowRepeat)
            draft.problem(0, Concern::Repeat, codes::refusedAsRepeat(message));
        else
            draft.warn(0, Concern::Repeat, message);
    };
    for (const auto& [id, count] : repeats.unsettled) {
        const Run run = draft.ledger.runs.get(id);
        report(true, codes::repeatsUnsettled(printable(run.name), run.createdAt, rowsText(count)));
    }
    for (const auto& [id, count] : repeats.paid) {
        const Run run = draft.ledger.runs.get(id);
        report(2 * repeats.rows > newRows || 2 * count > draft.ledger.runs.totals(id).count(IntentState::Paid),
               codes::repeatsPaid(printable(run.name), rowsText(count),
                                  draft.ledger.runs.lastSettledAt(id).value_or(run.createdAt)));
    }
}

} // namespace

void matchOwnRun(Draft& draft) {
    if (!draft.earlierRun)
        return;
    const Run& run = *draft.earlierRun;
    const Timestamp finishedAt = draft.plan.paidAt.value_or(run.createdAt);
    if (draft.options.run.trimmed().isEmpty() && draft.ledger.runs.totals(run.id).open() == 0 &&
        draft.connection.clock.calendarTime() - finishedAt > nameGoesStaleAfter) {
        draft.problem(0, Concern::Run, codes::runNameIsStale(printable(run.name), finishedAt));
        return;
    }
    // With bad lines, a row may only seem to be gone.
    const bool isWhole = draft.plan.problems.empty();
    std::vector<std::uint32_t> taken(draft.order.size());
    std::int64_t gone = 0;
    for (const IntentState state : {IntentState::Paid, IntentState::InFlight, IntentState::Unknown,
                                    IntentState::Pending, IntentState::Failed, IntentState::Cancelled}) {
        draft.ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
            const auto rows = rowsLike(draft, intent.payment);
            std::uint32_t* used = rows.empty() ? nullptr : &taken[rows.data() - draft.order.data()];
            if (used && *used < rows.size())
                pairRow(draft, rows[(*used)++], intent);
            else if (isWhole)
                noteGone(draft, intent, gone);
        });
    }
    explainManyGone(draft, run, gone);
}

void claimRecovered(Draft& draft) {
    std::multimap<TransferTrace, Intent> recovered;
    for (const Run& run : draft.ledger.runs.all()) {
        if (run.kind == RunKind::Recovered)
            draft.ledger.intents.forEach(run.id, IntentState::Paid, [&](const Intent& intent) {
                recovered.emplace(traceOf(intent.payment), intent);
            });
    }
    Plan& plan = draft.plan;
    for (std::size_t row = 0; row < plan.rows.size() && !recovered.empty(); ++row) {
        if (!draft.isNew(row))
            continue;
        if (const auto& token = draft.assetOf(row).asset.token)
            plan.tokenAccounts[row] = associatedTokenAddress(plan.file.rows[row].recipient, *token).address;
        if (auto found = recovered.extract(traceOf(plan.payment(row)))) {
            plan.rows[row].earlier = IntentState::Paid;
            plan.paidAt = std::max(plan.paidAt, draft.ledger.runs.lastSettledAt(found.mapped().run));
            plan.claimed.emplace_back(row, std::move(found.mapped()));
        }
    }
    if (!plan.claimed.empty())
        draft.warn(0, Concern::Repeat, codes::rowsRecovered(rowsText(std::ssize(plan.claimed))));
}

void matchOtherRuns(Draft& draft) {
    const Plan& plan = draft.plan;
    const auto ownRun = draft.earlierRun ? std::optional(draft.earlierRun->id) : std::nullopt;
    if (draft.ledger.runs.totals().count() == (ownRun ? draft.ledger.runs.totals(ownRun).count() : 0))
        return;
    std::vector<std::uint32_t> fresh;
    std::ranges::copy_if(draft.order, std::back_inserter(fresh), [&](std::size_t row) { return draft.isNew(row); });
    Repeats repeats;
    forEachRecipient(plan, fresh, [&](std::span<const std::uint32_t> rows) {
        std::vector<Intent> others = draft.ledger.intents.to(plan.file.rows[rows.front()].recipient, ownRun);
        // A recovered payment that a row has claimed is that row, and no repeat of another.
        std::erase_if(others, [&](const Intent& intent) {
            return !plan.claimed.empty() && draft.ledger.runs.get(intent.run).kind == RunKind::Recovered;
        });
        forEachStretch(
            rows, [&](std::size_t one, std::size_t other) { return isSameRow(plan, one, other); },
            [&](std::span<const std::uint32_t> equal) { matchEqualRows(draft, equal, others, repeats); });
    });
    reportRepeats(draft, repeats, std::ssize(fresh));
}

} // namespace landfall
