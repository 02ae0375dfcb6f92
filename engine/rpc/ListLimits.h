#pragma once

#include "engine/core/Time.h"
#include "engine/rpc/CallTraits.h"

#include <map>

namespace landfall {

constexpr std::size_t statusesPerCall = 256;
constexpr std::size_t accountsPerCall = 100;
constexpr std::size_t slotsPerCall = 400'000;

/// How long a list one endpoint takes. No provider says so in a form that can be relied on, so it is learnt by trying.
/// A failure may have had another cause, so a limit lapses: soon at first, and later each time that it proves true.
class ListLimits {
public:
    [[nodiscard]] std::size_t longest(ListKind kind, Instant now) const;
    void served(ListKind kind, std::size_t size);
    /// Both give whether a shorter list is worth a try.
    [[nodiscard]] bool refused(ListKind kind, std::size_t size, Instant now);
    [[nodiscard]] bool timedOut(ListKind kind, std::size_t size, Instant now);

private:
    struct Limit {
        std::size_t size = 0;
        Duration memory{};
        Instant until;
    };

    void shrink(ListKind kind, std::size_t size, Instant now, Duration leastMemory);

    std::map<ListKind, Limit> m_limits;
};

} // namespace landfall
