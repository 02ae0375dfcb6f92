#pragma once

#include "engine/domain/Identity.h"
#include "engine/rails/provider/ProviderApi.h"

// The rules of evidence for orders, as pure functions. docs/providers.md explains them.

namespace landfall {

/// A provider forgets a key after 24 hours, and then the same request is a new payment.
constexpr Duration longestResendTime = 12h;

/// Every client id of a ledger begins with the first of these, of a run with the second, and of a debt with the third.
/// A restored ledger finds its orders by them, so the way in which they are made never changes.
QString idPrefixOf(const LedgerIdentity& ledger);
QString idPrefixOf(const LedgerIdentity& ledger, const Run& run);
QString idPrefixOf(const LedgerIdentity& ledger, const Run& run, const Payment& payment, std::int64_t placeAmongEquals);

/// "lf-…-2" gives "lf-…-".
QString withoutTry(const QString& clientId);
/// Whether `other` is a later try at the same debt.
[[nodiscard]] bool isLaterTry(const QString& other, const QString& clientId);

enum class Placing {
    Placed,   ///< Follow the transfer, and never send again.
    Rejected, ///< The payment fails.
    Returned, ///< Nothing was placed, and that is not the payment's fault. The run pauses.
    Open,     ///< The same key and body may go again.
    Unknown,  ///< Only a search can tell.
};

/// What the reply to one sending of an order shows.
[[nodiscard]] Placing judgePlacing(const ProviderReply& reply, bool wasOnlyAttempt);

/// Whether sending the same key and body again cannot pay twice, and is still wanted.
[[nodiscard]] bool mayResend(const TransactionRecord& order, const QString& credential, Timestamp now);

/// Whether the provider's transfer is the one that the order asked for.
[[nodiscard]] bool isTransferOf(const ProviderTransfer& transfer, const QString& clientId, const Payment& payment);

/// How many of a transaction's transfers make exactly this payment from this account.
[[nodiscard]] std::int64_t transfersThatPay(ByteView transaction, const Address& payer, const Payment& payment);

} // namespace landfall
