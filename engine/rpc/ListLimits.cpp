#include "engine/rpc/ListLimits.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr Duration memoryOfRefusal = 5s;
/// Longer, since trying again costs a whole timeout.
constexpr Duration memoryOfTimeout = 40s;
constexpr Duration longestMemory = 1h;
constexpr int memoryGrowth = 4;

struct ListBounds {
    std::size_t longest;   ///< What Agave takes.
    std::size_t neverSlow; ///< A call of up to this many that times out was lost, and not too long.
};

ListBounds boundsOf(ListKind kind) {
    switch (kind) {
    case ListKind::Accounts: return {.longest = accountsPerCall, .neverSlow = 16};
    case ListKind::Statuses: return {.longest = statusesPerCall, .neverSlow = 64};
    case ListKind::Searches: return {.longest = statusesPerCall, .neverSlow = 1};
    case ListKind::Slots: break;
    }
    return {.longest = slotsPerCall, .neverSlow = 64};
}

} // namespace

std::size_t ListLimits::longest(ListKind kind, Instant now) const {
    const auto known = m_limits.find(kind);
    return known != m_limits.end() && now < known->second.until ? known->second.size : boundsOf(kind).longest;
}

void ListLimits::served(ListKind kind, std::size_t size) {
    // A limit is half of a list that failed, so a list of twice its size disproves it.
    const auto known = m_limits.find(kind);
    if (known != m_limits.end() && size >= 2 * known->second.size)
        m_limits.erase(known);
}

bool ListLimits::refused(ListKind kind, std::size_t size, Instant now) {
    if (size <= 1) { // So the length was never the cause.
        m_limits.erase(kind);
        return false;
    }
    shrink(kind, size, now, memoryOfRefusal);
    return true;
}

bool ListLimits::timedOut(ListKind kind, std::size_t size, Instant now) {
    if (size <= boundsOf(kind).neverSlow)
        return false;
    shrink(kind, size, now, memoryOfTimeout);
    return true;
}

void ListLimits::shrink(ListKind kind, std::size_t size, Instant now, Duration leastMemory) {
    Limit& limit = m_limits[kind];
    if (limit.size == 0 || size <= limit.size)
        limit.size = (size + 1) / 2;
    else if (now >= limit.until)
        limit.memory *= memoryGrowth;
    limit.memory = std::clamp(limit.memory, leastMemory, longestMemory);
    limit.until = now + limit.memory;
}

} // namespace landfall
