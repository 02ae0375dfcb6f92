#pragma once

#include "engine/core/Time.h"

#include <QDate>

#include <optional>

namespace landfall {

/// A span of calendar time. Either end may be open.
struct DateRange {
    std::optional<Timestamp> from;
    std::optional<Timestamp> until; ///< The first moment that is outside.

    /// Whole days in the user's zone, both included. A null date leaves its end open. Refuses days in the wrong order.
    static DateRange ofDays(QDate first, QDate last);

    [[nodiscard]] bool isEndless() const { return !from && !until; }
    [[nodiscard]] bool startsAfter(Timestamp time) const { return from && time < *from; }
    [[nodiscard]] bool isOverAt(Timestamp time) const { return until && time >= *until; }
    bool operator==(const DateRange&) const = default;
};

} // namespace landfall
