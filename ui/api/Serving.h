#pragma once

#include "ui/session/Session.h"

namespace landfall {

/// The HTTP API on the session's engine. Runs are sent and paused beside it.
class Serving : public QObject {
    Q_OBJECT
public:
    enum class State { Off, Starting, On, Stopping };

    explicit Serving(Session& session);

    [[nodiscard]] State state() const { return m_state; }
    /// Empty unless it listens.
    [[nodiscard]] const QString& url() const { return m_url; }

    /// Each key becomes a wallet. A failure comes as the session's.
    void start(std::uint16_t port, const std::vector<Payer>& keys);
    /// Admits nothing more, and ends once what it has in flight has settled.
    void stop();

Q_SIGNALS:
    void changed();

private:
    struct Server;
    static Task<SendResult> serve(Host& host, std::shared_ptr<Server> shared);
    void enter(State state, const QString& url);

    Session& m_session;
    State m_state = State::Off;
    QString m_url;
    std::shared_ptr<Server> m_server;
};

} // namespace landfall
