#include "engine/sandbox/Blocks.h"

#include "engine/core/Error.h"
#include "engine/core/Random.h"
#include "engine/domain/codes/SandboxCodes.h"
#include "engine/solana/Cluster.h"

namespace landfall::practice {
namespace {

Blockhash blockhashFrom(const Bytes& bytes) {
    ByteReader in(bytes);
    return Blockhash::read(in);
}

} // namespace

Blocks Blocks::from(const SandboxOptions& options) {
    Random random(options.seed);
    Bytes genesis(sandboxGenesisPrefix.begin(), sandboxGenesisPrefix.end());
    appendLittleEndian(genesis, random.next());
    appendLittleEndian(genesis, random.next());
    const Blocks blocks{options.genesis.value_or(blockhashFrom(genesis)), random.next(), options.skipPercent,
                        std::min(options.blocksToConfirmed, options.blocksToFinalized), options.blocksToFinalized};
    if (clusterOf(blocks.genesis) != Cluster::Sandbox)
        throw Refusal(codes::sandboxCannotStandIn(clusterName(blocks.genesis)));
    require(blocks.isSound() && options.slotTime > 0ms, "a chain with these options makes no blocks");
    return blocks;
}

bool Blocks::isSound() const {
    return skipPercent < 100 && toConfirmed <= toFinalized && clusterOf(genesis) == Cluster::Sandbox;
}

Slot Blocks::slotOf(BlockHeight height) const {
    return Slot(height.value * 100 / (100 - skipPercent));
}

BlockHeight Blocks::heightAt(Slot slot) const {
    return BlockHeight(((slot.value + 1) * (100 - skipPercent) - 1) / 100);
}

// The last eight bytes are the height, masked by the first eight, so that `heightOf` needs no table.
Blockhash Blocks::hashOf(BlockHeight height) const {
    if (height.value == 0)
        return genesis;
    Random random(seed ^ Random(height.value).next());
    const std::uint64_t mask = random.next();
    Bytes bytes;
    for (const std::uint64_t word : {mask, random.next(), random.next(), mask ^ height.value})
        appendLittleEndian(bytes, word);
    return blockhashFrom(bytes);
}

std::optional<BlockHeight> Blocks::heightOf(const Blockhash& hash) const {
    ByteReader in(hash.bytes);
    const auto mask = in.read<std::uint64_t>();
    in.take(16);
    const BlockHeight height(mask ^ in.read<std::uint64_t>());
    return hashOf(height) == hash ? std::optional(height) : std::nullopt;
}

} // namespace landfall::practice
