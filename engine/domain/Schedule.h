#pragma once

#include "engine/domain/Records.h"

// Recurring payments, as plain values.

namespace landfall {

/// How far one try at a payment has come.
enum class PaymentStatus { Pending, Processing, Paid, Failed, Skipped };
constexpr auto namesOf(PaymentStatus) {
    return names("pending", "processing", "paid", "failed", "skipped");
}

enum class ScheduleStatus { PendingActivation, Active, Canceled };
constexpr auto namesOf(ScheduleStatus) {
    return names("pending_activation", "active", "canceled");
}

/// What a schedule pays each period.
struct ScheduleTerms {
    QString wallet; ///< This and the next two are ids of the API.
    QString counterparty;
    QString account;
    Address destination;
    Address mint;
    QString amount; ///< In whole tokens.
    int periodHours = 0;
    /// With this it is due each month on that day in UTC, or on the last day of a shorter month.
    std::optional<int> dayOfMonth;

    /// The due time so many periods after this one, or before it.
    [[nodiscard]] Timestamp periodsAfter(Timestamp due, int periods) const;
    /// When a schedule that starts now is first due, unless it is told.
    [[nodiscard]] Timestamp firstDueAfter(Timestamp now) const;
    bool operator==(const ScheduleTerms&) const = default;
};

struct Schedule {
    QString id;
    /// The Idempotency-Key that created it. Unlike the id, it is the same if a restored ledger gets the schedule again.
    QString key;
    ScheduleTerms terms;
    ScheduleStatus status = ScheduleStatus::PendingActivation;
    std::optional<Timestamp> firstAt;
    std::optional<Address> tokenAccount;
    QString metadataUri;
    QString plan; ///< This and the next name the API's rows that mirror it.
    QString subscription;
    std::int64_t period = 1;          ///< The number of the period that is being paid, or is next.
    std::optional<Timestamp> dueAt;   ///< Kept while it is canceled, since resuming returns to the same grid.
    std::optional<Timestamp> retryAt; ///< The scheduler leaves a period that it has tried alone until then.
    std::optional<Timestamp> paidUntil;
    std::optional<Timestamp> activatedAt;
    std::optional<Timestamp> canceledAt;
    Timestamp createdAt;
    Timestamp updatedAt;
    QString token; ///< The name of the API token that last set its terms, whose policies its payments fall under.

    [[nodiscard]] std::optional<Timestamp> nextDue() const {
        return status == ScheduleStatus::Active ? dueAt : std::nullopt;
    }
    /// What tells the debt of one period from every other. Markers hold its hash, so it never changes.
    [[nodiscard]] QStringList debtDueAt(Timestamp due) const { return {"schedule", key, toRfc3339(due)}; }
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

} // namespace landfall
