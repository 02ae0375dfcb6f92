#include "engine/api/routing/Route.h"

namespace landfall::api {
namespace {

QString requireDenyList(RouteCall& call, Stores& /*stores*/) {
    if (call.api.ledger.denied.isEmpty())
        throw HttpError(Code::Forbidden,
                        "No deny list is set up. The operator loads one with `landfall-cli deny import`.");
    return {};
}

Json showScreening(RouteCall& call) {
    const auto entry = call.api.ledger.denied.find(addressOf(call.body, "address"));
    Json verdict = object({{"provider", "denylist"},
                           {"status", "ok"},
                           {"riskScore", entry ? Json(100) : Json()},
                           {"riskLevel", entry ? "denied" : "not_listed"},
                           {"evaluatedAt", call.api.now()}});
    if (entry && !entry->reason.isEmpty())
        verdict["message"] = toJson(entry->reason);
    Json screening = call.body;
    screening["checkedAt"] = verdict["evaluatedAt"];
    screening["providers"].push_back(std::move(verdict));
    return object({{"screening", screening}});
}

} // namespace

std::vector<Route> screeningRoutes() {
    return {
        acceptingKey("POST /v1/compliance/address-screenings", Role::ReadOnly, 200, requireDenyList, showScreening)};
}

} // namespace landfall::api
