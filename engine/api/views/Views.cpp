#include "engine/api/views/Views.h"

#include "engine/api/http/HttpError.h"
#include "engine/api/views/Documents.h"
#include "engine/domain/codes/BuildingCodes.h"
#include "engine/solana/ProgramErrors.h"

namespace landfall::api {
namespace {

std::string_view statusWord(PaymentStatus status, std::string_view paid) {
    return status == PaymentStatus::Paid ? paid : nameOf(status);
}

/// The one that paid, else the latest.
const TransactionRecord* decidingTransaction(const Standing& standing) {
    const auto& all = standing.transactions;
    const auto paid =
        std::ranges::find_if(all, [](const auto& each) { return each.settlement && each.settlement->paid(); });
    return paid != all.end() ? &*paid : all.empty() ? nullptr : &all.back();
}

Json signatureIn(const Standing& standing) {
    const TransactionRecord* transaction = decidingTransaction(standing);
    return transaction ? toJson(transaction->signature) : Json();
}

Json engineFacts(std::optional<IntentId> intent, const Standing& standing, bool quarantined) {
    const TransactionRecord* transaction = decidingTransaction(standing);
    return object(
        {{"intentId", intent},
         {"outcome", transaction && transaction->settlement ? toJson(transaction->settlement->outcome) : Json()},
         {"quarantined", quarantined},
         {"signatures", arrayOf(standing.transactions, [](const auto& each) { return toJson(each.signature); })}});
}

Code codeOfFailure(const Standing& standing) {
    if (codes::recipientDenied.matches(standing.error))
        return Code::DestinationDenied;
    const TransactionRecord* transaction = decidingTransaction(standing);
    const bool frozen =
        transaction && transaction->settlement &&
        parseTransactionError(transaction->settlement->error).customCode == programErrors::accountFrozen;
    return frozen ? Code::AccountFrozen : Code::TransactionFailed;
}

} // namespace

QString storedStatus(const QString& status, std::string_view paid) {
    return status == toText(paid) ? toText(nameOf(PaymentStatus::Paid)) : status;
}

Json showTransfer(const Stores& stores, const Transfer& transfer) {
    const Standing& standing = transfer.standing;
    const TransactionRecord* last = decidingTransaction(standing);
    const bool landed = last && last->settlement && last->settlement->outcome == Outcome::Landed;
    const bool isChunk = !transfer.batch.isEmpty();
    Json shown = resource(stores, transfer.id, transfer.createdAt, standing.updatedAt);
    addMembers(shown, {{"custodyWalletId", transfer.wallet},
                       {"providerWalletId", transfer.wallet},
                       {"type", isChunk ? "transfer_batch" : "transfer"},
                       {"direction", "outbound"},
                       {"status", statusWord(standing.status, paidTransfer)},
                       {"signature", signatureIn(standing)},
                       {"serializedTx", nullptr},
                       {"slot", landed ? last->settlement->slot : std::nullopt},
                       {"blockTime", landed ? last->settlement->blockTime : std::nullopt},
                       {"fee", landed ? toJson(last->fee.value) : Json()},
                       {"error", standing.error},
                       {"source", transfer.source},
                       {"token", transfer.mint},
                       {"amount", transfer.amount},
                       {"rampsMemo", Json::object()},
                       {"landfall", engineFacts(isChunk ? std::nullopt : std::optional(transfer.intent), standing,
                                                stores.ledger.quarantines.holds(transfer.source))}});
    if (!transfer.origin.credential.isEmpty())
        shown["initiatedBy"] = object({{"type", "api_key"}, {"id", transfer.origin.credential}});
    if (transfer.isUnmatched)
        shown["landfall"]["unmatched"] = true;
    if (standing.status == PaymentStatus::Paid && !isChunk && transfer.rent)
        shown["landfall"]["rent"] = transfer.rent->value;
    if (!transfer.externalId.isEmpty())
        shown["landfall"]["externalId"] = toJson(transfer.externalId);
    if (!transfer.onChainMemo.isEmpty())
        shown["landfall"]["onChainMemo"] = toJson(transfer.onChainMemo);
    if (transfer.notAfter)
        shown["landfall"]["notAfter"] = toJson(transfer.notAfter);
    if (transfer.destination)
        shown["destination"] = toJson(transfer.destination);
    if (!transfer.counterparty.isEmpty())
        shown["counterpartyId"] = toJson(transfer.counterparty);
    if (!transfer.memo.isEmpty())
        shown["memo"] = toJson(transfer.memo);
    return shown;
}

Json showOutcome(const Stores& stores, const Transfer& transfer) {
    if (transfer.standing.status == PaymentStatus::Failed)
        throw HttpError(codeOfFailure(transfer.standing),
                        "The transfer failed, and paid nothing: " +
                            wordsFor(transfer.standing.error, Audience::Program),
                        {{"transferId", transfer.id}, {"status", "failed"}});
    if (transfer.heldBy)
        throw awaitingApproval(*transfer.heldBy, {{"transferId", transfer.id}});
    return showTransfer(stores, transfer);
}

HttpError awaitingApproval(ApprovalId request, HttpError::Details details) {
    details["approvalRequestId"] = approvalRequestPrefix + toText(request);
    return {Code::SigningPending,
            "It is stored, and waits for an approval. Follow it by GET, and do not send it again under a new key.",
            details};
}

Json showBatch(const Stores& stores, const Batch& batch) {
    Json shown = resource(stores, batch.id, batch.createdAt, batch.updatedAt);
    shown.update(object({{"externalId", batch.externalId},
                         {"sourceCustodyWalletId", batch.wallet},
                         {"sourceProviderWalletId", batch.wallet},
                         {"sourceAddress", batch.source},
                         {"token", batch.mint},
                         {"status", batch.status},
                         {"totalAmount", batch.total},
                         {"recipientCount", batch.recipients},
                         {"transactionCount", batch.chunks}}));
    return shown;
}

Json showRecipient(const Stores& stores, const Batch& batch, const Recipient& recipient) {
    const Payment& payment = recipient.intent.payment;
    const Standing& standing = recipient.standing;
    return object(
        {{"id", recipient.id},
         {"batchId", batch.id},
         {"transferId", recipient.transfer},
         {"externalId", recipient.externalId},
         {"counterpartyId", recipient.counterparty},
         {"counterpartyAccountId", recipient.account},
         {"destination", payment.recipient},
         {"amount", formatAmount(payment.amount, payment.asset.decimals())},
         {"status", statusWord(standing.status, paidPart)},
         {"error", standing.error},
         {"createdAt", batch.createdAt},
         {"updatedAt", standing.updatedAt},
         {"landfall", engineFacts(recipient.intent.id, standing, stores.ledger.quarantines.holds(batch.source))}});
}

Json showSchedule(const Stores& stores, const Schedule& schedule) {
    const ScheduleTerms& terms = schedule.terms;
    Json shown = resource(stores, schedule.id, schedule.createdAt, schedule.updatedAt);
    shown.update(object({{"sourceCustodyWalletId", terms.wallet},
                         {"sourceProviderWalletId", terms.wallet},
                         {"sourceAddress", stores.wallets.find(terms.wallet)->address},
                         {"counterpartyId", terms.counterparty},
                         {"counterpartyAccountId", terms.account},
                         {"destinationAddress", terms.destination},
                         {"destinationTokenAccount", schedule.tokenAccount},
                         {"token", terms.mint},
                         {"amount", terms.amount},
                         {"periodHours", terms.periodHours},
                         {"firstCollectionAt", schedule.firstAt},
                         {"nextCollectionDueAt", schedule.nextDue()},
                         {"planId", schedule.plan},
                         {"subscriptionId", schedule.subscription},
                         {"status", schedule.status},
                         {"metadataUri", schedule.metadataUri}}));
    if (terms.dayOfMonth)
        shown["landfall"]["dayOfMonth"] = *terms.dayOfMonth;
    for (const char* onChainOnly : {"createdBy", "planPda", "planCreatedAt", "planCreationSignature", "subscriptionPda",
                                    "subscriptionAuthorityAddress", "authorizationSignature"})
        shown[onChainOnly] = nullptr;
    return shown;
}

Json showCollection(const Stores& stores, const Collection& collection) {
    const auto transfer = stores.transfers.find(collection.transfer);
    const Standing standing = transfer ? transfer->standing : Standing{.updatedAt = collection.createdAt};
    const PaymentStatus status = collection.status.value_or(standing.status);
    Json shown = resource(stores, collection.id, collection.createdAt, standing.updatedAt);
    shown.update(
        object({{"subscriptionId", stores.schedules.find(collection.schedule)->subscription},
                {"transferId", collection.transfer},
                {"token", collection.mint},
                {"amount", collection.amount},
                {"dueAt", collection.dueAt},
                {"attemptedAt", status == PaymentStatus::Skipped ? Json() : toJson(collection.createdAt)},
                {"status", statusWord(status, paidPart)},
                {"signature", signatureIn(standing)},
                {"error", collection.status ? collection.error : standing.error},
                {"metadata", object({{"recurringPaymentId", collection.schedule}, {"period", collection.period}})},
                {"landfall", engineFacts(transfer ? std::optional(transfer->intent) : std::nullopt, standing,
                                         transfer && stores.ledger.quarantines.holds(transfer->source))}}));
    return shown;
}

} // namespace landfall::api
