#pragma once

#include "engine/sandbox/SandboxTypes.h"

namespace landfall::practice {

constexpr std::uint64_t slotsInEpoch = 432'000;

/// Stops at the first block.
constexpr BlockHeight below(BlockHeight height, std::uint64_t blocks) {
    return BlockHeight(height.value > blocks ? height.value - blocks : 0);
}

/// Every block's slot and hash, as arithmetic: an empty block costs nothing to make or to keep.
struct Blocks {
    Blockhash genesis;
    std::uint64_t seed = 0;
    std::uint32_t skipPercent = 0;
    std::uint32_t toConfirmed = 0;
    std::uint32_t toFinalized = 0;

    static Blocks from(const SandboxOptions& options);
    [[nodiscard]] bool isSound() const;

    [[nodiscard]] Slot slotOf(BlockHeight height) const;
    /// Of the last block at or before the slot.
    [[nodiscard]] BlockHeight heightAt(Slot slot) const;
    [[nodiscard]] bool isSkipped(Slot slot) const { return slotOf(heightAt(slot)) != slot; }

    [[nodiscard]] Blockhash hashOf(BlockHeight height) const;
    /// Nothing for a hash of another chain.
    [[nodiscard]] std::optional<BlockHeight> heightOf(const Blockhash& hash) const;
};

} // namespace landfall::practice
