#include "engine/api/Admission.h"
#include "engine/api/Route.h"
#include "engine/api/Views.h"

namespace landfall::api {
namespace {

struct BatchDraft {
    Order order;
    std::vector<Recipient> recipients; ///< In the order of the payees.
};

BatchDraft draftOf(const ApiCall& call) {
    const Json& options = call.body.at("options");
    BatchDraft draft{{.wallet = textOf(call.body, "sourceCustodyWalletId"),
                      .mint = mintOf(call.api, textOf(call.body, "token")),
                      .packing = {options.at("maxRecipientsPerTransaction"),
                                  fromName<FeeLevel>(options.at("priorityFee").get<std::string>()).value(),
                                  options.at("preflight")}}};
    for (const Json& each : call.body.at("recipients")) {
        const QString id = textOf(each, "counterpartyAccountId");
        const SavedAccount account = activeAccount(call.api, id);
        draft.order.payees.push_back({account.address, textOf(each, "amount")});
        draft.recipients.push_back(
            {.externalId = textOf(each, "externalId"), .counterparty = account.counterparty, .account = id});
    }
    return draft;
}

std::vector<Payment> paymentsOf(const Plan& plan) {
    std::vector<Payment> payments;
    payments.reserve(plan.rows.size());
    for (std::size_t row = 0; row < plan.rows.size(); ++row)
        payments.push_back(plan.payment(row));
    return payments;
}

QString existingBatch(const ApiCall& call) {
    const auto batch =
        call.api.stores.batches.findRun(textOf(call.body, "sourceCustodyWalletId"), textOf(call.body, "externalId"));
    if (batch && (batch->origin.credential != call.credential.id || batch->fingerprint != call.fingerprint))
        throw ApiError(Code::RunExists,
                       "This wallet has a batch with this externalId already, from another request or credential.",
                       {{"batchId", batch->id}, {"externalId", batch->externalId}});
    return batch ? batch->id : QString();
}

QString storeBatch(const ApiCall& call, BatchDraft draft, std::vector<Payment> payments) {
    const Timestamp now = call.api.now();
    Total total;
    for (std::size_t i = 0; i < payments.size(); ++i) {
        payments[i].reference = draft.recipients[i].id = newId("xrec_", now);
        total += payments[i].amount;
    }
    const Batch batch{.id = newId("xbatch_", now),
                      .wallet = draft.order.wallet,
                      .externalId = textOf(call.body, "externalId"),
                      .origin = call.origin(),
                      .fingerprint = call.fingerprint,
                      .mint = draft.order.mint,
                      .total = toText(formatAmount(total, payments.front().asset.decimals())),
                      .createdAt = now};
    const auto intents = queue(call.api, draft.order, std::move(payments), batch.origin);
    for (std::size_t i = 0; i < intents.size(); ++i)
        draft.recipients[i].intent.id = intents[i];
    call.api.stores.batches.add(batch, draft.recipients);
    return batch.id;
}

Task<Effect> admitBatch(ApiCall& call) {
    const BatchDraft draft = draftOf(call);
    const Plan plan = co_await admit(call.api, draft.order);
    Effect effect = [&call, draft, payments = paymentsOf(plan)] { return storeBatch(call, draft, payments); };
    co_return ifStillFunded(call.api, plan, effect);
}

ApiError nothingToRetry() {
    return {Code::Conflict, "No recipient of this batch has failed."};
}

BatchDraft failedPartOf(const ApiCall& call) {
    const Context& api = call.api;
    const Batch batch = api.stores.batches.find(call.resource).value();
    BatchDraft draft{{batch.wallet, batch.mint}};
    for (const Recipient& recipient : api.stores.batches.recipientsOf(batch.id)) {
        const Payment& payment = recipient.intent.payment;
        if (recipient.intent.state != IntentState::Failed) // What a person has cancelled stays so.
            continue;
        if (activeAccount(api, recipient.account).address != payment.recipient)
            throw ApiError(Code::Conflict, "An account's address has changed since. Pay it in a new batch.",
                           {{"counterpartyAccountId", recipient.account}});
        draft.order.packing = api.ledger.intents.packing(*payment.packing);
        draft.order.payees.push_back(
            {payment.recipient, toText(formatAmount(payment.amount, payment.asset.decimals()))});
        draft.recipients.push_back(recipient);
    }
    if (draft.recipients.empty())
        throw nothingToRetry();
    return draft;
}

QString storeRetry(const ApiCall& call, const BatchDraft& draft, const std::vector<Payment>& payments) {
    BatchStore& batches = call.api.stores.batches;
    batches.recordChunks(call.resource);
    bool any = false;
    for (std::size_t i = 0; i < payments.size(); ++i) {
        const Intent& seen = draft.recipients[i].intent;
        if (call.api.ledger.intents.find(seen.id)->version != seen.version)
            continue; // Another retry came first.
        batches.reopen(call.resource, seen);
        requeue(call.api, draft.order, seen, payments[i], call.origin());
        any = true;
    }
    if (!any)
        throw nothingToRetry();
    return call.resource;
}

Task<Effect> admitRetry(ApiCall& call) {
    const BatchDraft draft = failedPartOf(call);
    const Plan plan = co_await admit(call.api, draft.order);
    Effect effect = [&call, draft, payments = paymentsOf(plan)] { return storeRetry(call, draft, payments); };
    co_return ifStillFunded(call.api, plan, effect);
}

bool isBatchUnderWay(const ApiCall& call) {
    return !call.api.stores.batches.hasPendingRecipients(call.resource);
}

Json getBatch(ApiCall& call) {
    Stores& stores = call.api.stores;
    stores.batches.recordChunks(call.resource);
    const Batch batch = stores.batches.find(call.resource).value();
    return object({{"batch", showBatch(stores, batch)},
                   {"recipients", arrayOf(stores.batches.recipientsOf(batch.id),
                                          [&](const Recipient& each) { return showRecipient(stores, batch, each); })},
                   {"transfers", arrayOf(stores.transfers.chunksOf(batch.id),
                                         [&](const Transfer& each) { return showTransfer(stores, each); })}});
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

Task<Json> estimateBatch(ApiCall& call) {
    const BatchDraft draft = draftOf(call);
    try {
        const Plan plan = co_await price(call.api, draft.order);
        co_return showEstimate(plan);
    } catch (const ApiError& error) {
        throw error.code == Code::RpcError ? ApiError(Code::NoEstimate, error.reason()) : error;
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
             .show = getBatch},
            {.name = "POST /v1/payments/transfer-batches/{batchId}/retry",
             .role = Role::Developer,
             .keyUse = KeyUse::Required,
             .admit = admitRetry,
             .isSettled = isBatchUnderWay,
             .show = getBatch},
            {.name = "POST /v1/payments/transfer-batches/estimate", .fetch = estimateBatch},
            {.name = "GET /v1/payments/transfer-batches/{batchId}", .show = getBatch},
            {.name = "GET /v1/payments/transfer-batches", .list = listBatches}};
}

} // namespace landfall::api
