#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/rails/chain/Lookup.h"

#include <set>

namespace landfall {

/// A transaction whose outcome is in question, with the evidence gathered so far.
struct Inquiry {
    explicit Inquiry(TransactionRecord transaction)
        : record(std::move(transaction)), deadline(record.lifetime.lastValidHeight),
          sighted(record.sightedSlot.has_value()) {}

    TransactionRecord record;
    BlockHeight deadline; ///< Rises if the blockhash's own block shows the stored one to be too low.
    bool sighted;
    std::set<Slot> absentAt; ///< Slots at which a status cache had none.
    /// Read the blocks even while the cheaper proof may still come.
    bool urgent = false;
    BlockHeight walkedTo;

    // From the latest examination.
    Finding finding;
    Lookup lookup;
    bool listed = false; ///< A finalized block holds it.
};

/// Looks for proof of what became of each transaction. It writes nothing.
Task<> examine(Connection& connection, std::vector<Inquiry*> inquiries, Reach reach);

/// The same with every means, for transactions that are not being tracked.
Task<std::vector<Inquiry>> examineFully(Connection& connection, std::vector<TransactionRecord> records);

/// Sets the inquiry's deadline from the blockhash's own block, and gives that block. Null if it cannot be had.
Task<std::shared_ptr<const Block>> anchor(Connection& connection, Inquiry& inquiry);

} // namespace landfall
