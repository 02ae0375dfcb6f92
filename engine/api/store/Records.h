#pragma once

#include "engine/domain/Order.h"
#include "engine/domain/Schedule.h"

#include <QStringList>

// What the ledger holds for the HTTP API, as plain values.

namespace landfall::api {

/// Each may do all that the one before it may.
enum class Role { Metrics, ReadOnly, Developer, Admin };
constexpr auto namesOf(Role) {
    return names("api_metrics", "api_readonly", "api_developer", "api_admin");
}

enum class CredentialState { Active, Expired, Revoked };
constexpr auto namesOf(CredentialState) {
    return names("active", "expired", "revoked");
}

struct Credential {
    QString id;
    QString name;
    QString tokenPrefix;
    Role role = Role::Developer;
    QStringList wallets; ///< Empty: every wallet.
    Timestamp createdAt;
    std::optional<Timestamp> expiresAt;
    std::optional<Timestamp> revokedAt;

    [[nodiscard]] bool reaches(const QString& wallet) const { return wallets.isEmpty() || wallets.contains(wallet); }
    [[nodiscard]] CredentialState stateAt(Timestamp now) const;
};

struct IssuedCredential {
    Credential credential;
    QString token; ///< Stored nowhere, so it can be shown only now.
};

/// How long a rotated token goes on working.
constexpr int defaultGraceHours = 24;
constexpr int maxGraceHours = 168;

struct Wallet {
    QString id;
    Address address;
    QString label;
    QString purpose;
    bool active = true;
    bool isDefault = false;
    Timestamp createdAt;
};

/// Who asked for a payment. Both are empty for the scheduler.
struct Origin {
    QString credential;
    QString key;
};

/// The request behind an intent, for people.
struct Provenance {
    QString resource; ///< A transfer or a batch.
    Origin origin;
    QString credentialName;
};

/// How far one try at an intent has come.
struct Standing {
    PaymentStatus status = PaymentStatus::Pending;
    Reason error;
    Timestamp updatedAt;
    std::vector<TransactionRecord> transactions; ///< Oldest first.

    [[nodiscard]] bool isFinal() const { return status >= PaymentStatus::Paid; }
};

struct Transfer {
    QString id;
    QString wallet;
    Origin origin;
    QString batch; ///< Set for a chunk: the recipients of a batch that share a transaction.
    QString counterparty;
    std::optional<Address> destination;
    Address mint;
    QString amount;
    QString memo;
    Timestamp createdAt;
    IntentId intent;
    TransactionId after;
    std::optional<TransactionId> last;
    QString externalId; ///< The client's own.

    Address source;               ///< These are read, and never written.
    std::optional<Lamports> rent; ///< For opening the recipient's token account. Nothing where that was not recorded.
    QString onChainMemo;
    std::optional<Timestamp> notAfter;
    bool isUnmatched = false;         ///< It was read back from the chain, and no request has been credited with it.
    std::optional<ApprovalId> heldBy; ///< The request for an approval that it waits for.
    Standing standing;
};

enum class BatchStatus { Processing, Confirmed, Failed, PartiallyFailed };
constexpr auto namesOf(BatchStatus) {
    return names("processing", "confirmed", "failed", "partially_failed");
}

struct Batch {
    QString id;
    QString wallet;
    QString externalId;
    Origin origin;
    Bytes fingerprint;
    Address mint;
    QString total;
    Timestamp createdAt;

    Address source; ///< These are read, and never written.
    BatchStatus status = BatchStatus::Processing;
    std::int64_t recipients = 0;
    std::int64_t chunks = 0;
    Timestamp updatedAt;
};

struct Recipient {
    Intent intent;
    QString id;
    QString externalId;
    QString counterparty;
    QString account;
    QString transfer;
    Standing standing;
};

} // namespace landfall::api
