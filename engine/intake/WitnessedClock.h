#pragma once

#include "engine/core/Clock.h"

namespace landfall {

class Connection;

/// The time as schedules may rely on it.
struct WitnessedTime {
    Timestamp now; ///< The best guess. Due times are counted from it.
    /// A time that has surely come. Only this makes a period due, or over. Nothing until a witness has been heard.
    std::optional<Timestamp> reached;
};

/// The calendar can be wrong for a moment, by years, and a schedule would remember that for ever. So schedules follow
/// the monotonic clock from a reading that was borne out. When the calendar departs from that, the chain's clock says
/// which of them is right.
class WitnessedClock {
public:
    explicit WitnessedClock(Connection& connection) : m_connection(connection) {}

    [[nodiscard]] WitnessedTime read() const;
    /// Asks the chain if the calendar is in doubt. An endpoint that is silent leaves the doubt as it is.
    Task<> check();

private:
    /// What the calendar shows, less what the monotonic clock does. It changes only when the calendar is set.
    using Offset = Duration;

    struct Doubt {
        Offset offset;
        Instant since;
        std::optional<Instant> askedAt;
        bool wasReported = false;
    };

    [[nodiscard]] Offset offsetOf(Timestamp time) const;
    [[nodiscard]] bool isBorneOut(Offset calendar) const;
    /// Nothing if the chain does not tell the time. Throws NoAnswer.
    Task<std::optional<Timestamp>> chainTime();
    void weigh(std::optional<Timestamp> chain);

    Connection& m_connection;
    std::optional<Offset> m_trusted;
    std::optional<Doubt> m_doubt;
};

} // namespace landfall
