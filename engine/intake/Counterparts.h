#pragma once

#include "engine/intake/Trace.h"

#include <map>

namespace landfall {

enum class MemoRule { Same, Any };

/// One side of a match between rows and what the chain shows. Each is handed out once, and equal ones in their order.
/// An exchange tells its customers apart by the memo alone, so callers first take all those whose memo agrees.
template <class Item>
class Counterparts {
public:
    void add(const Payment& payment, Item item) { m_items.emplace(Key{traceOf(payment), payment.memo}, item); }
    [[nodiscard]] bool empty() const { return m_items.empty(); }

    std::optional<Item> take(const Payment& payment, MemoRule rule) {
        const Key wanted{traceOf(payment), rule == MemoRule::Same ? payment.memo : QString()};
        const auto found = m_items.lower_bound(wanted);
        if (found == m_items.end() || found->first.first != wanted.first)
            return std::nullopt;
        if (rule == MemoRule::Same && found->first.second != payment.memo)
            return std::nullopt;
        return m_items.extract(found).mapped();
    }

private:
    using Key = std::pair<Trace, QString>;

    std::multimap<Key, Item> m_items;
};

} // namespace landfall
