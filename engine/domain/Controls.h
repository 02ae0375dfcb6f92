#pragma once

#include "engine/domain/Records.h"

#include <set>

// A ledger's policies and approvers, and what they say of a payment. With none, everything is allowed.

namespace landfall {

/// An amount in whole tokens. It needs no knowledge of the token's decimals.
class Limit {
public:
    /// Digits with at most one dot, and at most nine after it.
    static std::optional<Limit> parse(const QString& text);

    [[nodiscard]] QString text() const;
    /// In base units, rounded down.
    [[nodiscard]] Total in(const Asset& asset) const;
    auto operator<=>(const Limit&) const = default;

private:
    Total m_billionths;
};

/// The payments that a policy is about. A part that is left empty means any.
struct PolicyScope {
    std::optional<Address> account;
    std::optional<Address> mint; ///< `mintOfSol` stands for SOL.
    QString token;               ///< An API token's name, which a rotation keeps.

    [[nodiscard]] bool covers(const Address& payer, const Payment& payment) const;
    bool operator==(const PolicyScope&) const = default;
};

struct Policy {
    PolicyScope scope;
    // The three amounts need a scope with a mint.
    std::optional<Limit> maxPayment;
    std::optional<Limit> maxTotal; ///< Of all that is open, and all that was paid within the period.
    std::optional<Limit> approveAbove;
    int periodHours = 24;
    bool listedOnly = false;
    bool approveNewPayees = false; ///< An address that this ledger has never paid.
    bool approveAll = false;

    bool operator==(const Policy&) const = default;
};

struct Approver {
    QString name;
    Address key;
    bool operator==(const Approver&) const = default;
};

struct Controls {
    std::vector<Policy> policies; ///< One for each scope. A payment must pass all that cover it.
    std::set<Address> listed;     ///< Whom a policy with `listedOnly` may pay.
    std::vector<Approver> approvers;
    int approvalsNeeded = 1;

    /// Refuses controls that contradict themselves.
    void check() const;
    /// In place of the one with the same scope.
    void set(const Policy& policy);
    [[nodiscard]] const Approver* approverWith(const Address& key) const;

    /// Why no approval could allow it. The totals of periods are not looked at here.
    [[nodiscard]] Reason objectionTo(const Address& payer, const Payment& payment) const;
    [[nodiscard]] bool needsApproval(const Address& payer, const Payment& payment, bool isNewPayee) const;
    /// Whether `next` allows anything that these do not, or has other approvers.
    [[nodiscard]] bool areLoosenedBy(const Controls& next) const;

    bool operator==(const Controls&) const = default;
};

} // namespace landfall
