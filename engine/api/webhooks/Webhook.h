#pragma once

#include "engine/domain/Records.h"

#include <map>

// Notices and their receivers, as plain values.

namespace landfall::api {

enum class NoticeType {
    PaymentPaid,
    PaymentFailed,
    PaymentCancelled,
    PaymentCorrected, ///< It was reported as paid, and the chain has shown otherwise.
    RunFinished,
    RunPaused,
    WalletQuarantined,
    WalletCleared,
    WalletLow,
    DuplicatesFound,
    ApprovalRequested,
};
constexpr auto namesOf(NoticeType) {
    return names("payment.paid", "payment.failed", "payment.cancelled", "payment.corrected", "run.finished",
                 "run.paused", "wallet.quarantined", "wallet.cleared", "wallet.low_balance", "audit.duplicates",
                 "approval.requested");
}

using NoticeId = Quantity<struct NoticeTag, std::int64_t>;

/// One thing that a client is told of. The API calls it an event.
struct Notice {
    NoticeId id;
    Timestamp at;
    NoticeType type = NoticeType::PaymentPaid;
    Subject subject;
    Reason reason;

    /// With the time in it, a number that a restored ledger gives out again makes another id.
    [[nodiscard]] QString publicId() const { return fill("evt_%1_%2", at.time_since_epoch().count(), id.value); }
};

enum class WebhookFormat {
    Json,
    Text, ///< One sentence, as {"text": ...}, which chat services take.
};
constexpr auto namesOf(WebhookFormat) {
    return names("json", "text");
}

struct Webhook {
    QString id;
    QString url;    ///< It may hold a secret, so only `label` is shown.
    QString secret; ///< whsec_ and then base64.
    WebhookFormat format = WebhookFormat::Json;
    std::vector<NoticeType> types;
    /// By symbol or mint, in whole tokens: a wallet that holds less gets a notice.
    std::map<QString, QString> lowBalances;

    /// Scheme, host and port.
    [[nodiscard]] QString label() const;
};

/// A notice that a webhook has not taken yet.
struct Delivery {
    Notice notice;
    int tries = 0;
    std::optional<Timestamp> nextAt; ///< Nothing once it has been given up.
    Reason failure;
};

struct WebhookProgress {
    std::int64_t delivered = 0;
    std::int64_t waiting = 0;
    std::int64_t givenUp = 0;
    bool isGone = false; ///< Its receiver answered 410, and gets nothing until a person asks for a resend.
};

} // namespace landfall::api
