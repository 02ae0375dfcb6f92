#include "engine/rpc/ChainPosition.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::int64_t fewestSlotsToTime = 5;
/// The timing starts again after this many, so that it follows a change of pace.
constexpr std::int64_t mostSlotsToTime = 100;
constexpr Duration shortestSlot = 10ms;
constexpr Duration longestSlot = 500ms;

} // namespace

void ChainPosition::sawSlot(Slot slot) {
    if (slot <= m_highest)
        return;
    m_highest = slot;
    const Instant now = m_clock.now();
    const auto [firstSlot, since] = m_timedFrom.value_or(std::pair(slot, now));
    const auto passed = static_cast<std::int64_t>(slot.value - firstSlot.value);
    if (passed >= fewestSlotsToTime)
        m_slotTime = std::clamp<Duration>((now - since) / passed, shortestSlot, longestSlot);
    if (!m_timedFrom || passed >= mostSlotsToTime)
        m_timedFrom = {slot, now};
}

void ChainPosition::sawHeight(Slot slot, BlockHeight height) {
    if (!m_knownHeight || slot > m_knownHeight->first)
        m_knownHeight = {slot, height};
    m_highest = std::max(m_highest, slot);
}

Task<bool> ChainPosition::refreshFinalized(Persistence persistence) {
    const Task<Answer<Tip>> call = m_rpc.ask(calls::finalizedTip(), {Priority::Settle, m_turn}, persistence);
    ++m_turn;
    const Answer<Tip> answer = co_await call;
    if (answer.value && !isFinalizedPast(answer.value->height)) {
        m_finalized = answer.value;
        m_firstFinalized = m_firstFinalized.value_or(*m_finalized);
        sawHeight(m_finalized->slot, m_finalized->height);
    }
    co_return answer.value.has_value();
}

Slot ChainPosition::recentSlot() const {
    constexpr std::uint64_t toleratedLag = 40;
    return Slot(m_highest.value - std::min(m_highest.value, toleratedLag));
}

std::optional<BlockHeight> ChainPosition::roughHeight() const {
    if (!m_knownHeight)
        return std::nullopt;
    return m_knownHeight->second + (m_highest.value - m_knownHeight->first.value);
}

} // namespace landfall
