#pragma once

#include "engine/domain/Verdicts.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Lookup.h"
#include "engine/rails/provider/ProviderClient.h"

// Finding out what became of an order: first from the provider, and then from the chain, which alone makes it paid.

namespace landfall {

struct OrderInquiry {
    OrderInquiry(const Ledger& ledger, TransactionRecord record);

    [[nodiscard]] QString clientId() const { return toText(order.signature); }
    [[nodiscard]] bool isCalled(TransferProgress progress) const { return transfer && transfer->progress == progress; }
    [[nodiscard]] std::optional<Signature> signature() const { return transfer ? transfer->signature : std::nullopt; }
    /// Keeps the transfer if it is this order's. A transfer with its id and other terms is kept in words only.
    void take(const ProviderTransfer& given);

    TransactionRecord order;
    Payment payment;
    std::optional<ProviderTransfer> transfer; ///< As the provider last told of it.
    bool providerAnswered = false;
    Reason providerSaid;
    Lookup chain; ///< Of the transfer's signature.
};

/// One try: for the transfer by its id, or else by a search for the client id. "Not found" proves nothing.
Task<ProviderReply> askProvider(ProviderClient& client, OrderInquiry& inquiry);

/// Fills in `chain` for those that have a signature.
Task<> askChain(Connection& connection, std::vector<OrderInquiry*> inquiries, Reach reach);

/// Paid, rejected, or neither, from what the inquiry holds. One transfer on the chain pays one order, so a proof of
/// payment holds only until the ledger changes. `beside` are the orders that this same transaction is about to pay.
[[nodiscard]] Finding findingOf(const Ledger& ledger, const OrderInquiry& inquiry,
                                std::span<const OrderInquiry* const> beside = {});

/// Records the outcome, and fails the payment of an order that was rejected. False if the row has changed.
[[nodiscard]] bool recordOrderOutcome(Ledger& ledger, const TransactionRecord& order, const Settlement& settlement,
                                      const Act& act = {});

} // namespace landfall
