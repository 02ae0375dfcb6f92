#pragma once

#include "engine/domain/Records.h"

#include <QStringList>

// What the ledger holds for the HTTP API, as plain values.

namespace landfall::api {

/// `prefix`, then a version 7 UUID: ids sort by age.
QString newId(const QString& prefix, Timestamp now);

/// Each may do all that the one before it may.
enum class Role { ReadOnly, Developer, Admin };
constexpr auto namesOf(Role) {
    return names("api_readonly", "api_developer", "api_admin");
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

enum class PaymentStatus { Pending, Processing, Paid, Failed, Skipped };
constexpr auto namesOf(PaymentStatus) {
    return names("pending", "processing", "paid", "failed", "skipped");
}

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

    Address source; ///< This and the next are read, and never written.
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

enum class ScheduleStatus { PendingActivation, Active, Canceled };
constexpr auto namesOf(ScheduleStatus) {
    return names("pending_activation", "active", "canceled");
}

/// What a schedule pays each period.
struct Terms {
    QString wallet;
    QString counterparty;
    QString account;
    Address destination;
    Address mint;
    QString amount;
    int periodHours = 0;

    [[nodiscard]] Duration period() const { return std::chrono::hours(periodHours); }
    bool operator==(const Terms&) const = default;
};

struct Schedule {
    QString id;
    Terms terms;
    ScheduleStatus status = ScheduleStatus::PendingActivation;
    std::optional<Timestamp> firstAt;
    std::optional<Address> tokenAccount;
    QString metadataUri;
    QString plan; ///< This and the next name its mirror rows.
    QString subscription;
    std::int64_t period = 1;
    std::optional<Timestamp> dueAt;   ///< Kept while it is canceled, since resuming returns to the same grid.
    std::optional<Timestamp> retryAt; ///< The scheduler leaves a period that it has tried alone until then.
    std::optional<Timestamp> paidUntil;
    std::optional<Timestamp> activatedAt;
    std::optional<Timestamp> canceledAt;
    Timestamp createdAt;
    Timestamp updatedAt;

    [[nodiscard]] std::optional<Timestamp> nextDue() const {
        return status == ScheduleStatus::Active ? dueAt : std::nullopt;
    }
};

struct Period {
    Intent intent;
    Timestamp dueAt;
};

/// One attempt to pay a period, or the record that it was skipped.
struct Collection {
    QString id;
    QString schedule;
    std::int64_t period = 0;
    QString transfer; ///< Empty if nothing was queued.
    Address mint;
    QString amount;
    Timestamp dueAt;
    Timestamp createdAt;
    std::optional<PaymentStatus> status; ///< Nothing: that of its transfer.
    Reason error;
};

} // namespace landfall::api
