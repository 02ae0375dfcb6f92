#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Route.h"
#include "engine/api/views/Views.h"

namespace landfall::api {
namespace {

QString storeTransfer(const RouteCall& call, Stores& stores, OrderPlan& plan) {
    const OrderedPayment& ordered = plan.order.payments.front();
    const Timestamp now = call.api.now();
    Transfer transfer{.id = stores.commit().newId("xfr_", now),
                      .wallet = textOf(call.body, "sourceCustodyWalletId"),
                      .origin = call.origin(),
                      .destination = ordered.recipient,
                      .mint = plan.order.mint,
                      .amount = ordered.amount,
                      .memo = textOf(call.body, "memo"),
                      .createdAt = now,
                      .externalId = textOf(memberOf(call.body, "landfall"), "externalId")};
    plan.payments.front().reference = transfer.externalId.isEmpty() ? transfer.id : transfer.externalId;
    transfer.intent = queue(stores, plan, transfer.origin).front();
    stores.transfers.add(transfer);
    return transfer.id;
}

Order orderOfTransfer(const RouteCall& call) {
    const Json& body = call.body;
    Order order = orderFrom(call.api, textOf(body, "sourceCustodyWalletId"), mintOf(call.api, textOf(body, "token")));
    order.token = call.credential.name;
    order.identity = {toText(call.route.name), call.key};
    const Json& extras = memberOf(body, "landfall");
    order.payments.push_back({.recipient = addressOf(body, "destination"),
                              .amount = textOf(body, "amount"),
                              .memo = textOf(extras, "onChainMemo"),
                              .notAfter = timeOf(extras, "notAfter")});
    if (const auto level = fromName<FeeLevel>(textOf(extras, "priorityFee").toStdString()))
        order.packing = Packing{.maxIntents = 1, .feeLevel = *level};
    return order;
}

Task<Effect> admitTransfer(RouteCall& call) {
    const Task<OrderPlan> planning = admit(call.api, orderOfTransfer(call));
    OrderPlan plan = co_await planning;
    Effect effect = [&call, plan = std::move(plan)](Stores& stores) mutable {
        return storeTransfer(call, stores, plan);
    };
    co_return effect;
}

Transfer transferIn(const RouteCall& call) {
    return call.api.stores.transfers.find(call.resource).value();
}

QString cancelTransfer(RouteCall& call, Stores& stores) {
    const Transfer transfer = transferIn(call);
    // Only a period's transfer has a counterparty and no batch.
    if (!transfer.batch.isEmpty() || !transfer.counterparty.isEmpty())
        throw HttpError(Code::Conflict, "This transfer is part of a batch or of a recurring payment.");
    stores.commit().withdraw(transfer.intent, call.credential.id);
    return transfer.id;
}

bool isTransferFinal(const RouteCall& call) {
    const Transfer transfer = transferIn(call);
    return transfer.standing.isFinal() || transfer.heldBy;
}

Json showNewTransfer(RouteCall& call) {
    return object({{"transfer", showOutcome(call.api.stores, transferIn(call))}});
}

Json getTransfer(RouteCall& call) {
    catchUpWithBatch(call.api, transferIn(call).batch);
    return object({{"transfer", showTransfer(call.api.stores, transferIn(call))}});
}

Listing<Json> listTransfers(const Stores& stores, const Search& search) {
    const Json& query = search.query;
    const QStringList types = textsOf(query, "type");
    const bool singles = types.isEmpty() || types.contains("transfer");
    const bool chunks = types.isEmpty() || types.contains("transfer_batch");
    const bool rampsOnly = textOf(query, "category") == "ramp" || query.contains("provider") ||
                           query.contains("providerReference") || !(singles || chunks);
    if (rampsOnly || textOf(query, "direction") == "inbound")
        return {};
    TransferFilter filter{.wallet = textOf(query, "custodyWalletId"),
                          .mint = search.mint,
                          .chunks = singles && chunks ? std::nullopt : std::optional(chunks),
                          .counterparty = textOf(query, "counterpartyId"),
                          .externalId = textOf(query, "externalId"),
                          .outcome = textOf(query, "outcome"),
                          .search = textOf(query, "search"),
                          .from = timeOf(query, "from"),
                          .to = timeOf(query, "to"),
                          .order = fromName<TransferOrder>(query.at("sortBy").get<std::string>()).value(),
                          .ascending = textOf(query, "sortDirection") == "asc"};
    for (const QString& status : textsOf(query, "status"))
        filter.statuses << storedStatus(status, paidTransfer);
    return shown(stores.transfers.list(filter, search.page),
                 [&](const Transfer& transfer) { return showTransfer(stores, transfer); });
}

} // namespace

std::vector<Route> transferRoutes() {
    return {{.name = "POST /v1/payments/transfers",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .admit = admitTransfer,
             .isSettled = isTransferFinal,
             .show = showNewTransfer},
            acceptingKey("POST /v1/payments/transfers/{transferId}/cancel", Role::Developer, 200, cancelTransfer,
                         getTransfer),
            {.name = "GET /v1/payments/transfers/{transferId}", .show = getTransfer},
            {.name = "GET /v1/payments/transfers", .list = listTransfers}};
}

} // namespace landfall::api
