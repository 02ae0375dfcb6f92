#include "engine/intake/Precedents.h"

#include "engine/domain/References.h"
#include "engine/intake/Amounts.h"
#include "engine/intake/EqualRows.h"
#include "engine/intake/RowIndex.h"
#include "engine/ledger/RecentPayments.h"

namespace landfall {
namespace {

using PaymentsTo = std::function<std::vector<Intent>(const Address&)>;

constexpr std::int64_t recentRuns = 12;
/// A ledger with fewer payments is searched whole in a few milliseconds.
constexpr std::int64_t fewestPaymentsOfOldLedger = 5000;

enum class Standing { Paid, Unsettled, Unpaid };

class Finder {
public:
    explicit Finder(const Draft& draft) : m_draft(draft), m_plan(draft.plan) {
        for (const Run& run : draft.ledger.runs.all())
            m_kinds[run.id] = run.kind;
        for (const RunId run : draft.ledger.runs.paidFrom(m_plan.file.digest))
            found.runsOfSameBytes.insert(run);
        for (const RecoveredPayment& payment : draft.recovered) {
            if (!payment.dismissed)
                m_undecided.insert(payment.intent.id);
        }
        for (const Plan::Claim& claim : m_plan.claimed)
            m_undecided.insert(claim.payment.intent.id);
        for (const Intent& intent : m_plan.removed)
            m_removed.insert(intent.id);
    }

    /// `rows` are all the new rows of one recipient, and `intents` the payments to them.
    void look(std::span<const std::uint32_t> rows, std::vector<Intent> intents) {
        std::erase_if(intents, [this](const Intent& intent) { return !counts(intent); });
        if (intents.empty())
            return;
        lookAtReferences(rows, intents);

        std::erase_if(intents, [this](const Intent& intent) { return intent.run == m_plan.run.id; });
        std::multimap<Amount, const Intent*> byAmount;
        for (const Intent& intent : intents) {
            for (const Amount amount : amountsOfRowsLike(intent))
                byAmount.emplace(amount, &intent);
        }
        const auto isSameMoney = [this](std::size_t one, std::size_t other) { return paysTheSame(m_plan, one, other); };
        forEachStretch(rows, isSameMoney, [&](std::span<const std::uint32_t> equal) { lookAtMoney(equal, byAmount); });
    }

    Precedents found;

private:
    [[nodiscard]] Standing standingOf(const Intent& intent) const {
        if (intent.state == IntentState::Paid)
            return Standing::Paid;
        return m_draft.mayPay(intent) ? Standing::Unsettled : Standing::Unpaid;
    }

    /// With or without a transfer fee on top, and whatever that fee is now, it is the same debt.
    [[nodiscard]] std::set<Amount> amountsOfRowsLike(const Intent& intent) const {
        const Payment& payment = intent.payment;
        std::set amounts{payment.amount, amountToSendFor(m_plan, payment.asset, payment.listedAmount())};
        // The chain does not show whether the fee was added on top.
        if (m_kinds.at(intent.run) == RunKind::Recovered)
            amounts.insert(amountToSendFor(m_plan, payment.asset, payment.received));
        return amounts;
    }

    /// Undecided recovered payments have a rule of their own. What the API failed to pay is its client's to retry.
    [[nodiscard]] bool counts(const Intent& intent) const {
        if (m_undecided.contains(intent.id) || m_removed.contains(intent.id))
            return false;
        if (standingOf(intent) != Standing::Unpaid)
            return true;
        return m_kinds.at(intent.run) == RunKind::File && intent.withdrawal != Withdrawal::Replaced;
    }

    void lookAtReferences(std::span<const std::uint32_t> rows, std::span<const Intent> intents) {
        std::map<QString, std::map<Standing, std::vector<const Intent*>>> byReference;
        for (const Intent& intent : intents) {
            if (!intent.payment.reference.isEmpty())
                byReference[comparableReference(intent.payment.reference)][standingOf(intent)].push_back(&intent);
        }
        for (const std::uint32_t row : rows) {
            const auto same = byReference.find(comparableReference(m_plan.file.rows[row].reference));
            if (same == byReference.end())
                continue;
            const auto pairWith = [row](const Intent* intent) {
                return Precedents::Pair{row, intent->id, intent->run};
            };
            auto& byStanding = same->second;
            if (byStanding.contains(Standing::Paid))
                found.referencePaid.push_back(pairWith(byStanding[Standing::Paid].back()));
            if (byStanding.contains(Standing::Unsettled))
                found.referenceUnsettled.push_back(pairWith(byStanding[Standing::Unsettled].back()));
            if (auto unpaid = byStanding.extract(Standing::Unpaid))
                std::ranges::transform(unpaid.mapped(), std::back_inserter(found.referenceUnpaid), pairWith);
        }
    }

