#pragma once

#include "engine/domain/DateRange.h"
#include "engine/domain/Records.h"

#include <vector>

namespace landfall {

enum class MovementKind {
    Deposit,
    Payment,
    Fee,
    Rent,
    Withdrawal, ///< A transaction took it, and it is none of the ledger's payments.
    UnexplainedIn,
    UnexplainedOut,
};
constexpr auto namesOf(MovementKind) {
    return names("deposit", "payment", "fee", "rent", "withdrawal", "unexplained_in", "unexplained_out");
}

constexpr bool isInflow(MovementKind kind) {
    return kind == MovementKind::Deposit || kind == MovementKind::UnexplainedIn;
}

/// One line of a statement.
struct Movement {
    MovementKind kind = MovementKind::Payment;
    Total amount;
    std::optional<Signature> signature; ///< Nothing for what is unexplained.
    std::optional<Timestamp> time;      ///< Nothing where neither the chain nor the ledger gives one.

    // The rest is of a payment.
    std::optional<Address> recipient;
    Total received; ///< The amount less a token's transfer fee.
    QString name;
    QString reference;
    QString run;
};

/// What one account held of one asset, and all that moved it. Both balances are the chain's, and the movements lead
/// from the one to the other.
struct Statement {
    Blockhash genesis;
    Address account;
    Asset asset;
    DateRange period;
    Timestamp madeAt;
    Total opening;
    Total closing;
    std::vector<Movement> movements; ///< Oldest first.
    Reasons differences;
    Reason caution;                       ///< Empty unless the endpoint may have forgotten the start of the period.
    std::optional<Signature> openedAfter; ///< The last transaction before the period.
    std::optional<Signature> closedAfter; ///< The last that the statement covers, or else the same.

    [[nodiscard]] bool agrees() const { return differences.empty(); }
    [[nodiscard]] Total sum(MovementKind kind) const {
        Total total;
        for (const Movement& movement : movements) {
            if (movement.kind == kind)
                total += movement.amount;
        }
        return total;
    }
};

} // namespace landfall
