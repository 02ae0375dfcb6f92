#pragma once

#include "engine/core/Reason.h"

#include <functional>
#include <string>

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

} // namespace landfall
