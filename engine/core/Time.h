#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace landfall {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
/// A reading of a clock that never goes back: for waits and rates.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;
/// Calendar time, which may jump: for records and for payments' own deadlines.
using Timestamp = std::chrono::time_point<std::chrono::system_clock, Duration>;

/// RFC 3339 in UTC with milliseconds.
QString toRfc3339(Timestamp time);

/// Needs a date, a time and an offset: without the offset it would be a guess.
std::optional<Timestamp> parseRfc3339(const QString& text);

/// "2026-12-25 17:30 UTC"
QString toText(Timestamp time);

} // namespace landfall
