#pragma once

#include "engine/api/http/Http.h"
#include "engine/core/Time.h"

#include <QStringList>
#include <functional>
#include <memory>

namespace landfall::api {

struct HttpLimits {
    std::size_t bodyBytes = std::size_t{1024} * 1024;
    std::uint32_t headerBytes = 16 * 1024;
    std::size_t openRequests = 256;
    std::size_t connections = 512; ///< One more closes the one that has kept the server waiting longest.
    Duration transfer = 10s;       ///< To send a request, and again to take its answer.
    Duration idle = 60s;
    QStringList allowedHosts; ///< Besides this machine's own names.
};

/// HTTP/1.1, on a thread of its own. It knows no route, and answers only what passes a limit.
class HttpServer {
public:
    using Ticket = std::uint64_t;
    /// Called on the server's thread, so it must only pass the request on.
    using Handler = std::function<void(Ticket, Request)>;

    /// Port 0 picks a free one. Throws a Refusal if the port cannot be had.
    HttpServer(const QString& address, std::uint16_t port, const HttpLimits& limits, Handler handler);
    Q_DISABLE_COPY_MOVE(HttpServer)
    /// Cuts every connection.
    ~HttpServer();

    /// Throws what the constructor would, and lets nobody connect.
    static void requireFreePort(const QString& address, std::uint16_t port);

    [[nodiscard]] std::uint16_t port() const;
    /// From any thread, once for each ticket.
    void respond(Ticket ticket, Response response);
    /// Stops listening, and returns once the answers already given have left, or after two seconds.
    void finish();

private:
    class Connection;
    struct Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace landfall::api
