#pragma once

#include "engine/core/Enum.h"
#include "engine/sandbox/Chain.h"

namespace landfall::practice {

enum class Commitment { Processed, Confirmed, Finalized };
constexpr auto namesOf(Commitment) {
    return names("processed", "confirmed", "finalized");
}

/// The newest block that a node has at some commitment.
struct View {
    Slot slot;
    BlockHeight height;
    Blockhash blockhash;
    BlockHeight shared; ///< The last block that it has in common with the chain.
};

/// What one node knows of the chain. It may know too little, but what it calls confirmed or finalized is true.
class Node {
public:
    Node(const Chain& chain, const NodeFaults& faults);

    [[nodiscard]] const Chain& chain() const { return m_chain; }
    [[nodiscard]] const NodeFaults& faults() const { return m_faults; }

    [[nodiscard]] View view(Commitment commitment) const;
    [[nodiscard]] Commitment commitmentOf(BlockHeight height) const;
    /// Whether its status cache covers the block.
    [[nodiscard]] bool remembers(BlockHeight height) const;
    [[nodiscard]] BlockHeight firstStored() const;
    /// Whether its disk holds the block, once it has got that far.
    [[nodiscard]] bool stores(BlockHeight height) const;

private:
    [[nodiscard]] BlockHeight heightAt(Commitment commitment) const;

    const Chain& m_chain;
    NodeFaults m_faults;
    BlockHeight m_tip;
};

} // namespace landfall::practice
