#pragma once

#include "engine/api/Context.h"
#include "engine/api/NativeMint.h"

// The checks that a new payment must pass, and its way into the ledger. Each throws an ApiError.

namespace landfall::api {

/// How long a request may spend on the chain's accounts.
constexpr Duration lookUpTime = 5s;

struct Payee {
    Address address;
    QString amount; ///< In whole tokens, in its canonical form.
};

/// The payments of one request. They share transactions with no others.
struct Order {
    QString wallet;
    Address mint;
    std::vector<Payee> payees;
    Packing packing{.maxIntents = 1};
};

/// One period of a recurring payment.
Order orderOf(const Terms& terms);

void requireServing(const Context& api);
Address mintOf(const Context& api, const QString& token);
Wallet activeWallet(const Context& api, const QString& id);

/// An active account of an active counterparty.
struct SavedAccount {
    QString counterparty;
    Address address;
};
SavedAccount activeAccount(const Context& api, const QString& id);

/// What the order would cost. It checks the payments themselves, and not whether the wallet can make them now.
Task<Plan> price(Context& api, Order order);
Task<Plan> admit(Context& api, Order order);
/// The effect, unless the balance that the plan saw is promised to open payments by the time of the commit.
Effect ifStillFunded(Context& api, const Plan& plan, Effect effect);

/// These two belong inside the commit, where they check again what may have changed since `admit`.
/// `payments` are the plan's, and the ids come in their order.
std::vector<IntentId> queue(Context& api, const Order& order, std::vector<Payment> payments, const Origin& origin);
/// Makes a failed intent pending, with what the plan has found out since.
void requeue(Context& api, const Order& order, Intent intent, const Payment& planned, const Origin& origin);

} // namespace landfall::api
