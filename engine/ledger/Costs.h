#pragma once

#include "engine/ledger/Ledger.h"

// What the ledger knows of fees and rent. Their sums are in `Totals`.

namespace landfall {

/// A whole fee that was enough to land, and when.
struct LandingFee {
    Lamports fee;
    Slot slot;
};

/// What it took to land, going by the newest transaction that landed after an expiry. Nothing if none has since then.
[[nodiscard]] std::optional<LandingFee> lastLandingFee(const Ledger& ledger, Timestamp since);

/// What the payer's held, pending and in-flight payments will take of this asset. One that is in flight may have left
/// the balance already. Counting it twice errs towards not sending.
[[nodiscard]] Total promisedFunds(const Ledger& ledger, const Address& payer, const Asset& asset,
                                  std::optional<RunId> exceptRun);

/// Several payments may each be ready to open one token account, and only the first pays its rent.
/// Call it just before the transaction is recorded as paid.
void chargeRentOnce(Ledger& ledger, TransactionId transaction);

/// Gives the run's pending payments this packing, or none.
void repackPending(Ledger& ledger, RunId run, std::optional<PackingId> packing);

} // namespace landfall
