#pragma once

#include "engine/rails/chain/Connection.h"

namespace landfall {

/// The clock against which Landfall loses patience. It stands still while we are throttled or suspended.
class Patience {
public:
    explicit Patience(Connection& connection) : m_connection(connection), m_ticking(tick()) {}
    Q_DISABLE_COPY_MOVE(Patience)

    [[nodiscard]] Duration now() const { return m_elapsed; }
    [[nodiscard]] Duration spentSince(std::optional<Duration> start) const {
        return m_elapsed - start.value_or(m_elapsed);
    }
    [[nodiscard]] bool ranOutSince(std::optional<Duration> start) const {
        return start && spentSince(start) >= m_connection.settings.patience;
    }

private:
    Task<> tick();

    Connection& m_connection;
    Duration m_elapsed{};
    Task<> m_ticking;
};

} // namespace landfall
