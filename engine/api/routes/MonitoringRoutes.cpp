#include "engine/api/routing/Route.h"
#include "engine/api/schema/OpenApi.h"
#include "engine/service/TimeLimit.h"

namespace landfall::api {
namespace {

/// Prometheus's text format. Label values are names of our own or addresses, so none needs escaping.
class Exposition {
public:
    void family(std::string_view name, std::string_view type, std::string_view help) {
        m_name = "landfall_" + toText(name);
        m_text += fill("# HELP %1 %2\n# TYPE %1 %3\n", m_name, help, type);
    }
    template <class Value>
    void sample(const Value& value) {
        m_text += fill("%1 %2\n", m_name, value);
    }
    template <class Word, class Value>
    void sample(std::string_view label, const Word& word, const Value& value) {
        m_text += fill("%1{%2=\"%3\"} %4\n", m_name, label, word, value);
    }
    void balance(const Address& wallet, const Holding& holding) {
        m_text += fill("%1{wallet=\"%2\",token=\"%3\"} %4\n", m_name, wallet, holding.asset.symbol,
                       formatAmount(holding.amount, holding.asset.decimals()));
    }
    template <class Words>
    void samples(std::string_view label, const Words& words, std::map<QString, std::int64_t> counts) {
        for (const std::string_view word : words)
            sample(label, word, counts[toText(word)]);
    }
    [[nodiscard]] std::string text() const { return m_text.toStdString(); }

private:
    QString m_name;
    QString m_text;
};

std::string ledgerMetrics(const Stores& stores) {
    const Ledger& ledger = stores.ledger;
    const Totals totals = ledger.runs.totals();
    const Tallies tallies = stores.tallies();
    Exposition out;
    out.family("payments", "gauge", "Payments in the ledger, by state.");
    for (const IntentState state : valuesOf<IntentState>())
        out.sample("state", nameOf(state), totals.count(state));
    out.family("transactions", "gauge", "Signed transactions, by outcome. Those in flight are live.");
    out.samples("outcome", names("live", "paid", "failed", "expired", "unknown"), tallies.transactions);
    out.family("attempts_total", "counter", "Times that a transaction was sent, by error class.");
    out.samples("error_class", names("none"), tallies.attempts);
    out.samples("error_class", namesOf(ErrorClass()), tallies.attempts);
    out.family("fees_lamports_total", "counter", "Fees of the transactions that landed.");
    out.sample("outcome", nameOf(IntentState::Paid), formatAmount(totals.fees, 0));
    out.sample("outcome", nameOf(IntentState::Failed), formatAmount(totals.failedFees, 0));
    out.family("quarantined_accounts", "gauge", "Paying accounts that wait for a person.");
    out.sample(ledger.quarantines.open().size());
    out.family("paused_wallets", "gauge", "Wallets whose API payments the sender has paused.");
    out.sample(stores.pausedWallets());
    out.family("unqueued_collections_total", "counter", "Periods of recurring payments that were skipped or refused.");
    out.samples("status", names("skipped", "failed"), tallies.collections);
    if (const auto audit = ledger.audits.last()) {
        out.family("last_audit_timestamp_seconds", "gauge", "When the last duplicate audit ran.");
        out.sample(audit->at.time_since_epoch() / 1s);
        out.family("last_audit_duplicates", "gauge", "Payments that the last audit found paid more than once.");
        out.sample(audit->duplicates);
    }
    return out.text();
}

std::string serverMetrics(const Context& api) {
    const EngineStatus status = api.engine.status();
    Exposition out;
    out.family("in_flight", "gauge", "Transactions that the sender is waiting on.");
    out.sample(status.inFlight);
    out.family("endpoints", "gauge", "RPC endpoints, by health.");
    for (const EndpointHealth health : valuesOf<EndpointHealth>())
        out.sample("health", nameOf(health), std::ranges::count(status.endpoints, health, &EndpointStatus::health));
    out.family("http_responses_total", "counter", "Requests that reached a route or its checks, by status.");
    for (const auto& [code, count] : api.responses)
        out.sample("status", code, count);
    out.family("http_replays_total", "counter", "Answers that repeated the outcome of an earlier request.");
    out.sample(api.replays);
    return out.text();
}

std::string paceMetrics(const Stores& stores, const std::vector<Wallet>& wallets, Timestamp now) {
    constexpr int millisecondDigits = 3;
    const auto seconds = [](Duration span) {
        return formatAmount(Amount(std::max(span, 0ms).count()), millisecondDigits);
    };
    std::map<Address, WalletPace> paces;
    for (const Wallet& wallet : wallets)
        paces[wallet.address] = stores.paceOf(wallet.address);
    Exposition out;
    out.family("oldest_waiting_seconds", "gauge", "The age of the oldest API payment that is not final.");
    for (const auto& [address, pace] : paces)
        out.sample("wallet", address, seconds(now - pace.waitingSince.value_or(now)));
    out.family("finality_seconds", "gauge", "From signing to finality, on average, in the newest 1,000 transactions.");
    for (const auto& [address, pace] : paces) {
        if (pace.toFinality)
            out.sample("wallet", address, seconds(*pace.toFinality));
    }
    return out.text();
}

/// A balance that no endpoint gives in time is left out, so that the other metrics still come.
Task<> addBalances(Context& api, Address wallet, Exposition& out) {
    constexpr Duration longestWaitForBalance = 2s;
    const auto reading = within(api.clock, longestWaitForBalance, api.engine.holdingsOf(wallet));
    try {
        const std::vector<Holding> holdings = co_await reading;
        for (const Holding& holding : holdings)
            out.balance(wallet, holding);
    } catch (const Refusal&) {
        co_return;
    }
}

Task<Response> getMetrics(RouteCall& call) {
    Context& api = call.api;
    std::vector<Wallet> wallets = api.stores.wallets.active();
    std::erase_if(wallets, [&](const Wallet& wallet) { return !call.credential.reaches(wallet.id); });
    Exposition balances;
    balances.family("balance", "gauge", "What a wallet holds, in whole tokens.");
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return addBalances(api, wallets[i].address, balances);
    };
    co_await forEachConcurrently(wallets.size(), wallets.size(), step);
    const std::function<Json(const Stores&)> read = [wallets, now = api.now()](const Stores& stores) -> Json {
        return ledgerMetrics(stores) + paceMetrics(stores, wallets, now);
    };
    const Json text = co_await api.readAtLength(read);
    Response response;
    response.body = text.get<std::string>() + balances.text() + serverMetrics(api);
    response.contentType = "text/plain; version=0.0.4; charset=utf-8";
    co_return response;
}

Task<Response> getOpenApi(RouteCall&) {
    Response response;
    response.body = openApiText();
    co_return response;
}

} // namespace

std::vector<Route> monitoringRoutes() {
    return {{.name = "GET /metrics", .role = Role::Metrics, .raw = getMetrics},
            {.name = "GET /openapi.json", .role = std::nullopt, .raw = getOpenApi}};
}

} // namespace landfall::api
