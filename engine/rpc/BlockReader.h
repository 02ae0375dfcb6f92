#pragma once

#include "engine/rpc/ChainPosition.h"

#include <map>
#include <unordered_map>

namespace landfall {

/// No document promises that a blockhash is that of the slot in its reply. Its block is sought this far to each side.
constexpr std::uint64_t blockhashSlotMargin = 128;

/// Finalized blocks, each read once: transactions whose lifetimes overlap share them.
class BlockReader {
public:
    struct Reading {
        std::shared_ptr<const Block> block;
        Reason complaint; ///< Why there is none.
    };

    BlockReader(RpcClient& rpc, const ChainPosition& position) : m_rpc(rpc), m_position(position) {}

    Task<Reading> at(Slot slot);
    /// The block with this hash, in that slot or near it.
    Task<Reading> withHash(Blockhash hash, Slot near);
    /// The block that names this one's hash as its previous. Reads up to `wanted` blocks ahead while it is at it.
    Task<Reading> after(std::shared_ptr<const Block> parent, std::size_t wanted);
    /// Until this is called, what could not be read is not asked for again.
    void forgetFailures();

private:
    /// The slots that hold blocks, from `first` on, until it has `enough` or has come to `last`.
    Task<Answer<std::vector<Slot>>> list(Slot first, Slot last, std::size_t enough, std::size_t turn);
    Task<Reading> fetch(Slot slot, std::size_t turn);
    /// Stops at the first that cannot be read, or once the block with the hash `sought` is in hand.
    Task<> fetchAll(std::vector<Slot> slots, std::size_t turn, std::optional<Blockhash> sought);
    Task<> fetchUnless(bool& stopped, Slot slot, std::size_t turn, std::optional<Blockhash> sought);

    RpcClient& m_rpc;
    const ChainPosition& m_position;
    std::map<Slot, std::shared_ptr<const Block>> m_bySlot;
    std::unordered_map<Blockhash, std::shared_ptr<const Block>> m_byHash;
    std::unordered_map<Blockhash, std::shared_ptr<const Block>> m_byPrevious;
    std::map<Slot, Reason> m_missingSlots;
    std::unordered_map<Blockhash, Reason> m_missingHashes;
    std::map<Slot, Reason> m_gapsAfter;
};

} // namespace landfall
