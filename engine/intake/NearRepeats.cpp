#include "engine/intake/NearRepeats.h"

#include "engine/domain/References.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/Money.h"
#include "engine/domain/codes/PayeeCodes.h"
#include "engine/intake/Amounts.h"
#include "engine/intake/Earnings.h"
#include "engine/intake/Recovered.h"
#include "engine/intake/RowIndex.h"
#include "engine/intake/RowSet.h"

namespace landfall {
namespace {

using RowList = std::span<const std::uint32_t>;

/// A reference that many payments share names a batch. Reading them all for each row would take too long.
constexpr int mostPaymentsOfAnInvoice = 4;
constexpr std::size_t mostRecentRunsCompared = 4;
/// Within hours, an exchange rate seldom moves by more than a twentieth.
constexpr std::uint64_t partThatARateMoves = 20;

/// Those of other runs that have paid, or still may.
std::vector<Intent> payingAmong(const Draft& draft, std::vector<Intent> intents) {
    std::erase_if(intents,
                  [&](const Intent& intent) { return !draft.mayPay(intent) || intent.run == draft.plan.run.id; });
    return intents;
}

QString runNameOf(const Draft& draft, const Intent& intent) {
    return printable(draft.ledger.runs.get(intent.run).name);
}

bool isForTheSameMoney(const Payment& one, const Payment& other) {
    return one.asset == other.asset && one.listedAmount() == other.listedAmount();
}

void warnOfOtherSpellings(Draft& draft, RowList rowsOfRecipient) {
    const Address& recipient = draft.plan.file.rows[rowsOfRecipient.front()].recipient;
    const std::vector<Intent> earlier = payingAmong(draft, draft.ledger.intents.to(recipient));
    if (earlier.empty())
        return;
    std::multimap<std::pair<Amount, QString>, const Intent*> byGist;
    for (const Intent& intent : earlier)
        byGist.emplace(std::pair(intent.payment.listedAmount(), gistOf(intent.payment.reference)), &intent);
    for (const std::uint32_t row : rowsOfRecipient) {
        const Payment payment = draft.plan.payment(row);
        const auto [first, end] = byGist.equal_range({payment.listedAmount(), gistOf(payment.reference)});
        const auto like = std::find_if(first, end, [&](const auto& each) {
            const Payment& other = each.second->payment;
            return isForTheSameMoney(payment, other) && looksLikeSameReference(payment.reference, other.reference);
        });
        if (like != end)
            draft.warn(draft.lineOf(row), Concern::NearRepeat,
                       codes::invoiceSpeltOtherwise(printable(payment.reference), runNameOf(draft, *like->second),
                                                    printable(like->second->payment.reference)));
    }
}

void warnOfOtherAddresses(Draft& draft, RowList rows) {
    std::vector<Remark> remarks;
    for (const std::uint32_t row : rows) {
        const Payment payment = draft.plan.payment(row);
        const std::vector<Intent> earlier =
            payingAmong(draft, draft.ledger.intents.newestWithReference(payment.reference, mostPaymentsOfAnInvoice));
        const auto like = std::ranges::find_if(earlier, [&](const Intent& intent) {
            return intent.payment.recipient != payment.recipient && isForTheSameMoney(payment, intent.payment);
        });
        if (like != earlier.end())
            remarks.push_back({draft.lineOf(row), Concern::NearRepeat,
                               codes::invoiceAtOtherAddress(printable(payment.reference), runNameOf(draft, *like),
                                                            like->payment.recipient)});
    }
    // Where most references come again for other people, they only number the rows.
    const bool areRowNumbers = draft.plan.file.referenceKind == ReferenceKind::Neutral &&
                               looksLikeStaffNumbers(std::ssize(remarks), std::ssize(rows));
    if (areRowNumbers)
        return;
    for (const Remark& remark : remarks)
        draft.warn(remark.line, remark.concern, remark.message);
}

/// The rows whose recipients that run has yet to pay.
RowSet rowsAwaiting(const Draft& draft, RowList rows, RunId run) {
    const auto recipientOf = [&](std::uint32_t row) { return draft.plan.file.rows[row].recipient; };
    RowSet awaiting;
    for (const IntentState state : {IntentState::Pending, IntentState::Held}) {
        draft.ledger.intents.forEach(run, state, [&](const Intent& intent) {
            const auto same = std::ranges::equal_range(rows, intent.payment.recipient, {}, recipientOf);
            if (!same.empty() && !awaiting.contains(same.front()))
                awaiting.insert(same.begin(), same.end());
        });
    }
    return awaiting;
}

bool paysMostlyTheSame(const std::vector<Earnings>& all) {
    const auto isToBePaid = [](const Earnings& each) { return each.now != Total(); };
    const auto getsAboutTheSame = [&](const Earnings& each) {
        const Total before = each.before - each.failedBefore;
        const Total gap = std::max(before, each.now) - std::min(before, each.now);
        return isToBePaid(each) && gap.value <= before.value / partThatARateMoves;
    };
    return 2 * std::ranges::count_if(all, getsAboutTheSame) > std::ranges::count_if(all, isToBePaid);
}

} // namespace

void warnOfCorrections(Draft& draft, RowList rows, const std::set<RunId>& runsOfSameList) {
    if (runsOfSameList.empty())
        return;
    const auto isGoneFromList = [&](const Intent& intent) {
        return runsOfSameList.contains(intent.run) && rowsPaying(draft, asPlanned(draft.plan, intent.payment)).empty();
    };
    forEachRecipient(draft.plan, rows, [&](RowList ofRecipient) {
        const Address& recipient = draft.plan.file.rows[ofRecipient.front()].recipient;
        const std::vector<Intent> earlier = payingAmong(draft, draft.ledger.intents.to(recipient));
        const auto gone = std::find_if(earlier.rbegin(), earlier.rend(), isGoneFromList);
        if (gone == earlier.rend())
            return;
        const Reason warning =
            codes::mayBeCorrection(runNameOf(draft, *gone), money(gone->payment.asset, gone->payment.amount));
        for (const std::uint32_t row : ofRecipient)
            draft.warn(draft.lineOf(row), Concern::NearRepeat, warning);
    });
}

void warnOfSameList(Draft& draft) {
    const Plan& plan = draft.plan;
    if (plan.continuesRun || draft.options.allowRepeat || !plan.problems.empty())
        return;
    std::vector<Run> recent = draft.ledger.runs.all();
    std::erase_if(recent, [&](const Run& run) {
        return run.kind != RunKind::File || plan.madeAt - run.createdAt > runNameGoesStaleAfter;
    });
    std::ranges::reverse(recent);
    for (const Run& run : std::span(recent).first(std::min(recent.size(), mostRecentRunsCompared))) {
        if (paysMostlyTheSame(earningsOf(draft, run)))
            return draft.warn(0, Concern::NearRepeat, codes::sameListAgain(printable(run.name), run.createdAt));
    }
}

void warnOfUnfinishedRuns(Draft& draft, RowList rows) {
    for (const Run& run : draft.ledger.runs.withUnsentIntents()) {
        if (run.kind != RunKind::File || run.id == draft.plan.run.id)
            continue;
        // Two lists may share a few people by chance.
        const std::int64_t half = draft.ledger.runs.totals(run.id).open() / 2;
        const RowSet awaiting = std::ssize(rows) > half ? rowsAwaiting(draft, rows, run.id) : RowSet();
        if (std::ssize(awaiting) > half)
            draft.warn(0, Concern::NearRepeat, codes::mayReplaceRun(printable(run.name), withLines(draft, awaiting)));
    }
}

void warnOfLostPayments(Draft& draft, RowList rows) {
    std::set<IntentId> claimed;
    for (const Plan::Claim& claim : draft.plan.claimed)
        claimed.insert(claim.payment.intent.id);
    std::multimap<Address, const RecoveredPayment*> lost;
    for (const RecoveredPayment& each : draft.recovered) {
        // A tag names a request or a period, and no file's row.
        if (!each.dismissed && !each.name.debt && !claimed.contains(each.intent.id))
            lost.emplace(each.intent.payment.recipient, &each);
    }
    for (const std::uint32_t row : rows) {
        const auto found = lost.find(draft.plan.file.rows[row].recipient);
        if (found == lost.end())
            continue;
        const Payment& payment = found->second->intent.payment;
        // An equal amount makes the run wait, which the plan says in other words.
        if (payment.amount != draft.plan.rows[row].amount)
            draft.warn(draft.lineOf(row), Concern::NearRepeat,
                       codes::lostPaymentToRecipient(money(payment.asset, payment.amount), found->second->paidAt));
    }
}

void warnOfLikeInvoices(Draft& draft, RowList rows) {
    std::vector<std::uint32_t> invoices;
    std::ranges::copy_if(rows, std::back_inserter(invoices),
                         [&](std::size_t row) { return draft.plan.file.rows[row].hasReference(); });
    forEachRecipient(draft.plan, invoices, [&](RowList ofRecipient) { warnOfOtherSpellings(draft, ofRecipient); });
    warnOfOtherAddresses(draft, invoices);
}

} // namespace landfall
