#pragma once

#include "engine/domain/Records.h"

#include <variant>

// What a person may do to payments that are stored.

namespace landfall {

struct ChosenPayment {
    IntentId id;
    std::optional<Version> seen; ///< Where this is given, the act is refused if the payment has changed since.
};

/// Every payment of a run that the act applies to, or exactly these.
using Selection = std::variant<RunId, std::vector<ChosenPayment>>;

enum class Amendment { Retry, Cancel };

/// What the API failed to pay is its client's to try again, and a recovered payment has no debt to pay.
inline bool allowsRetry(RunKind kind) {
    return kind != RunKind::Api && kind != RunKind::Recovered;
}

/// By its state alone. A retry must also pass the checks of a new row.
inline bool appliesTo(Amendment amendment, const Intent& intent) {
    if (intent.state == IntentState::Failed)
        return true;
    if (amendment == Amendment::Cancel)
        return isUnsent(intent.state);
    return intent.state == IntentState::Cancelled && intent.withdrawal != Withdrawal::Replaced;
}

} // namespace landfall
