#pragma once

#include "engine/core/Clock.h"
#include "engine/domain/Settings.h"

namespace landfall {

/// The clock against which Landfall loses patience. It stands still while we are throttled or suspended.
class Patience {
public:
    Patience(Clock& clock, const Settings& settings, std::function<bool()> isThrottled)
        : m_clock(clock), m_settings(settings), m_isThrottled(std::move(isThrottled)), m_ticking(tick()) {}
    Q_DISABLE_COPY_MOVE(Patience)

    [[nodiscard]] Duration now() const { return m_elapsed; }
    [[nodiscard]] Duration spentSince(std::optional<Duration> start) const {
        return m_elapsed - start.value_or(m_elapsed);
    }
    [[nodiscard]] bool ranOutSince(std::optional<Duration> start) const {
        return start && spentSince(start) >= m_settings.patience;
    }

private:
    Task<> tick();

    Clock& m_clock;
    const Settings& m_settings;
    std::function<bool()> m_isThrottled;
    Duration m_elapsed{};
    Task<> m_ticking;
};

} // namespace landfall
