#pragma once

#include "engine/domain/Records.h"

// What the chain shows of a payment. Two payments with one trace need not be one debt: a payroll repeats every month.

namespace landfall {

/// The account that a transfer reached, the mint and the amount. All calls have the same one.
using Trace = std::tuple<Address, std::optional<Address>, Amount>;
Trace traceOf(const Payment& payment);

/// Whether what was read back from the chain can be this payment.
bool leavesSameTrace(const Payment& one, const Payment& other);

} // namespace landfall
