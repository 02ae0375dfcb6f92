#pragma once

#include "engine/intake/Trace.h"
#include "engine/ledger/Ledger.h"

#include <map>

// After a restore the chain has payments that the ledger lacked. Each is credited to the debt that its marker names.
// Where that does not decide, a person does, and until then whatever might be the same debt waits.

namespace landfall {

/// A run that is named only by its file may be the next period's after this long.
constexpr Duration runNameGoesStaleAfter = 12h;

/// The recovered payments that nobody has decided on, by what they paid.
class UndecidedPayments {
public:
    explicit UndecidedPayments(const Ledger& ledger);

    [[nodiscard]] bool empty() const { return m_byTrace.empty(); }
    void remove(const RecoveredPayment& payment);
    /// Those whose marker names this run. They show that its file changed after the backup.
    [[nodiscard]] std::vector<IntentId> naming(const Run& run) const;
    /// Those that may have paid the debt which this payment of the run is for.
    [[nodiscard]] std::vector<IntentId> thatMayHavePaid(const Run& run, const Payment& payment) const;
    /// Those that left the same trace, whatever their markers say.
    [[nodiscard]] std::vector<const RecoveredPayment*> like(const Payment& payment) const;

private:
    [[nodiscard]] std::vector<const RecoveredPayment*> likeButForFee(const Payment& payment) const;

    const Ledger& m_ledger;
    std::multimap<Trace, RecoveredPayment> m_byTrace;
    std::multimap<Tag, IntentId> m_byDebt;
};

/// Credits each recovered payment to the stored debt that its marker names, if there is one.
void creditNamedDebts(Ledger& ledger, const Act& act);

/// Stores for each run how many recovered payments it must wait for, and renews the requests for approval whose
/// payments have changed. Call it in every commit that changes either.
void reviewWaitingRuns(Ledger& ledger);

/// What the chain knows of a request's or a period's payment, which has a tag and is about to be stored.
enum class Precedent {
    None,
    Paid,      ///< This very debt was paid. Store it, and call `creditIfPaid` in the same commit.
    Differs,   ///< Its identity paid another recipient, asset or amount. Refuse it.
    Undecided, ///< A payment of version 0.1 may have paid it. Refuse it until a person has decided.
};
[[nodiscard]] Precedent precedentOf(const Ledger& ledger, const Payment& payment);
/// True if the intent is now paid.
bool creditIfPaid(Ledger& ledger, IntentId intent, const Act& act);

// A person's decisions. Each is one commit, and all or nothing.

/// Pairs undecided payments with equal rows that are not paid, in one run or in all. It changes nothing.
std::vector<Match> proposeMatches(const Ledger& ledger, std::optional<RunId> run);
void matchRecovered(Ledger& ledger, std::span<const Match> matches, const Act& act);
void dismissRecovered(Ledger& ledger, std::span<const IntentId> recovered, const Act& act);

} // namespace landfall
