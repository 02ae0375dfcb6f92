#pragma once

#include "engine/api/routing/Route.h"

namespace landfall::api {

/// What a request says, as far as that can be worked out without the ledger, and so on any thread.
struct Content {
    const Route* route = nullptr; ///< Null if there is no such route.
    Json path = Json::object();
    QString lastId;
    Json query;
    Json body;
    Bytes fingerprint; ///< Empty unless the route reads a key and the request has one.
};

/// Fills in only the route and what its path holds.
Content routeOf(const Request& request);

/// Fills in the rest. Throws HttpError for a query or a body of the wrong shape.
void readShape(Content& content, const Request& request);

/// Does both, to spare the engine's thread. The caller is not known yet, so a large request is left alone. So is a
/// faulty one, since the router decides which refusal comes first.
void readAhead(Request& request);

} // namespace landfall::api
