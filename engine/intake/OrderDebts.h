#pragma once

#include "engine/domain/Order.h"
#include "engine/domain/Schedule.h"
#include "engine/ledger/Ledger.h"

// Which debt each payment of an order is, and what the chain has shown of it since a restore.

namespace landfall {

/// One for each payment. Markers hold them for ever, so the way in which they are made never changes.
std::vector<std::optional<Tag>> debtTagsOf(const Ledger& ledger, const Order& order);

/// For each payment, the recovered one that paid its debt, if there is one. Refuses an order whose identity has paid
/// anything else.
std::vector<std::optional<Payment>> earlierPaymentsOf(const Ledger& ledger, const Order& order,
                                                      std::span<const std::optional<Tag>> tags);

/// Refuses a payment that a recovered one contradicts, or might be.
void requireNoDoubtAbout(const Ledger& ledger, const Payment& payment);

/// Whether a recovered payment paid this period on the schedule's terms, and waits to be credited.
bool isPeriodRecovered(const Ledger& ledger, const Schedule& schedule, Timestamp due);

/// A due time that was changed after the backup gave the period another identity. So this refuses the period's payment
/// while a recent recovered one looks like it.
void requireNoMovedPeriod(const Ledger& ledger, const Schedule& schedule, const Payment& payment);

} // namespace landfall
