#include "engine/api/payments/Admission.h"

#include "engine/api/views/Documents.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

/// With no new orders to go by, trouble with admission is forgotten after this long.
constexpr Duration troubleLasts = 30s;

Wallet requireActive(const std::optional<Wallet>& wallet) {
    if (!wallet || !wallet->active)
        throw HttpError(Code::NotFound, "There is no such active wallet. GET /v1/wallets lists them.");
    return *wallet;
}

} // namespace

void requireServing(const Context& api) {
    if (api.stage != Stage::Serving)
        throw HttpError(Code::Unavailable, "The server is stopping. Send the same request once it is back.");
}

Address mintOf(const Context& api, const QString& token) {
    if (const auto symbol = api.options.symbols.find(token); symbol != api.options.symbols.end())
        return symbol->second;
    if (const auto mint = Address::fromText(token))
        return *mint;
    throw HttpError(Code::BadRequest, fill("The token \"%1\" is not known here. Give its mint.", printable(token)));
}

Wallet activeWallet(const Context& api, const QString& id) {
    return requireActive(api.stores.wallets.find(id));
}

SavedAccount activeAccount(const Context& api, const QString& id) {
    const Json account = activeDocument(api.stores, DocumentKind::Account, id);
    const QString counterparty = textOf(account, "counterpartyId");
    activeDocument(api.stores, DocumentKind::Counterparty, counterparty);
    return {counterparty, addressOf(account.at("details"), "address")};
}

Order orderFrom(const Context& api, const QString& wallet, const Address& mint) {
    Order order{.payer = activeWallet(api, wallet).address, .mint = mint, .allowOffCurve = api.options.allowOffCurve};
    if (!api.options.pack)
        order.packing = Packing{.maxIntents = 1};
    return order;
}

Order orderOf(const Context& api, const ScheduleTerms& terms) {
    Order order = orderFrom(api, terms.wallet, terms.mint);
    order.payments.push_back({terms.destination, terms.amount});
    return order;
}

Task<OrderPlan> admit(Context& api, Order order) {
    const Task<OrderPlan> planning = api.service.plan(std::move(order));
    try {
        OrderPlan plan = co_await planning;
        api.turnedAwayAt.reset();
        co_return plan;
    } catch (const NoAnswer& silence) {
        if (!isTurningAway(api))
            api.options.warn(codes::admissionFailing(silence.reason()));
        api.turnedAwayAt = api.clock.now();
        if (api.engine.status().throttled)
            throw HttpError(Code::RateLimited,
                            "The endpoints' rate limit is used up. Send the same request again shortly.");
        throw;
    }
}

bool isTurningAway(const Context& api) {
    return api.turnedAwayAt && api.clock.now() < *api.turnedAwayAt + troubleLasts;
}

std::vector<IntentId> queue(Stores& stores, const OrderPlan& plan, const Origin& origin) {
    requireActive(stores.wallets.find(plan.order.payer));
    const bool isScheduler = origin.credential.isEmpty();
    const Act act = isScheduler ? Act{.actor = "scheduler"} : Act{origin.credential, "Idempotency-Key " + origin.key};
    return stores.commit().store(plan, act);
}

} // namespace landfall::api
