#pragma once

#include "engine/core/Reason.h"

#include <functional>
#include <string>
#include <vector>

class QUrl;

namespace landfall {

struct HttpReply {
    int status = 0; ///< 0: no reply came. The request may have been delivered all the same.
    std::string body;
    std::optional<Duration> retryAfter;
    Reason failure;           ///< Why no reply came. Never holds the URL, which may carry a key.
    bool unreachable = false; ///< Nothing listens there, or the name does not resolve.
};

/// Carries JSON-RPC to an endpoint: over the network, or to the sandbox.
class Transport {
public:
    Transport() = default;
    Q_DISABLE_COPY_MOVE(Transport)
    virtual ~Transport() = default;

    /// Calls `done` exactly once, from the event loop, within `timeout`.
    virtual void post(const QString& url, std::string body, Duration timeout, std::function<void(HttpReply)> done) = 0;
};

struct HttpRequest {
    std::string method;
    QString url;
    std::vector<std::pair<QString, QString>> headers; ///< They may hold secrets.
    std::string body;                                 ///< JSON, or empty.
};

/// Whether a token may go there: by HTTPS, or to this machine.
[[nodiscard]] bool keepsSecrets(const QUrl& url);

/// Carries requests that must not be repeated behind the caller's back. It follows no redirect.
class WebClient {
public:
    WebClient() = default;
    Q_DISABLE_COPY_MOVE(WebClient)
    virtual ~WebClient() = default;

    /// A body is sent at most once. Calls `done` exactly once, from the event loop, within `timeout`.
    virtual void sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) = 0;
};

} // namespace landfall
