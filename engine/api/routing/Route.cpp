#include "engine/api/routing/Route.h"

namespace landfall::api {

Response success(const RouteCall& call, Json data) {
    if (call.route.status == 204)
        return {call.route.status};
    const Json meta = object({{"requestId", call.requestId}, {"timestamp", call.api.now()}});
    return {call.route.status, dumpJson(object({{"data", std::move(data)}, {"meta", meta}}))};
}

void catchUpWithBatch(Context& api, const QString& batch) {
    if (!api.stores.batches.transactionsWithoutChunks(batch).empty())
        api.commitNow([&](Stores& stores) { stores.batches.recordChunks(batch); });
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
