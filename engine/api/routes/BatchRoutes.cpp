#include "engine/api/payments/Admission.h"
#include "engine/api/routing/Route.h"
#include "engine/api/views/Views.h"

namespace landfall::api {
namespace {

struct BatchDraft {
    Order order;
    std::vector<Recipient> recipients; ///< In the order of the payments.
};

/// A plain address stands as an account with no counterparty.
SavedAccount payeeOf(const Context& api, const Json& recipient) {
    const Json& extras = memberOf(recipient, "landfall");
    const bool isPlain = extras.contains("destination");
    if (isPlain == recipient.contains("counterpartyAccountId") || (isPlain && recipient.contains("counterpartyId")))
        throw HttpError(Code::BadRequest, "Each recipient needs either a saved account or landfall.destination.",
                        {{"field", "body.recipients"}});
    if (isPlain)
        return {{}, addressOf(extras, "destination")};
    return activeAccount(api, textOf(recipient, "counterpartyAccountId"));
}

BatchDraft draftOf(const RouteCall& call) {
    const Json& body = call.body;
    const Json& options = body.at("options");
    BatchDraft draft{
        orderFrom(call.api, textOf(body, "sourceCustodyWalletId"), mintOf(call.api, textOf(body, "token")))};
    draft.order.token = call.credential.name;
    draft.order.isList = true;
    draft.order.packing =
        Packing{options.at("maxRecipientsPerTransaction"),
                fromName<FeeLevel>(options.at("priorityFee").get<std::string>()).value(), options.at("preflight")};
    for (const Json& each : body.at("recipients")) {
        const QString id = textOf(each, "counterpartyAccountId");
        const QString externalId = textOf(each, "externalId");
        const SavedAccount account = payeeOf(call.api, each);
        draft.order.payments.push_back(
            {account.address, textOf(each, "amount"), externalId, textOf(memberOf(each, "landfall"), "onChainMemo")});
        draft.recipients.push_back({.externalId = externalId, .counterparty = account.counterparty, .account = id});
    }
    return draft;
}

QString existingBatch(const RouteCall& call) {
    const auto batch =
        call.api.stores.batches.findRun(textOf(call.body, "sourceCustodyWalletId"), textOf(call.body, "externalId"));
    if (batch && (batch->origin.credential != call.credential.id || batch->fingerprint != call.fingerprint))
        throw HttpError(Code::RunExists,
                        "This wallet has a batch with this externalId already, from another request or credential.",
                        {{"batchId", batch->id}, {"externalId", batch->externalId}});
    return batch ? batch->id : QString();
}

QString storeBatch(const RouteCall& call, Stores& stores, std::vector<Recipient> recipients, OrderPlan plan) {
    std::vector<Payment>& payments = plan.payments;
    const Timestamp now = call.api.now();
    Total total;
    for (std::size_t i = 0; i < payments.size(); ++i) {
        recipients[i].id = stores.commit().newId("xrec_", now);
        payments[i].reference = recipients[i].id;
        total += payments[i].amount;
    }
    const Batch batch{.id = stores.commit().newId("xbatch_", now),
                      .wallet = textOf(call.body, "sourceCustodyWalletId"),
                      .externalId = textOf(call.body, "externalId"),
                      .origin = call.origin(),
                      .fingerprint = call.fingerprint,
                      .mint = plan.order.mint,
                      .total = toText(formatAmount(total, payments.front().asset.decimals())),
                      .createdAt = now};
    const auto intents = queue(stores, plan, batch.origin);
    for (std::size_t i = 0; i < intents.size(); ++i)
        recipients[i].intent.id = intents[i];
    stores.batches.add(batch, recipients);
    return batch.id;
}

Task<Effect> admitBatch(RouteCall& call) {
    BatchDraft draft = draftOf(call);
    // The wallet goes by its address, since a restored ledger may give it another id.
    draft.order.identity << "batch" << toText(draft.order.payer) << textOf(call.body, "externalId");
    const OrderPlan plan = co_await admit(call.api, draft.order);
    Effect effect = [&call, recipients = draft.recipients, plan](Stores& stores) {
        return storeBatch(call, stores, recipients, plan);
    };
    co_return effect;
}

Order failedPartOf(const RouteCall& call) {
    const Context& api = call.api;
    const Batch batch = api.stores.batches.find(call.resource).value();
    Order order = orderFrom(api, batch.wallet, batch.mint);
    for (const Recipient& recipient : api.stores.batches.recipientsOf(batch.id)) {
        const Payment& payment = recipient.intent.payment;
        if (recipient.intent.state != IntentState::Failed) // What a person has cancelled stays so.
            continue;
        if (!recipient.account.isEmpty() && activeAccount(api, recipient.account).address != payment.recipient)
            throw HttpError(Code::Conflict, "An account's address has changed since. Pay it in a new batch.",
                            {{"counterpartyAccountId", recipient.account}});
        order.packing = api.ledger.intents.packing(payment.packing.value());
        order.payments.push_back({.recipient = payment.recipient,
                                  .amount = toText(formatAmount(payment.amount, payment.asset.decimals())),
                                  .memo = payment.memo,
                                  .failed = recipient.intent});
    }
    if (order.payments.empty())
        throw HttpError(Code::Conflict, "No recipient of this batch has failed.");
    return order;
}

QString storeRetry(const RouteCall& call, Stores& stores, const OrderPlan& plan) {
    stores.batches.recordChunks(call.resource);
    for (const OrderedPayment& payment : plan.order.payments)
        stores.batches.reopen(call.resource, payment.failed.value());
    queue(stores, plan, call.origin());
    return call.resource;
}

Task<Effect> admitRetry(RouteCall& call) {
    const Order order = failedPartOf(call);
    const OrderPlan plan = co_await admit(call.api, order);
    Effect effect = [&call, plan](Stores& stores) { return storeRetry(call, stores, plan); };
    co_return effect;
}

bool isBatchUnderWay(const RouteCall& call) {
    const BatchStore& batches = call.api.stores.batches;
    return !batches.hasPendingRecipients(call.resource) || batches.requestThatHolds(call.resource);
}

Json getBatch(RouteCall& call) {
    const Stores& stores = call.api.stores;
    catchUpWithBatch(call.api, call.resource);
    const Batch batch = stores.batches.find(call.resource).value();
    return object({{"batch", showBatch(stores, batch)},
                   {"recipients", arrayOf(stores.batches.recipientsOf(batch.id),
                                          [&](const Recipient& each) { return showRecipient(stores, batch, each); })},
                   {"transfers", arrayOf(stores.transfers.chunksOf(batch.id),
                                         [&](const Transfer& each) { return showTransfer(stores, each); })}});
}

Json showQueuedBatch(RouteCall& call) {
    if (const auto request = call.api.stores.batches.requestThatHolds(call.resource))
        throw awaitingApproval(*request, {{"batchId", call.resource}});
    return getBatch(call);
}

Json showEstimate(const Plan& plan) {
    const Total signatures(__uint128_t{signatureFee.value} * static_cast<std::uint64_t>(plan.transactions));
    const Json fees = object({{"networkFeeLamports", formatAmount(signatures, 0)},
                              {"priorityFeeLamports", formatAmount(plan.fees - signatures, 0)},
                              {"tokenAccountRentLamports", formatAmount(plan.rent, 0)},
                              {"sponsored", false}});
    return object({{"estimate", object({{"recipientCount", plan.rows.size()},
                                        {"transactionCount", plan.transactions},
                                        {"estimatedFees", fees}})}});
}

Task<Json> estimateBatch(RouteCall& call) {
    const BatchDraft draft = draftOf(call);
    try {
        const OrderPlan plan = co_await call.api.service.price(draft.order);
        co_return showEstimate(plan.toSend);
    } catch (const NoAnswer& silence) {
        throw HttpError(Code::NoEstimate, silence.reason());
    }
}

Listing<Json> listBatches(const Stores& stores, const Search& search) {
    const BatchFilter filter{textOf(search.query, "sourceCustodyWalletId"), search.mint, textOf(search.query, "status"),
                             textOf(search.query, "externalId")};
    return shown(stores.batches.list(filter, search.page),
                 [&](const Batch& batch) { return showBatch(stores, batch); });
}

} // namespace

std::vector<Route> batchRoutes() {
    return {{.name = "POST /v1/payments/transfer-batches",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .existing = existingBatch,
             .admit = admitBatch,
             .isSettled = isBatchUnderWay,
             .show = showQueuedBatch},
            {.name = "POST /v1/payments/transfer-batches/{batchId}/retry",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .admit = admitRetry,
             .isSettled = isBatchUnderWay,
             .show = showQueuedBatch},
            {.name = "POST /v1/payments/transfer-batches/estimate", .fetch = estimateBatch},
            {.name = "GET /v1/payments/transfer-batches/{batchId}", .show = getBatch},
            {.name = "GET /v1/payments/transfer-batches", .list = listBatches}};
}

} // namespace landfall::api
