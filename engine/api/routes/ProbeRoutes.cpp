#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Route.h"

namespace landfall::api {
namespace {

/// The name of a problem, and whether the server has it.
using Checks = std::vector<std::pair<const char*, bool>>;

/// What keeps it from accepting payments for any wallet.
Checks readinessOf(const Context& api) {
    const auto isDown = [](const EndpointStatus& each) { return each.health >= EndpointHealth::Failing; };
    return {{"stopping", api.stage != Stage::Serving},
            {"no_endpoint", std::ranges::all_of(api.engine.status().endpoints, isDown)}};
}

Json requireNoneOf(const Checks& checks) {
    QStringList problems;
    for (const auto& [name, holds] : checks) {
        if (holds)
            problems << QString::fromLatin1(name);
    }
    if (!problems.isEmpty())
        throw HttpError(Code::Unavailable, "Not healthy: " + problems.join(", ") + u'.',
                        {{"problems", problems.join(u',')}});
    return object({{"status", "ok"}});
}

Json getLiveness(RouteCall& /*call*/) {
    return requireNoneOf({});
}

Json getReadiness(RouteCall& call) {
    return requireNoneOf(readinessOf(call.api));
}

Json getHealth(RouteCall& call) {
    const Context& api = call.api;
    const auto audit = api.ledger.audits.last();
    const auto lacksKey = [&](const Wallet& wallet) { return !api.hasKey(wallet.address); };
    Checks checks = readinessOf(api);
    checks.insert(checks.end(), {{"recovering", api.engine.status().activity == Activity::Recovering},
                                 {"turning_away", isTurningAway(api)},
                                 {"key_missing", std::ranges::any_of(api.stores.wallets.active(), lacksKey)},
                                 {"paused", api.stores.pausedWallets() > 0},
                                 {"quarantine", !api.ledger.quarantines.open().empty()},
                                 {"duplicates", audit && audit->duplicates > 0}});
    return requireNoneOf(checks);
}

} // namespace

std::vector<Route> probeRoutes() {
    return {{.name = "GET /livez", .role = std::nullopt, .show = getLiveness},
            {.name = "GET /readyz", .role = std::nullopt, .show = getReadiness},
            {.name = "GET /health", .role = std::nullopt, .show = getHealth}};
}

} // namespace landfall::api
