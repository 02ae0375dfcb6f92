#pragma once

#include <cstddef>
#include <optional>

namespace landfall {

/// The lists and ranges of which an endpoint may take fewer than Agave does.
enum class ListKind { Accounts, Statuses, Searches, Slots };

/// The commitment at which a reply says how far its node has come.
enum class SlotLevel { Processed, Confirmed, Finalized };

/// What the client must know of a call to route it, and to learn from its reply.
struct CallTraits {
    std::optional<ListKind> list;
    std::size_t listSize = 0;
    std::optional<SlotLevel> level;
    bool readsHistory = false; ///< An archive may be asked.
};

} // namespace landfall
