#include "ui/api/Serving.h"

#include "engine/api/Server.h"

#include <QScopeGuard>

namespace landfall {

/// Once it is made, only the engine's thread touches it.
struct Serving::Server {
    api::Options options;
    std::vector<Payer> keys;
    std::function<void(State, const QString& url)> report;
    api::Server* server = nullptr;
    bool stopWanted = false;
};

Serving::Serving(Session& session) : m_session(session) {
    connect(&session, &Session::stopping, this, &Serving::stop);
}

Task<SendResult> Serving::serve(Host& host, std::shared_ptr<Server> shared) {
    const auto end = qScopeGuard([&] {
        shared->server = nullptr;
        shared->report(State::Off, {});
    });
    if (!host.engine().hasLedger())
        co_await host.engine().createLedger();
    api::Server server(host.engine(), shared->options);
    for (const Payer& key : shared->keys) {
        // A provider's wallet has no key, and the API pays only with keys.
        if (const auto signer = host.engine().signers().find(key.address); signer != host.engine().signers().end())
            server.api().addWallet(signer->second, key.name);
    }
    shared->server = &server;
    shared->report(State::On, server.url());
    const Task<SendResult> serving = server.serve();
    if (shared->stopWanted)
        server.api().stop();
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
    m_server = std::make_shared<Server>(Server{{.port = port, .warn = warn}, keys, report});
    enter(State::Starting, {});
    m_session.serve([shared = m_server](Host& host) { return serve(host, shared); });
}

void Serving::stop() {
    if (m_state == State::Off || m_state == State::Stopping)
        return;
    enter(State::Stopping, m_url);
    m_session.command([shared = m_server](Host&) {
        shared->stopWanted = true;
        if (shared->server)
            shared->server->api().stop();
    });
}

void Serving::enter(State state, const QString& url) {
    m_state = state;
    m_url = url;
    Q_EMIT changed();
}

} // namespace landfall
