#pragma once

#include "engine/rpc/RpcClient.h"

#include <map>
#include <unordered_map>

namespace landfall {

/// Finalized blocks, each read once: transactions whose lifetimes overlap share them.
class BlockReader {
public:
    struct Reading {
        std::shared_ptr<const Block> block;
        Reason complaint; ///< Why there is none.
    };

    explicit BlockReader(RpcClient& rpc) : m_rpc(rpc) {}

    Task<Reading> at(Slot slot);
    /// The block that names this one's hash as its previous. Reads up to `wanted` blocks ahead while it is at it.
    Task<Reading> after(std::shared_ptr<const Block> parent, std::size_t wanted);
    /// Until this is called, what could not be read is not asked for again.
    void forgetFailures();

private:
    Task<Reading> fetch(Slot slot, Routing routing, Persistence persistence);
    Task<> prefetch(Slot slot, std::size_t turn, bool& failed);

    RpcClient& m_rpc;
    std::map<Slot, std::shared_ptr<const Block>> m_bySlot;
    std::unordered_map<Blockhash, std::shared_ptr<const Block>> m_byPrevious;
    std::map<Slot, Reason> m_missing;
    std::map<Slot, Reason> m_gapsAfter;
};

} // namespace landfall
