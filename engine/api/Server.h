#pragma once

#include "engine/api/Api.h"

#include <QObject>

#include <deque>
#include <mutex>

namespace landfall::api {

/// The API on a port. It lives on the engine's thread, and must go before the engine. Destroying it cuts every
/// connection, as a crash would: `Api::stop` is the orderly way.
class Server {
public:
    /// Takes the ledger's lock for serving, and listens.
    Server(Engine& engine, const Options& options);

    /// Refuses what the constructor would refuse of the options. Call it before making a ledger for a server.
    static void rehearse(const Options& options);

    [[nodiscard]] Api& api() { return m_api; }
    [[nodiscard]] std::uint16_t port() const { return m_http.port(); }
    [[nodiscard]] QString url() const;

    /// `Api::serve`, after which it stops listening.
    Task<SendResult> serve();

private:
    /// On the listener's thread.
    void passOn(HttpServer::Ticket ticket, Request request);
    void takeArrivals();
    Task<> answer(HttpServer::Ticket ticket, Request request);

    Engine& m_engine;
    QString m_address;
    QString m_backupFolder;
    Api m_api;
    std::optional<Task<>> m_backups;
    TaskGroup m_answers;
    std::mutex m_arrivalsMutex;
    std::deque<std::pair<HttpServer::Ticket, Request>> m_arrivals;
    QObject m_engineThread;
    HttpServer m_http; ///< Last, so that its thread ends before anything that it calls.
};

} // namespace landfall::api
