#include "engine/api/Route.h"

namespace landfall::api {

Response success(const ApiCall& call, Json data) {
    if (call.route.status == 204)
        return {call.route.status};
    const Json meta = object({{"requestId", call.requestId}, {"timestamp", call.api.now()}});
    return {call.route.status, dumpJson(object({{"data", std::move(data)}, {"meta", meta}}))};
}

const std::vector<Route>& allRoutes() {
    static const std::vector<Route> routes = [] {
        std::vector<Route> all;
        for (const auto family : {transferRoutes, batchRoutes, scheduleRoutes, walletRoutes, counterpartyRoutes,
                                  subscriptionRoutes, screeningRoutes, monitoringRoutes})
            std::ranges::copy(family(), std::back_inserter(all));
        return all;
    }();
    return routes;
}

} // namespace landfall::api
