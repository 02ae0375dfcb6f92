#include "engine/api/Admission.h"

#include "engine/api/Documents.h"

namespace landfall::api {
namespace {

/// A short recovery is waited for, which is quicker for the client than its retry would be.
constexpr Duration recoveryWait = 2s;

void requireNotQuarantined(const Context& api, const Wallet& wallet) {
    if (api.ledger.quarantines.holds(wallet.address))
        throw ApiError(Code::WalletQuarantined,
                       "The wallet is in quarantine, and takes no new payment until a person clears it.");
}

void requireNotDenied(const Context& api, const Order& order) {
    for (const Payee& payee : order.payees) {
        if (api.ledger.denied.find(payee.address))
            throw ApiError(Code::DestinationDenied, fill("%1 is on the operator's deny list.", payee.address),
                           {{"destination", toText(payee.address)}});
    }
}

PayoutFile asFile(const Order& order) {
    PayoutFile file{.name = "request"};
    file.assets.push_back({order.mint == nativeMint ? std::nullopt : std::optional(order.mint)});
    for (const Payee& payee : order.payees) {
        const qsizetype dot = payee.amount.indexOf(u'.');
        const auto scale = static_cast<std::int16_t>(dot < 0 ? 0 : payee.amount.size() - dot - 1);
        file.rows.push_back({.line = static_cast<std::int32_t>(file.rows.size() + 1),
                             .recipient = payee.address,
                             .scale = scale,
                             .digits = parseAmount(payee.amount.toStdString(), scale).value().value});
    }
    return file;
}

Code codeOf(Concern concern) {
    switch (concern) {
    case Concern::Frozen: return Code::AccountFrozen;
    case Concern::Denied: return Code::DestinationDenied;
    case Concern::Funds: return Code::InsufficientBalance;
    case Concern::Quarantine: return Code::WalletQuarantined;
    case Concern::References:
    case Concern::Row:
    case Concern::Limit:
    case Concern::Repeat:
    case Concern::Run:
    case Concern::Advice: break;
    }
    return Code::BadRequest;
}

[[noreturn]] void refuseOrder(const Order& order, const Remark& problem) {
    ApiError::Details details;
    if (problem.line > 0)
        details["destination"] = toText(order.payees.at(problem.line - 1).address);
    throw ApiError(codeOf(problem.concern), problem.message, details);
}

Act actOf(const Origin& origin) {
    if (origin.credential.isEmpty())
        return {.actor = "scheduler"};
    return {origin.credential, "Idempotency-Key " + origin.key};
}

/// One run holds all that a wallet pays through the API.
RunId openRun(Context& api, const Order& order, const Origin& origin) {
    const Wallet wallet = activeWallet(api, order.wallet);
    requireNotQuarantined(api, wallet);
    const QString name = "api:" + toText(wallet.address);
    const auto run = api.ledger.runs.find(name);
    if (!run)
        return api.ledger.runs.put({.name = name, .kind = RunKind::Api, .payer = wallet.address, .fingerprint = "api"});
    if (run->kind != RunKind::Api)
        throw ApiError(Code::Conflict, fill("A file was paid under the run name %1, which the API needs.", name));
    // The balance was just found to cover everything that is open, so what paused the run is likely over.
    if (!run->pauseReason.isEmpty() && run->pausedBy.isEmpty())
        api.ledger.runs.resume(run->id, actOf(origin));
    return run->id;
}

} // namespace

Order orderOf(const Terms& terms) {
    return {terms.wallet, terms.mint, {{terms.destination, terms.amount}}};
}

void requireServing(const Context& api) {
    if (api.stage != Stage::Serving)
        throw ApiError(Code::Unavailable, "The server is stopping. Send the same request once it is back.");
}

Address mintOf(const Context& api, const QString& token) {
    if (const auto symbol = api.options.symbols.find(token); symbol != api.options.symbols.end())
        return symbol->second;
    if (const auto mint = Address::fromText(token))
        return *mint;
    throw ApiError(Code::BadRequest, fill("The token \"%1\" is not known here. Give its mint.", printable(token)));
}

Wallet activeWallet(const Context& api, const QString& id) {
    const auto wallet = api.stores.wallets.find(id);
    if (!wallet || !wallet->active)
        throw ApiError(Code::NotFound, "There is no such active wallet. GET /v1/wallets lists them.");
    return *wallet;
}

SavedAccount activeAccount(const Context& api, const QString& id) {
    const Json account = activeDocument(api.stores, DocumentKind::Account, id);
    const QString counterparty = textOf(account, "counterpartyId");
    activeDocument(api.stores, DocumentKind::Counterparty, counterparty);
    return {counterparty, addressOf(account.at("details"), "address")};
}

Task<Plan> price(Context& api, Order order) {
    const PlanOptions options{.payer = activeWallet(api, order.wallet).address,
                              .allowOffCurve = api.options.allowOffCurve,
                              .standalone = true,
                              .maxPerTransaction = order.packing.maxIntents,
                              .feeLevel = order.packing.feeLevel,
                              .patience = lookUpTime};
    const Task<Plan> planning = api.engine.plan(asFile(order), options);
    Plan plan;
    try {
        plan = co_await planning;
    } catch (const Refusal& refusal) {
        throw ApiError(Code::RpcError, refusal.reason());
    }
    for (const Remark& problem : plan.problems) {
        if (problem.concern != Concern::Quarantine && (problem.concern != Concern::Funds || problem.line > 0))
            refuseOrder(order, problem);
    }
    co_return plan;
}

Task<Plan> admit(Context& api, Order order) {
    const Instant limit = api.clock.now() + recoveryWait;
    while (api.engine.status().activity == Activity::Recovering) {
        if (api.clock.now() >= limit)
            throw ApiError(Code::Unavailable, "The server is settling what was in flight when it last stopped.");
        co_await api.clock.sleep(50ms);
    }
    const Wallet wallet = activeWallet(api, order.wallet);
    requireNotQuarantined(api, wallet);
    requireNotDenied(api, order);
    api.keyring.requireKey(wallet.address);
    Plan plan = co_await price(api, order);
    if (!plan.problems.empty())
        refuseOrder(order, plan.problems.front());
    co_return plan;
}

Effect ifStillFunded(Context& api, const Plan& plan, Effect effect) {
    return [&api, payer = plan.run.payer, parts = plan.assets, costs = plan.fees + plan.rent,
            effect = std::move(effect)] {
        const Totals totals = api.ledger.runs.totalsOf(payer);
        for (const AssetPlan& part : parts) {
            const Asset& asset = part.asset;
            // What is in flight may have left the balance already. Counting it twice errs towards not sending.
            const Total open = totals.amount(asset, IntentState::Pending) + totals.amount(asset, IntentState::InFlight);
            if (open + part.total + (asset.token ? Total() : costs) > part.balance)
                throw ApiError(Code::InsufficientBalance,
                               fill("The wallet holds %1, and payments of %2 are open. Add to it, or send the same "
                                    "request once they have settled.",
                                    asset.text(part.balance), asset.text(open)));
        }
        return effect();
    };
}

std::vector<IntentId> queue(Context& api, const Order& order, std::vector<Payment> payments, const Origin& origin) {
    const RunId run = openRun(api, order, origin);
    const PackingId packing = api.ledger.intents.add(order.packing);
    std::vector<IntentId> intents;
    for (Payment& payment : payments) {
        payment.line.reset();
        payment.packing = packing;
        intents.push_back(api.ledger.intents.add(run, payment));
    }
    const auto only = intents.size() == 1 ? std::optional(intents.front()) : std::nullopt;
    api.ledger.events.append(EventKind::Imported, {.run = run, .intent = only}, actOf(origin));
    return intents;
}

void requeue(Context& api, const Order& order, Intent intent, const Payment& planned, const Origin& origin) {
    openRun(api, order, origin);
    intent.payment.destination = planned.destination;
    intent.payment.received = planned.received;
    const bool retried = intent.state == IntentState::Failed && api.ledger.intents.adjust(intent) &&
                         api.ledger.intents.retry(api.ledger.intents.find(intent.id).value(), actOf(origin));
    require(retried, "only an intent that was read as failed in this commit is queued again");
}

} // namespace landfall::api
