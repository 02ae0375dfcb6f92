#pragma once

#include "engine/domain/Controls.h"

// What an approver is shown, and what they sign.

namespace landfall {

constexpr int mostPaymentsOfARequest = 50'000;

enum class ApprovalState { Pending, Approved, Rejected, Canceled };
constexpr auto namesOf(ApprovalState) {
    return names("pending", "approved", "rejected", "canceled");
}

using Digest = Identifier<struct DigestTag, 32>;

struct RequestedPayment {
    IntentId intent;
    QString name; ///< The payee's, where a file gave one.
    Payment payment;
};

/// Some payments, or a change of the controls. It never changes: whatever would change it withdraws it.
struct ApprovalRequest {
    QString ledger;
    Blockhash genesis;
    ApprovalId id;
    Timestamp madeAt;
    QString requester;

    QString run;
    std::optional<Address> payer;
    std::vector<RequestedPayment> payments;
    Reason changes; ///< What has changed since the payer's previous run.

    /// The controls as they are, and as they would be.
    std::optional<std::pair<Controls, Controls>> controls;

    /// Of all the above, as an exported request shows it.
    [[nodiscard]] Digest digest() const;
};

struct Approval {
    QString ledger;
    ApprovalId request;
    Digest digest;
    Address approver;
    Signature signature;

    /// What is signed. No transaction begins as it does, so the signature can never move money.
    [[nodiscard]] Bytes message() const;
    [[nodiscard]] bool isAuthentic() const;
};

/// A request as the ledger lists it.
struct ApprovalStanding {
    ApprovalId id;
    ApprovalState state = ApprovalState::Pending;
    Timestamp madeAt;
    QString requester;
    std::optional<RunId> run; ///< Nothing for a change of the controls.
    Digest digest;
    std::int64_t payments = 0;
    QStringList approvedBy;
};

} // namespace landfall
