#include "engine/api/Admission.h"
#include "engine/api/Route.h"
#include "engine/api/Views.h"

namespace landfall::api {
namespace {

QString storeTransfer(const ApiCall& call, const Order& order, Payment payment) {
    Context& api = call.api;
    const Timestamp now = api.now();
    Transfer transfer{.id = newId("xfr_", now),
                      .wallet = order.wallet,
                      .origin = call.origin(),
                      .destination = payment.recipient,
                      .mint = order.mint,
                      .amount = order.payees.front().amount,
                      .memo = textOf(call.body, "memo"),
                      .createdAt = now};
    payment.reference = transfer.id;
    transfer.intent = queue(api, order, {std::move(payment)}, transfer.origin).front();
    api.stores.transfers.add(transfer);
    return transfer.id;
}

Task<Effect> admitTransfer(ApiCall& call) {
    Order order{textOf(call.body, "sourceCustodyWalletId"), mintOf(call.api, textOf(call.body, "token"))};
    order.payees.push_back(Payee{addressOf(call.body, "destination"), textOf(call.body, "amount")});
    const Plan plan = co_await admit(call.api, order);
    Effect effect = [&call, order, payment = plan.payment(0)] { return storeTransfer(call, order, payment); };
    co_return ifStillFunded(call.api, plan, effect);
}

Transfer transferIn(const ApiCall& call) {
    return call.api.stores.transfers.find(call.resource).value();
}

bool isTransferFinal(const ApiCall& call) {
    return transferIn(call).standing.isFinal();
}

Json showNewTransfer(ApiCall& call) {
    return object({{"transfer", showOutcome(call.api.stores, transferIn(call))}});
}

Json getTransfer(ApiCall& call) {
    call.api.stores.batches.recordChunks(transferIn(call).batch);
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
            {.name = "GET /v1/payments/transfers/{transferId}", .show = getTransfer},
            {.name = "GET /v1/payments/transfers", .list = listTransfers}};
}

} // namespace landfall::api
