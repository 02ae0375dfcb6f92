#pragma once

#include "engine/rails/chain/Connection.h"

namespace landfall {

/// What the endpoints know of one signature.
struct Lookup {
    /// Proof: a finalized status from a node's cache, or the finalized transaction itself.
    std::optional<Settlement> landed;
    std::optional<ChainTransaction> transaction; ///< Where it had to be read.
    /// Hits of a history search that could be neither borne out nor shown to be void.
    std::vector<SignatureStatus> leads;
    std::optional<Slot> listedIn;  ///< That finalized block holds it.
    std::optional<Slot> sightedIn; ///< By a status that is not final.
    std::optional<Slot>
        absentAt; ///< The furthest slot at which a node, asked for all it has, gave no more than a lead.
    bool answered = false;
    Reasons said;
};

enum class Reach { Healthy, Everywhere };

/// Asks each endpoint, follows the leads, and gives one result for each signature.
Task<std::vector<Lookup>> lookUp(Connection& connection, std::vector<Signature> signatures, Reach reach);

/// For a transaction that the finalized block in this slot holds: sets `landed` and `transaction`, if it can be read.
Task<> readResult(Connection& connection, Signature signature, Slot slot, Lookup& lookup);

/// The transaction from the first endpoint that has it.
Task<Answer<std::optional<ChainTransaction>>> fetchTransaction(Connection& connection, Signature signature,
                                                               bool finalized);

/// Orders share the ledger's lists with transactions, and are another rail's to settle.
std::vector<TransactionRecord> withoutOrders(std::vector<TransactionRecord> records);

} // namespace landfall
