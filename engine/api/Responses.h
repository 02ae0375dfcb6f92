#pragma once

#include "engine/api/ApiError.h"
#include "engine/api/http/Http.h"

// What every answer has in common. Safe on any thread.

namespace landfall::api {

/// The caller's X-Request-ID where it is well formed, else a new one.
std::string requestIdOf(const Request& request);

/// Refuses what a web page could have sent: any Origin, or a Host that is not this machine.
std::optional<ApiError> foreignOrigin(const Request& request);

Response errorResponse(const ApiError& error, const std::string& requestId);

/// The whole answer to a request that passed one of the server's limits.
Response rejection(const Request& request, const ApiError& error);

} // namespace landfall::api
