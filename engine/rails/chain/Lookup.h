#pragma once

#include "engine/rails/chain/Connection.h"

namespace landfall {

/// What the endpoints' histories hold of one signature. Only a finalized status is proof.
struct Lookup {
    std::optional<Settlement> landed;
    std::optional<Slot> sightedIn; ///< By a status that is not final.
    std::optional<Slot> absentAt;  ///< The furthest slot at which a node had none.
    bool historySearched = false;  ///< A node that keeps history had none.
    Reasons said;

    [[nodiscard]] bool answered() const { return landed || sightedIn || absentAt; }
};

enum class Reach { Healthy, Everywhere };

/// Asks each endpoint, and gives one result for each signature.
Task<std::vector<Lookup>> lookUp(Connection& connection, std::vector<Signature> signatures, Reach reach);

/// The transaction from the first endpoint that has it.
Task<Answer<std::optional<ChainTransaction>>> fetchTransaction(Connection& connection, Signature signature,
                                                               bool finalized);

std::vector<Signature> signaturesOf(std::span<const TransactionRecord> records);

} // namespace landfall
