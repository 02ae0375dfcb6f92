#pragma once

#include "engine/api/Context.h"

// From a request's ids and symbols to an order for the service. Each throws an HttpError.

namespace landfall::api {

void requireServing(const Context& api);
Address mintOf(const Context& api, const QString& token);
Wallet activeWallet(const Context& api, const QString& id);

/// An active account of an active counterparty.
struct SavedAccount {
    QString counterparty;
    Address address;
};
SavedAccount activeAccount(const Context& api, const QString& id);

/// With no payments yet. Each travels alone, unless the server packs.
Order orderFrom(const Context& api, const QString& wallet, const Address& mint);
/// One period, with no identity.
Order orderOf(const Context& api, const ScheduleTerms& terms);

/// `OrderService::plan`. Where a rate limit is why it took too long, the client is asked to slow down.
Task<OrderPlan> admit(Context& api, Order order);
/// Whether the latest orders found no endpoint in time.
[[nodiscard]] bool isTurningAway(const Context& api);

/// Stores the plan's payments, unless their wallet was deleted meanwhile. Gives each one's intent.
std::vector<IntentId> queue(Stores& stores, const OrderPlan& plan, const Origin& origin);

} // namespace landfall::api
