#pragma once

#include "engine/domain/DateRange.h"
#include "engine/ledger/Ledger.h"

#include <utility>
#include <vector>

namespace landfall {

/// The transactions that paid this asset from this account, each by its signature on the chain and with its slot.
std::vector<std::pair<Signature, std::optional<Slot>>> transactionsPaidIn(const Ledger& ledger, const Address& account,
                                                                          const Asset& asset, const DateRange& period);

} // namespace landfall
