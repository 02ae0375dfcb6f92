#pragma once

#include "engine/api/Context.h"
#include "engine/api/schema/JsonValues.h"

namespace landfall::api {

struct Route;

/// A request that has passed its credential, its shape and its scope.
struct RouteCall {
    [[nodiscard]] Origin origin() const { return {credential.id, key}; }

    Context& api;
    const Route& route;
    std::string requestId;
    Credential credential;
    Json path;
    Json query;
    Json body;
    QString key; ///< The Idempotency-Key, if the route reads one.
    Bytes fingerprint;
    Duration wait{};                    ///< For the payment's outcome.
    QString resource;                   ///< The last id in the path, and after the commit the one that the effect gave.
    std::optional<std::string> ifMatch; ///< The header, on a PATCH.
    Json prepared; ///< An answer that `admit` has made ready, where it is not read from the ledger.
};

/// What a list is made from. It holds nothing of the engine's thread.
struct Search {
    Json query;
    QString parent; ///< The id in the path.
    Page page;
    std::optional<Address> mint; ///< Of the query's token.
};

enum class KeyUse {
    Ignored,
    Accepted,        ///< Remembered for 24 hours.
    AcceptedForEver, ///< Remembered for ever.
    Required,        ///< Likewise.
};

/// A route is a few plain functions. The router and the idempotency layer call them, in the order given here.
struct Route {
    std::string_view name;                     ///< The method and the pattern, as in the OpenAPI document.
    std::optional<Role> role = Role::ReadOnly; ///< Nothing: it needs no token.
    KeyUse keyUse = KeyUse::Ignored;
    int status = 200;

    /// The resource that this very request made under another key, if there is one.
    QString (*existing)(const RouteCall&) = nullptr;
    /// A route that writes has one of these two. `admit` may wait for the chain, and `act` is an effect by itself.
    Task<Effect> (*admit)(RouteCall&) = nullptr;
    QString (*act)(RouteCall&, Stores&) = nullptr;
    /// Where this is set, the answer waits until it holds.
    bool (*isSettled)(const RouteCall&) = nullptr;
    /// The `data` of the answer, from the ledger as it is now. A failed payment throws its error.
    Json (*show)(RouteCall&) = nullptr;

    /// In place of all the above: `data` that takes the network, a list, or an answer with no envelope.
    Task<Json> (*fetch)(RouteCall&) = nullptr;
    Listing<Json> (*list)(const Stores&, const Search&) = nullptr;
    const char* plural = nullptr; ///< The name of a list's rows. Without one, the list is flat.
    Task<Response> (*raw)(RouteCall&) = nullptr;
};

/// Works out a batch's chunks from the transactions that were signed since it was last read.
void catchUpWithBatch(Context& api, const QString& batch);

/// A route that changes only the ledger, and remembers a key for 24 hours if it is given one.
inline Route acceptingKey(std::string_view name, Role role, int status, QString (*act)(RouteCall&, Stores&),
                          Json (*show)(RouteCall&)) {
    return {.name = name, .role = role, .keyUse = KeyUse::Accepted, .status = status, .act = act, .show = show};
}

template <class Row, class Show>
Listing<Json> shown(const Listing<Row>& listing, Show show) {
    Listing<Json> result{.total = listing.total};
    for (const Row& row : listing.rows)
        result.rows.push_back(show(row));
    return result;
}

/// Refuses a PATCH whose If-Match names another version of its resource. Call it inside the commit.
void requireUnchanged(RouteCall& call);

/// The success envelope, under the route's status.
Response success(const RouteCall& call, Json data);

std::vector<Route> transferRoutes();
std::vector<Route> batchRoutes();
std::vector<Route> scheduleRoutes();
std::vector<Route> controlRoutes();
std::vector<Route> walletRoutes();
std::vector<Route> counterpartyRoutes();
std::vector<Route> subscriptionRoutes();
std::vector<Route> prepareRoutes();
std::vector<Route> screeningRoutes();
std::vector<Route> eventRoutes();
std::vector<Route> probeRoutes();
std::vector<Route> monitoringRoutes();

/// All of the above. Where two patterns fit a path, the earlier one is meant.
const std::vector<Route>& allRoutes();

} // namespace landfall::api
