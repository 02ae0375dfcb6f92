#pragma once

#include "engine/api/idempotency/Idempotency.h"

namespace landfall::api {

/// From request to response: origin, credential, route and role, shape, ids and scope, key, and then the route.
class Router {
public:
    explicit Router(Context& api) : m_api(api) {}

    /// Never throws: whatever goes wrong becomes an error response.
    Task<Response> handle(Request request);

private:
    [[nodiscard]] RouteCall check(Request& request, const std::string& requestId) const;
    [[nodiscard]] Credential authenticate(const Request& request) const;
    Task<Response> run(RouteCall& call);
    Task<Response> list(RouteCall& call);

    Context& m_api;
    Idempotency m_idempotency;
};

} // namespace landfall::api
