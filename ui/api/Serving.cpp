#include "ui/api/Serving.h"

#include "engine/api/ApiServer.h"

#include <QScopeGuard>

namespace landfall {

/// Once the job is made, only the engine's thread touches it.
struct Serving::Job {
    api::ApiOptions options;
    std::vector<Payer> keys;
    std::function<void(State, const QString& url)> report;
    api::ApiServer* server = nullptr;
    bool stopWanted = false;
};

Serving::Serving(Session& session) : m_session(session) {
    connect(&session, &Session::stateChanged, this, &Serving::followSession);
}

Task<SendResult> Serving::serve(Host& host, std::shared_ptr<Job> job) {
    const auto end = qScopeGuard([&] {
        job->server = nullptr;
        job->report(State::Off, {});
    });
    if (!host.engine().hasLedger())
        co_await host.engine().createLedger();
    api::ApiServer server(host.engine(), host.clock(), job->options);
    for (const Payer& key : job->keys)
        server.keyring().add(key.signer, key.name);
    job->server = &server;
    job->report(State::On, server.url());
    const Task<SendResult> serving = server.serve();
    if (job->stopWanted)
        server.stop();
    SendResult result = co_await serving;
    co_return result;
}

void Serving::start(std::uint16_t port, const std::vector<Payer>& keys) {
    // The session outlives the engine's thread, and this object may not.
    Session* session = &m_session;
    const auto warn = [session](const Reason& warning) {
        QMetaObject::invokeMethod(session, [session, message = toText(warning)] { Q_EMIT session->warned(message); });
    };
    const auto report = [session, self = QPointer(this)](State state, const QString& url) {
        QMetaObject::invokeMethod(session, [=] {
            if (self && (state == State::Off || self->m_state == State::Starting))
                self->enter(state, url);
        });
    };
    m_job = std::make_shared<Job>(Job{{.port = port, .warn = warn}, keys, report});
    enter(State::Starting, {});
    m_session.serve([job = m_job](Host& host) { return serve(host, job); });
}

void Serving::followSession() {
    if (!m_session.state().pausing || m_state == State::Off || m_state == State::Stopping)
        return;
    enter(State::Stopping, m_url);
    const auto stop = [job = m_job](Host&) {
        job->stopWanted = true;
        if (job->server)
            job->server->stop();
    };
    m_session.run(this, stop, [] {});
}

void Serving::enter(State state, const QString& url) {
    m_state = state;
    m_url = url;
    Q_EMIT changed();
}

} // namespace landfall
