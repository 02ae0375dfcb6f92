#pragma once

#include "engine/core/Enum.h"

namespace landfall {

/// A transaction's outcome as people think of it: landing with an error is not paying.
enum class TransactionState { Live, Paid, Failed, Expired, Unknown };
constexpr auto namesOf(TransactionState) {
    return names("live", "paid", "failed", "expired", "unknown");
}

} // namespace landfall
