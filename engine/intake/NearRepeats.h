#pragma once

#include "engine/intake/Draft.h"

// Rows that no rule calls a repeat, but that a person would. They only get a warning, since each may be a new debt.
// `rows` are new ones, in the order of `Draft::order`.

namespace landfall {

/// A row may correct a payment that one of these runs made from the same list, and that the file no longer has.
void warnOfCorrections(Draft& draft, std::span<const std::uint32_t> rows, const std::set<RunId>& runsOfSameList);

/// With each export, some programs number their rows anew, or convert at a new rate.
void warnOfSameList(Draft& draft);

/// A file may be the corrected copy of one that was stopped, whose run a later resume would pay as well.
void warnOfUnfinishedRuns(Draft& draft, std::span<const std::uint32_t> rows);

/// A payment that a restore has lost shows no reference, so a row for another amount may be its debt all the same.
void warnOfLostPayments(Draft& draft, std::span<const std::uint32_t> rows);

/// An invoice may come again in another spelling, or with another address.
void warnOfLikeInvoices(Draft& draft, std::span<const std::uint32_t> rows);

} // namespace landfall
