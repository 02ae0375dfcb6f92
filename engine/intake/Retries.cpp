#include "engine/intake/Retries.h"

#include "engine/domain/Amendments.h"
#include "engine/domain/References.h"
#include "engine/domain/codes/DebtCodes.h"
#include "engine/domain/codes/LedgerCodes.h"
#include "engine/ledger/Payees.h"

#include <set>

namespace landfall {
namespace {

/// A name or a reference that more payments share is a label. Reading them all for each row would take too long.
constexpr int mostPaymentsCompared = 12;

class RetryCheck {
public:
    RetryCheck(const Ledger& ledger, std::span<const Intent> retried) : m_ledger(ledger) {
        for (const Run& run : ledger.runs.all())
            m_runs[run.id] = run;
        for (const TransactionRecord& record : ledger.transactions.needingLastLook())
            m_onPersonsWord.insert(record.id);
        for (const Intent& intent : retried)
            m_retried.insert(intent.id);
    }

    void requireOwnDebt(const Intent& intent) const {
        const Run& run = m_runs.at(intent.run);
        if (!allowsRetry(run.kind))
            throw Refusal(run.kind == RunKind::Api ? codes::retryThroughApi(intent.id)
                                                   : codes::retryOfRecovered(intent.id));
        if (intent.withdrawal == Withdrawal::Corrected)
            throw Refusal(codes::retryOfCorrected(intent.id, printable(run.name)));
    }

    void requireNoRepeat(const Address& recipient, std::span<const Intent* const> retried) const {
        const std::vector<Intent> others = payingAmong(m_ledger.intents.to(recipient));
        for (const Intent* intent : retried) {
            const auto isItsDebt = [&](const Intent& other) { return isSameDebt(*intent, other); };
            if (const auto same = std::ranges::find_if(others, isItsDebt); same != others.end())
                refuse(*intent, *same);
        }
    }

    /// A row that failed for its address is often paid in a later file, to the right one.
    void requireNoNewAddress(const Intent& intent) {
        const QString name = payeeNameOf(m_ledger, intent.id);
        std::vector<Intent> others = newestWithName(m_ledger, name, mostPaymentsCompared);
        std::ranges::move(m_ledger.intents.newestWithReference(intent.payment.reference, mostPaymentsCompared),
                          std::back_inserter(others));
        for (const Intent& other : payingAmong(std::move(others))) {
            const bool isLaterRun = other.id > intent.id && other.run != intent.run;
            if (isLaterRun && !other.payment.separate && differsOnlyInAddress(intent.payment, other.payment) &&
                isSamePayee(intent, name, other))
                refuse(intent, other);
        }
    }

private:
    /// Recovered payments are left out. They have a rule of their own, which makes the run wait.
    [[nodiscard]] std::vector<Intent> payingAmong(std::vector<Intent> intents) const {
        std::erase_if(intents, [this](const Intent& other) {
            const bool mayHaveBeenSent = other.transaction && m_onPersonsWord.contains(*other.transaction);
            const bool isOver = other.state == IntentState::Failed || other.state == IntentState::Cancelled;
            return m_runs.at(other.run).kind == RunKind::Recovered ||
                   (isOver && !mayHaveBeenSent && !m_retried.contains(other.id));
        });
        return intents;
    }

    /// Whether paying the intent now would pay again what the other one pays.
    [[nodiscard]] bool isSameDebt(const Intent& intent, const Intent& other) const {
        const bool isLater = other.id > intent.id;
        if ((isLater ? other : intent).payment.separate && other.run != intent.run)
            return false;
        const bool sharesItsReference = sharesReference(intent.payment, other.payment);
        // A row that left its file was corrected by the one that came in under its reference.
        if (other.run == intent.run)
            return isLater && sharesItsReference && intent.withdrawal == Withdrawal::Removed;
        if (sharesItsReference && m_runs.at(intent.run).hasInvoices.value_or(isLater))
            return true;
        // The intent's own plan has already shown the equal rows that were paid before it.
        return repeats(intent.payment, other.payment) && (isLater || other.state != IntentState::Paid);
    }

    static bool differsOnlyInAddress(const Payment& payment, Payment other) {
        const bool isElsewhere = std::exchange(other.recipient, payment.recipient) != payment.recipient;
        return isElsewhere && repeats(payment, other);
    }

    /// Without both names, it is their reference that brought the two together.
    bool isSamePayee(const Intent& intent, const QString& name, const Intent& other) {
        const QString otherName = payeeNameOf(m_ledger, other.id);
        if (!name.isEmpty() && !otherName.isEmpty())
            return name.compare(otherName, Qt::CaseInsensitive) == 0;
        // A file of corrections has no paid row's reference. One that has may only number its rows.
        const auto [reuses, isNew] = m_reusesReferences.try_emplace({intent.run, other.run});
        if (isNew)
            reuses->second = m_ledger.intents.reusesPaidReference(other.run, intent.run);
        return !reuses->second;
    }

    [[noreturn]] void refuse(const Intent& intent, const Intent& other) const {
        throw Refusal(codes::retryWouldRepeat(intent.id, other.id, printable(m_runs.at(other.run).name)));
    }

    const Ledger& m_ledger;
    std::map<RunId, Run> m_runs;
    std::set<TransactionId> m_onPersonsWord;
    std::set<IntentId> m_retried;
    std::map<std::pair<RunId, RunId>, bool> m_reusesReferences;
};

} // namespace

void checkRetry(const Ledger& ledger, std::span<const Intent> intents) {
    RetryCheck check(ledger, intents);
    std::map<Address, std::vector<const Intent*>> byRecipient;
    for (const Intent& intent : intents) {
        check.requireOwnDebt(intent);
        if (intent.payment.isCall())
            continue;
        check.requireNoNewAddress(intent);
        byRecipient[intent.payment.recipient].push_back(&intent);
    }
    for (const auto& [recipient, retried] : byRecipient)
        check.requireNoRepeat(recipient, retried);
}

} // namespace landfall
