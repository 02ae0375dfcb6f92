#pragma once

#include "ui/session/Session.h"

namespace landfall {

/// The HTTP API on the session's engine. It is part of the session's sending, so a pause ends it too.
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

Q_SIGNALS:
    void changed();

private:
    struct Job;
    static Task<SendResult> serve(Host& host, std::shared_ptr<Job> job);
    void followSession();
    void enter(State state, const QString& url);

    Session& m_session;
    State m_state = State::Off;
    QString m_url;
    std::shared_ptr<Job> m_job;
};

} // namespace landfall
