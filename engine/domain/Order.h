#pragma once

#include "engine/core/Error.h"
#include "engine/domain/Records.h"

// Payments that a request or a schedule asks for.

namespace landfall {

constexpr std::size_t maxPaymentsOfOrder = 500;

/// Stands for SOL itself in orders and schedules.
inline const Address mintOfSol = *Address::parse("So11111111111111111111111111111111111111112");

struct OrderedPayment {
    Address recipient;
    QString amount; ///< In whole tokens, as digits with at most one dot.
    /// Tells apart the payments of a list that are otherwise equal.
    QString label;
    QString memo; ///< It goes on the chain.
    std::optional<Timestamp> notAfter;
    /// Set where this is another try at a payment that has failed, and so no new debt.
    std::optional<Intent> failed;
};

struct Order {
    Address payer;
    Address mint;
    std::vector<OrderedPayment> payments;
    /// What tells this order from every other. Empty for one that is only priced, or only tries again.
    QStringList identity;
    /// Each payment's identity also holds its place among the others.
    bool isList = false;
    /// With this, its payments share transactions only with each other.
    std::optional<Packing> packing;
    bool allowOffCurve = false;
    QString token; ///< The name of the API token that asks for it.
};

/// Why an order, or a change of a schedule, is turned down.
enum class Objection {
    Invalid,
    WrongState,
    Frozen,
    Denied,
    Policy,
    Funds,
    Quarantine,
    NoKey,
    PaidOtherwise, ///< The chain shows that this debt was paid with another recipient, asset or amount.
    MayBePaid,     ///< The chain shows a payment that might be this debt. A person must decide.
};

class OrderRefusal : public Refusal {
public:
    OrderRefusal(Objection kind, const Reason& reason, const std::optional<Address>& about = {})
        : Refusal(reason), objection(kind), recipient(about) {}

    Objection objection;
    std::optional<Address> recipient; ///< Where it is about one payment.
};

} // namespace landfall
