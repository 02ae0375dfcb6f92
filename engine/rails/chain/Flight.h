#pragma once

#include "engine/rails/chain/Prover.h"

namespace landfall {

/// A live transaction, from its commit to its outcome.
struct Flight : Inquiry {
    Flight(TransactionRecord transaction, SavedBytes saved, BackoffShape shape)
        : Inquiry(std::move(transaction)), bytes(std::move(saved)), backoff(shape) {}

    SavedBytes bytes;
    Backoff backoff;
    int sends = 0;
    bool sending = false;
    bool accepted = false;
    bool goesTwice = false; ///< Once a node has taken it, it is sent again at once.
    /// A poll from this time on that does not find it sends it again.
    std::optional<Instant> resendAt;

    bool visible = false; ///< In the latest poll that asked about it.
    bool settled = false;
    std::optional<Duration> stuckSince; ///< On the clock of patience.
    Instant nextLook;
    Instant nextReadAhead;
};

} // namespace landfall
