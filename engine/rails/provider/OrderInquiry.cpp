#include "engine/rails/provider/OrderInquiry.h"

#include "engine/domain/codes/ProviderCodes.h"
#include "engine/ledger/Costs.h"
#include "engine/rails/provider/OrderRules.h"

#include <algorithm>

namespace landfall {
namespace {

constexpr std::size_t transactionsReadAtOnce = 16;

bool isSameMoney(const Payment& one, const Payment& other) {
    return one.recipient == other.recipient && one.asset == other.asset && one.amount == other.amount;
}

/// How many equal payments the transaction has been credited with, apart from this one.
std::int64_t creditsBeside(const Ledger& ledger, const OrderInquiry& inquiry,
                           std::span<const OrderInquiry* const> beside) {
    const Signature signature = inquiry.signature().value();
    std::int64_t credits = std::ranges::count_if(beside, [&](const OrderInquiry* other) {
        return other->signature() == signature && isSameMoney(other->payment, inquiry.payment);
    });
    std::vector<TransactionRecord> records = ledger.transactions.ordersPaidBy(signature);
    if (const auto own = ledger.transactions.find(signature))
        records.push_back(*own);
    for (const TransactionRecord& record : records) {
        if (record.id == inquiry.order.id)
            continue;
        credits += std::ranges::count_if(ledger.intents.carriedBy(record.id), [&](const Intent& intent) {
            return isSameMoney(intent.payment, inquiry.payment);
        });
    }
    return credits;
}

Finding findingOfLanded(const Ledger& ledger, const OrderInquiry& inquiry,
                        std::span<const OrderInquiry* const> beside) {
    const Signature signature = inquiry.signature().value();
    const std::optional<ChainTransaction>& onChain = inquiry.chain.transaction;
    if (!onChain)
        return {.said = {codes::orderTransactionUnread(signature)}};
    const std::int64_t transfers = transfersThatPay(onChain->bytes, inquiry.order.payer, inquiry.payment);
    if (transfers == 0)
        return {.said = {codes::orderPaidOtherwise(signature)}};
    if (transfers <= creditsBeside(ledger, inquiry, beside))
        return {.said = {codes::orderSignatureTaken(signature)}};
    Settlement paid = *inquiry.chain.landed;
    paid.onChain = signature;
    paid.blockTime = onChain->status.blockTime;
    return {.proof = paid};
}

Task<> readLanded(Connection& connection, OrderInquiry& inquiry) {
    Lookup& lookup = inquiry.chain;
    if (!lookup.landed || !lookup.landed->paid() || lookup.transaction)
        co_return;
    Lookup read;
    co_await readResult(connection, *inquiry.signature(), *lookup.landed->slot, read);
    lookup.transaction = std::move(read.transaction);
}

} // namespace

OrderInquiry::OrderInquiry(const Ledger& ledger, TransactionRecord record)
    : order(std::move(record)), payment(ledger.intents.carriedBy(order.id).at(0).payment) {}

void OrderInquiry::take(const ProviderTransfer& given) {
    if (!isTransferOf(given, clientId(), payment)) {
        transfer.reset();
        providerSaid = codes::transferDiffers(printable(given.id));
        return;
    }
    if (given.signature != signature())
        chain = {};
    transfer = given;
    const ReasonCode<1>& word =
        given.progress == TransferProgress::Done ? codes::transferDone : codes::transferUnderWay;
    providerSaid = given.progress == TransferProgress::Failed
                       ? codes::transferFailed(printable(given.id), printable(given.error))
                       : word(printable(given.id));
}

Task<ProviderReply> askProvider(ProviderClient& client, OrderInquiry& inquiry) {
    const QString id = inquiry.transfer ? inquiry.transfer->id : inquiry.order.transferId;
    const Task<ProviderReply> asking = id.isEmpty() ? client.search(inquiry.clientId(), 1) : client.transfer(id);
    ProviderReply reply = co_await asking;
    inquiry.providerAnswered = reply.kind == ReplyKind::Success;
    // A search for the first try also finds the tenth.
    std::erase_if(reply.transfers,
                  [&](const ProviderTransfer& each) { return id.isEmpty() && each.clientId != inquiry.clientId(); });
    // Where a key has made several transfers, one that failed says nothing of the others.
    std::ranges::stable_partition(
        reply.transfers, [](const ProviderTransfer& each) { return each.progress != TransferProgress::Failed; });
    if (inquiry.providerAnswered && !reply.transfers.empty())
        inquiry.take(reply.transfers.front());
    else if (!inquiry.transfer)
        inquiry.providerSaid = inquiry.providerAnswered ? codes::orderNotListed(client.label())
                                                        : codes::providerSilent(client.label(), reply.words);
    co_return reply;
}

Task<> askChain(Connection& connection, std::vector<OrderInquiry*> inquiries, Reach reach) {
    std::erase_if(inquiries, [](const OrderInquiry* inquiry) { return !inquiry->signature(); });
    std::vector<Signature> signatures;
    signatures.reserve(inquiries.size());
    for (const OrderInquiry* inquiry : inquiries)
        signatures.push_back(*inquiry->signature());
    if (signatures.empty())
        co_return;
    std::vector<Lookup> lookups = co_await lookUp(connection, signatures, reach);
    for (std::size_t i = 0; i < inquiries.size(); ++i)
        inquiries[i]->chain = std::move(lookups[i]);
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return readLanded(connection, *inquiries[i]);
    };
    co_await forEachConcurrently(inquiries.size(), std::max(transactionsReadAtOnce, connection.rpc.callsAtOnce()),
                                 step);
}

Finding findingOf(const Ledger& ledger, const OrderInquiry& inquiry, std::span<const OrderInquiry* const> beside) {
    const Lookup& chain = inquiry.chain;
    Finding finding;
    if (inquiry.signature() && chain.landed && chain.landed->paid()) {
        finding = findingOfLanded(ledger, inquiry, beside);
    } else {
        // The chain outranks the provider here too: a transaction that it still shows may yet pay.
        const bool isNowhere = chain.absentAt && !chain.sightedIn && chain.leads.empty();
        if (inquiry.isCalled(TransferProgress::Failed) && (!inquiry.signature() || chain.landed || isNowhere))
            finding.proof = Settlement{Outcome::Expired, Evidence::Provider, inquiry.providerSaid};
        finding.said = chain.said;
    }
    finding.said.insert(finding.said.begin(), inquiry.providerSaid);
    return finding;
}

bool recordOrderOutcome(Ledger& ledger, const TransactionRecord& order, const Settlement& settlement, const Act& act) {
    Database::Transaction write(ledger.db);
    if (settlement.paid())
        chargeRentOnce(ledger, order.id);
    const bool isCurrent = ledger.transactions.settle(order, settlement, act);
    if (isCurrent && settlement.evidence == Evidence::Provider) {
        for (const Intent& intent : ledger.intents.carriedBy(order.id)) {
            if (intent.transaction == order.id)
                ledger.intents.fail(intent, {.reason = codes::orderRejected(settlement.detail)});
        }
    }
    write.commit();
    return isCurrent;
}

} // namespace landfall
