#pragma once

#include "engine/api/routing/Route.h"

namespace landfall::api {

/// Runs every route that writes, so that one key has one effect: the key's record and the effect are one commit.
class Idempotency {
public:
    Task<Response> run(RouteCall& call);

private:
    /// The requests under way, by route and key. It is only in memory, so a crash leaves no key stuck.
    std::map<std::pair<std::string_view, QString>, const RouteCall*> m_inFlight;
};

} // namespace landfall::api
