#include "engine/rails/Patience.h"

namespace landfall {

Task<> Patience::tick() {
    constexpr Duration interval = 250ms;
    for (;;) {
        co_await m_clock.sleep(interval);
        // A late timer still counts one interval: the rest was time in which the process could not look.
        if (!m_isThrottled())
            m_elapsed += interval;
    }
}

} // namespace landfall
