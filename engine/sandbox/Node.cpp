#include "engine/sandbox/Node.h"

namespace landfall::practice {
namespace {

constexpr std::uint64_t statusCacheRoots = 300;

} // namespace

Node::Node(const Chain& chain, const NodeFaults& faults)
    : m_chain(chain), m_faults(faults), m_tip(below(chain.tip(), faults.lagBlocks)) {}

BlockHeight Node::heightAt(Commitment commitment) const {
    const BlockHeight shared = std::min(m_tip, m_faults.forkedAt.value_or(m_tip));
    switch (commitment) {
    case Commitment::Confirmed: return below(shared, m_chain.blocks().toConfirmed);
    case Commitment::Finalized: return below(shared, m_chain.blocks().toFinalized);
    case Commitment::Processed: break;
    }
    return shared;
}

View Node::view(Commitment commitment) const {
    const Blocks& blocks = m_chain.blocks();
    const BlockHeight shared = heightAt(commitment);
    View view{blocks.slotOf(shared), shared, blocks.hashOf(shared), shared};
    const std::uint64_t forkBlocks = (blocks.slotOf(m_tip).value - view.slot.value) - (m_tip.value - shared.value);
    if (commitment != Commitment::Processed || forkBlocks == 0)
        return view;
    for (view.slot = blocks.slotOf(m_tip); !blocks.isSkipped(view.slot);)
        --view.slot.value;
    view.height = shared + forkBlocks;
    Blocks fork = blocks;
    ++fork.seed;
    view.blockhash = fork.hashOf(view.height);
    return view;
}

Commitment Node::commitmentOf(BlockHeight height) const {
    if (height <= heightAt(Commitment::Finalized))
        return Commitment::Finalized;
    return height <= heightAt(Commitment::Confirmed) ? Commitment::Confirmed : Commitment::Processed;
}

bool Node::remembers(BlockHeight height) const {
    return heightAt(Commitment::Finalized) < height + statusCacheRoots;
}

BlockHeight Node::firstStored() const {
    return m_faults.keptBlocks ? below(heightAt(Commitment::Finalized), *m_faults.keptBlocks) : BlockHeight();
}

bool Node::stores(BlockHeight height) const {
    const auto& gap = m_faults.gap;
    return height >= firstStored() && !(gap && gap->first <= height && height <= gap->second);
}

} // namespace landfall::practice
