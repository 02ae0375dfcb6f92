#include "engine/api/schema/OpenApi.h"
#include "engine/api/routing/Route.h"

namespace landfall::api {
namespace {

/// Prometheus's text format. Label values are names of our own, so none needs escaping.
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

std::int64_t pausedApiRuns(const Ledger& ledger) {
    return std::ranges::count_if(ledger.runs.withPendingIntents(),
                                 [](const Run& run) { return run.kind == RunKind::Api && !run.pauseReason.isEmpty(); });
}

Json ledgerMetrics(const Stores& stores) {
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
    out.sample(pausedApiRuns(ledger));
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

Task<Response> getMetrics(RouteCall& call) {
    const std::function<Json(const Stores&)> read = ledgerMetrics;
    const Json text = co_await call.api.readAtLength(read);
    Response response;
    response.body = text.get<std::string>() + serverMetrics(call.api);
    response.contentType = "text/plain; version=0.0.4; charset=utf-8";
    co_return response;
}

Json getHealth(RouteCall& call) {
    const Context& api = call.api;
    const EngineStatus status = api.engine.status();
    const auto audit = api.ledger.audits.last();
    const auto isDown = [](const EndpointStatus& each) { return each.health >= EndpointHealth::Failing; };
    const auto lacksKey = [&](const Wallet& wallet) { return !api.hasKey(wallet.address); };
    const std::pair<const char*, bool> checks[] = {
        {"stopping", api.stage != Stage::Serving},
        {"recovering", status.activity == Activity::Recovering},
        {"no_endpoint", std::ranges::all_of(status.endpoints, isDown)},
        {"key_missing", std::ranges::any_of(api.stores.wallets.active(), lacksKey)},
        {"paused", pausedApiRuns(api.ledger) > 0},
        {"quarantine", !api.ledger.quarantines.open().empty()},
        {"duplicates", audit && audit->duplicates > 0}};
    QStringList problems;
    for (const auto& [name, holds] : checks) {
        if (holds)
            problems << QString::fromLatin1(name);
    }
    if (!problems.isEmpty())
        throw HttpError(Code::Unavailable, "Not healthy: " + problems.join(", ") + u'.',
                       {{"problems", problems.join(u',')}});
    return object({{"status", "ok"}});
}

Task<Response> getOpenApi(RouteCall&) {
    Response response;
    response.body = openApiText();
    co_return response;
}

} // namespace

std::vector<Route> monitoringRoutes() {
    return {{.name = "GET /health", .role = std::nullopt, .show = getHealth},
            {.name = "GET /metrics", .raw = getMetrics},
            {.name = "GET /openapi.json", .role = std::nullopt, .raw = getOpenApi}};
}

} // namespace landfall::api
