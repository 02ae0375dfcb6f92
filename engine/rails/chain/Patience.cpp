#include "engine/rails/chain/Patience.h"

namespace landfall {

Task<> Patience::tick() {
    constexpr Duration interval = 250ms;
    for (;;) {
        co_await m_connection.clock.sleep(interval);
        // A late timer still counts one interval: the rest was time in which the process could not look.
        if (!m_connection.rpc.isThrottled())
            m_elapsed += interval;
    }
}

} // namespace landfall
