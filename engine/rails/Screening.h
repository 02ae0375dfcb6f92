#pragma once

#include "engine/ledger/Ledger.h"

// The checks that every rail makes before it stores anything that could pay, and that admission shares with them.

namespace landfall {

/// An amount in one asset that an account is about to owe or send, for one API token or for none.
struct Outlay {
    Address payer;
    Payment sample; ///< Gives the asset and the token.
    Total amount;
};

/// Why the outlay would pass a policy's total for its period. Empty if it would not.
[[nodiscard]] Reason breachOfTotals(const Ledger& ledger, const Outlay& outlay, ControlStore::Counting counting);
/// One for each asset and token among them.
[[nodiscard]] std::vector<Outlay> outlaysOf(const Address& payer, std::span<const Intent> intents);

[[nodiscard]] bool needsApproval(const Ledger& ledger, const Address& payer, const Payment& payment);
/// Holds those of these pending intents that need an approval and have none. Belongs inside a commit. The requester is
/// the API token that asked for a payment, or else this person.
void holdForApproval(Ledger& ledger, const Run& run, std::span<const Intent> intents, const QString& person,
                     const Reason& changes = {});
/// Calls back with all of the run's pending intents, as many at a time as one request may hold.
void forPagesOfPending(const Ledger& ledger, RunId run, const std::function<void(std::span<const Intent>)>& visit);

/// The deny list, the policies or the time may have changed since these intents of one asset were admitted. This fails
/// or holds those that may no longer be sent, or pauses their asset. False if it did any of that.
[[nodiscard]] bool screenBeforeSigning(Ledger& ledger, const Run& run, std::span<const Intent> intents);

} // namespace landfall
