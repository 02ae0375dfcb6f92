#include "engine/rpc/ClusterCheck.h"

#include <algorithm>

namespace landfall {
namespace {

/// A blockhash is kept for five seconds at most, so nothing is signed on a check that is a minute old.
constexpr Duration checkLife = 50s;
constexpr Duration checkSeemsLostAfter = 1s;
constexpr std::uint64_t greatestSlotStep = 1000;

} // namespace

bool ClusterCheck::isDue(Instant now) const {
    return !m_passedAt || now - *m_passedAt >= checkLife;
}

std::uint64_t ClusterCheck::begin(Instant now) {
    m_mayBeginAt = now + checkSeemsLostAfter;
    return m_round;
}

void ClusterCheck::pass(std::uint64_t round, Instant now) {
    if (round != m_round)
        return;
    m_passedAt = now;
    m_hasEverPassed = true;
    m_wrongCluster = {};
}

void ClusterCheck::fail(const Reason& wrongCluster) {
    doubt();
    m_wrongCluster = wrongCluster;
}

void ClusterCheck::doubt() {
    m_passedAt.reset();
    ++m_round;
}

void ClusterCheck::sawSlot(SlotLevel level, Slot slot) {
    Slot& last = m_lastSlots.try_emplace(level, slot).first->second;
    if (std::max(slot, last) > std::min(slot, last) + greatestSlotStep)
        doubt();
    last = slot;
}

} // namespace landfall
