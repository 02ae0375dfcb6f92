#pragma once

#include "engine/domain/Order.h"
#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"

// An order's way into the ledger. It passes the checks of a file's rows. What is turned down throws an OrderRefusal.

namespace landfall {

class Connection;

/// How long an order may spend on the chain's accounts.
constexpr Duration orderLookUpTime = 5s;

/// What paying an order would do. Making one stores and signs nothing.
struct OrderPlan {
    Order order;
    /// As they would be stored, in the order's order. The caller gives new ones their references.
    std::vector<Payment> payments;
    std::vector<bool> wasPaid; ///< For each: the chain shows that it was paid before a restore.
    /// Its rows are the others.
    Plan toSend;
};

/// Checks the payments themselves, and not whether the payer can make them now. Throws NoAnswer.
Task<OrderPlan> priceOrder(Connection& connection, const Ledger& ledger, Order order);
/// Checks everything. Throws NoAnswer.
Task<OrderPlan> planOrder(Connection& connection, const Ledger& ledger, Order order, bool hasKey);

/// Belongs inside a commit, where it checks again what may have changed since the plan. Gives each payment's intent.
std::vector<IntentId> storeOrder(Ledger& ledger, const OrderPlan& plan, const Act& act);
/// Belongs inside a commit too. It cancels a payment for good, unless anything was ever signed for it.
void withdrawOrder(Ledger& ledger, IntentId id, const QString& actor);

} // namespace landfall
