#pragma once

#include "engine/api/http/Http.h"
#include "engine/api/http/HttpError.h"

// What every answer has in common. Safe on any thread.

namespace landfall::api {

/// The caller's X-Request-ID where it is well formed.
std::optional<std::string> givenRequestId(const Request& request);

/// Refuses what a web page could have sent: any Origin, or a Host that is neither this machine nor allowed.
std::optional<HttpError> foreignOrigin(const Request& request, const QStringList& allowedHosts);

Response errorResponse(const HttpError& error, const std::string& requestId);

/// The whole answer to a request that passed one of the server's limits.
Response rejection(const Request& request, const HttpError& error, const QStringList& allowedHosts);

} // namespace landfall::api
