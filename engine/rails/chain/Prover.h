#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/rails/chain/Lookup.h"

namespace landfall {

/// A transaction whose outcome is in question, with the evidence gathered so far.
struct Inquiry {
    explicit Inquiry(TransactionRecord transaction)
        : record(std::move(transaction)), deadline(record.lifetime.lastValidHeight) {}

    [[nodiscard]] BlockHeight walkedTo() const { return walked ? walked->height : BlockHeight(); }

    TransactionRecord record;
    BlockHeight deadline;                ///< The last valid height: what a node claimed, until `anchor` has checked it.
    std::shared_ptr<const Block> origin; ///< The blockhash's own block.
    std::shared_ptr<const Block> walked; ///< No block after the origin and up to this one lists it.
    std::optional<Slot> listedIn;        ///< That finalized block holds it.
    std::optional<Settlement> earlierProof; ///< Of expiry. It stands unless something is found.
    /// A status that has had ample time to become final is a fork's, and the blocks may prove expiry in spite of it.
    bool outweighsSightings = false;

    // From the latest examination.
    Finding finding;
    Lookup lookup;
};

/// Looks for proof of what became of each transaction. It writes nothing.
Task<> examine(Connection& connection, std::vector<Inquiry*> inquiries, Reach reach);

/// The same with every means, for transactions that are not being tracked. The blocks that have proved an expiry are
/// read again only with `provesAgain`.
Task<std::vector<Inquiry>> examineFully(Connection& connection, std::vector<TransactionRecord> records,
                                        bool provesAgain = false);

/// Finds the blockhash's own block, and checks the deadline by it. Gives why it could not.
Task<Reason> anchor(Connection& connection, Inquiry& inquiry);

/// Reads on from where an anchored inquiry stopped, through the finalized blocks that could execute the transaction,
/// until one lists it. Gives why it stopped short.
Task<Reason> walkBlocks(Connection& connection, Inquiry& inquiry);

} // namespace landfall
