#include "engine/api/routing/Route.h"

#include "engine/api/schema/OpenApi.h"
#include "engine/core/Sha256.h"

namespace landfall::api {

namespace {

/// A hash of the resource as it is shown, without the balance that only a GET adds.
std::string entityTagOf(Json data) {
    constexpr qsizetype tagDigits = 24;
    if (data.contains("wallet"))
        data["wallet"].erase("balance");
    return '"' + sha256InHex(dumpJson(data)).left(tagDigits).toStdString() + '"';
}

bool canBePatched(const Route& route) {
    const std::string_view pattern = route.name.substr(route.name.find(' ') + 1);
    return !route.name.starts_with("POST") && openApi().at("paths").at(pattern).contains("patch");
}

} // namespace

void requireUnchanged(RouteCall& call) {
    if (!call.ifMatch || call.ifMatch == "*")
        return;
    const QString current = toText(entityTagOf(call.route.show(call)));
    if (!toText(*call.ifMatch).replace(u'\n', u',').remove(u' ').split(u',').contains(current))
        throw HttpError(Code::PreconditionFailed,
                        "It has changed since that ETag was given. Nothing was done: read it again.");
}

Response success(const RouteCall& call, Json data) {
    Response response{call.route.status};
    if (response.status == 204)
        return response;
    if (canBePatched(call.route))
        response.headers.emplace_back("ETag", entityTagOf(data));
    Json meta = object({{"requestId", call.requestId}, {"timestamp", call.api.now()}});
    const auto envelope = std::make_shared<const Json>(object({{"data", std::move(data)}, {"meta", std::move(meta)}}));
    response.body = Body([envelope] { return dumpJson(*envelope); });
    return response;
}

void catchUpWithBatch(Context& api, const QString& batch) {
    if (!api.stores.batches.transactionsWithoutChunks(batch).empty())
        api.commitNow([&](Stores& stores) { stores.batches.recordChunks(batch); });
}

const std::vector<Route>& allRoutes() {
    static const std::vector<Route> routes = [] {
        std::vector<Route> all;
        for (const auto family :
             {transferRoutes, batchRoutes, scheduleRoutes, controlRoutes, walletRoutes, counterpartyRoutes,
              subscriptionRoutes, prepareRoutes, screeningRoutes, eventRoutes, probeRoutes, monitoringRoutes})
            std::ranges::copy(family(), std::back_inserter(all));
        return all;
    }();
    return routes;
}

} // namespace landfall::api