    void lookAtMoney(std::span<const std::uint32_t> rows, const std::multimap<Amount, const Intent*>& byAmount) {
        const Asset& asset = m_plan.assets[m_plan.file.rows[rows.front()].asset].asset;
        std::map<Standing, std::map<RunId, std::vector<EarlierPayment>, std::greater<>>> groups;
        for (auto [each, end] = byAmount.equal_range(m_plan.rows[rows.front()].amount); each != end; ++each) {
            const Intent& intent = *each->second;
            if (intent.payment.asset != asset)
                continue;
            const Standing standing = standingOf(intent);
            // The same bytes hold the same debts, whichever of their columns was taken for the reference.
            const bool isSameFile = found.runsOfSameBytes.contains(intent.run);
            groups[standing][standing == Standing::Unpaid ? RunId() : intent.run].push_back(
                {&intent, isSameFile ? QString() : comparableReference(intent.payment.reference)});
        }
        if (groups.empty())
            return;
        EqualRows equal(m_plan, rows);
        for (const auto& [run, earlier] : groups[Standing::Paid]) {
            const std::vector<Precedents::Pair> pairs = equal.pairWith(earlier);
            std::ranges::copy(pairs, std::back_inserter(found.paid));
            // Each payment spares one row. Otherwise two runs would spare the same one, and its twin be paid again.
            if (m_draft.options.skipPaid && m_kinds.at(run) != RunKind::Recovered)
                equal.remove(pairs);
            else if (rows.size() > 1)
                equal.putLast(pairs);
        }
        for (const auto& [run, earlier] : groups[Standing::Unsettled])
            std::ranges::copy(equal.pairWith(earlier), std::back_inserter(found.unsettled));
        for (const auto& [run, earlier] : groups[Standing::Unpaid])
            std::ranges::copy(equal.pairWith(earlier), std::back_inserter(found.unpaid));
    }

    const Draft& m_draft;
    const Plan& m_plan;
    std::map<RunId, RunKind> m_kinds;
    std::set<IntentId> m_undecided;
    std::set<IntentId> m_removed;
};

Precedents findFor(const Draft& draft, std::span<const std::uint32_t> sortedRows, const PaymentsTo& paymentsTo) {
    Finder finder(draft);
    forEachRecipient(draft.plan, sortedRows, [&](std::span<const std::uint32_t> rows) {
        finder.look(rows, paymentsTo(draft.plan.file.rows[rows.front()].recipient));
    });
    return std::move(finder.found);
}

Precedents findAmong(const Draft& draft, const PaymentsTo& paymentsTo) {
    std::vector<std::uint32_t> fresh;
    std::ranges::copy_if(draft.order, std::back_inserter(fresh), [&](std::size_t row) { return draft.isNew(row); });
    return findFor(draft, fresh, paymentsTo);
}

} // namespace

RowSet rowsOf(std::span<const Precedents::Pair> pairs) {
    RowSet rows;
    for (const Precedents::Pair& pair : pairs)
        rows.insert(pair.row);
    return rows;
}

std::map<RunId, RowSet, std::greater<>> rowsByRun(std::span<const Precedents::Pair> pairs) {
    std::map<RunId, RowSet, std::greater<>> byRun;
    for (const Precedents::Pair& pair : pairs)
        byRun[pair.run].insert(pair.row);
    return byRun;
}

Precedents findPrecedents(const Draft& draft) {
    if (draft.ledger.runs.totals().count() == 0)
        return {};
    return findAmong(draft, [&](const Address& recipient) { return draft.ledger.intents.to(recipient); });
}

std::vector<Precedents::Pair> findRowsWaitingForClaims(const Draft& draft) {
    std::set<std::size_t> claiming;
    for (const Plan::Claim& claim : draft.plan.claimed) {
        if (!claim.stored)
            claiming.insert(claim.row);
    }
    if (claiming.empty())
        return {};
    std::set<RunId> waiting;
    for (const Run& run : draft.ledger.runs.all()) {
        if (run.waitsFor > 0)
            waiting.insert(run.id);
    }
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(draft.order, std::back_inserter(rows),
                         [&](std::size_t row) { return claiming.contains(row); });
    const PaymentsTo waitingFor = [&](const Address& recipient) {
        std::vector<Intent> intents = draft.ledger.intents.to(recipient);
        std::erase_if(intents, [&](const Intent& intent) {
            return !isUnsent(intent.state) || intent.payment.separate || !waiting.contains(intent.run);
        });
        return intents;
    };
    return findFor(draft, rows, waitingFor).unsettled;
}

std::optional<Precedents> findRecentPrecedents(const Draft& draft) {
    const std::vector<Run> runs = draft.ledger.runs.all();
    const Totals totals = draft.ledger.runs.totals();
    const std::int64_t rowsExpected = recentRuns * std::ssize(draft.order);
    const bool isOld =
        std::ssize(runs) > recentRuns && totals.count() > std::max(rowsExpected, fewestPaymentsOfOldLedger);
    const bool hasManyUnpaid = totals.count() - totals.count(IntentState::Paid) > rowsExpected;
    if (!isOld || hasManyUnpaid)
        return std::nullopt;
    const RecentPayments recent(draft.ledger.db, runs[runs.size() - recentRuns].id);
    Precedents found = findAmong(draft, [&](const Address& recipient) { return recent.to(recipient); });
    found.lacksOldPaidRows = true;
    return found;
}

} // namespace landfall
