#include "tests/simulation/Client.h"

#include "engine/solana/Amount.h"

#include <nlohmann/json.hpp>

namespace landfall::simulation {
namespace {

constexpr int httpOk = 200;
constexpr int httpCreated = 201;
constexpr int httpNotFound = 404;
constexpr int httpInternalError = 500;

const std::string schedulesPath = "/v1/payments/recurring-payments";

std::string inSol(const Debt& debt) {
    return formatAmount(debt.amount, solDecimals);
}

std::string addressOf(const Debt& debt) {
    return toText(debt.payee->wallet).toStdString();
}

} // namespace

struct Client::Answer {
    int status = 0;
    Json data;
};

void Client::place(Server& server, const Order& order) {
    for (Debt* debt : order.debts)
        debt->amountsAsked.insert(debt->amount);
    switch (order.kind) {
    case OrderKind::Transfer: return askForTransfer(server, order);
    case OrderKind::Batch: return askForBatch(server, order);
    case OrderKind::Schedule: return askForSchedule(server, order);
    }
}

void Client::askForTransfer(Server& server, const Order& order) {
    const Debt& debt = *order.debts.front();
    const Json body{{"sourceCustodyWalletId", server.walletOf(order.payer->address())},
                    {"destination", addressOf(debt)},
                    {"token", "SOL"},
                    {"amount", inSol(debt)}};
    const Answer answer = post(server, "/v1/payments/transfers", order.key, body);
    if (answer.status == httpOk)
        believe(debt, answer.data.at("transfer"));
}

void Client::askForBatch(Server& server, const Order& order) {
    if (!saveAccounts(server, order))
        return;
    Json recipients = Json::array();
    for (std::size_t i = 0; i < order.debts.size(); ++i) {
        const Json recipient{{"counterpartyAccountId", m_saved.at(order.key).accounts[i]},
                             {"amount", inSol(*order.debts[i])}};
        recipients.insert(recipients.begin() + m_world.dice.between(0, std::ssize(recipients)), recipient);
    }
    const Json body{{"externalId", order.key.toStdString()},
                    {"sourceCustodyWalletId", server.walletOf(order.payer->address())},
                    {"token", "SOL"},
                    {"recipients", recipients},
                    {"options", {{"maxRecipientsPerTransaction", order.key.back().digitValue() % 2 + 1}}}};
    postWithAccounts(server, order, "/v1/payments/transfer-batches", body);
}

void Client::askForSchedule(Server& server, const Order& order) {
    if (!saveAccounts(server, order))
        return;
    const Debt& first = *order.debts.front();
    const Json body{{"sourceCustodyWalletId", server.walletOf(order.payer->address())},
                    {"counterpartyId", m_saved.at(order.key).counterparty},
                    {"counterpartyAccountId", m_saved.at(order.key).accounts.front()},
                    {"token", "SOL"},
                    {"amount", inSol(first)},
                    {"periodHours", Workload::monthLength / 1h},
                    {"firstCollectionAt", toRfc3339(first.notBefore.value()).toStdString()}};
    const Answer created = postWithAccounts(server, order, schedulesPath, body);
    if (created.status != httpCreated)
        return;

    const std::string path = schedulesPath + '/' + created.data.at("recurringPayment").at("id").get<std::string>();
    m_schedules[order.key] = path;
    // Activated later, its periods would fall due at other times.
    if (m_workload.month == 1)
        post(server, path + "/activate", order.key + " activate", Json::object());
    if (m_world.dice.percent(30)) {
        ++m_spareKeys;
        post(server, path + "/collect", fill("collect %1", m_spareKeys), Json::object());
    }
}

void Client::expectDuePeriods(Server& server) {
    for (const auto& [key, path] : m_schedules) {
        const api::Response response = server.ask({"GET", path});
        const Json::json_pointer status("/data/recurringPayment/status");
        if (Json::parse(response.body.text()).value(status, "") != "active")
            continue;
        // The first period is due when the second month begins.
        std::ranges::find(m_workload.orders, key, &Order::key)->debts.at(m_workload.month - 2)->isOwed = true;
    }
}

bool Client::saveAccounts(Server& server, const Order& order) {
    if (m_saved.contains(order.key))
        return true;
    const Json payees{{"entityType", "business"}, {"displayName", "Customers"}};
    const Answer counterparty = post(server, "/v1/counterparties", {}, payees);
    if (counterparty.status != httpCreated)
        return false;
    Saved saved{counterparty.data.at("counterparty").at("id").get<std::string>()};
    const std::string path = "/v1/counterparties/" + saved.counterparty + "/accounts";
    for (const Debt* debt : std::span(order.debts).first(order.kind == OrderKind::Batch ? order.debts.size() : 1)) {
        const Json details{{"network", "solana"}, {"address", addressOf(*debt)}};
        const Answer account = post(server, path, {}, {{"accountKind", "crypto_wallet"}, {"details", details}});
        if (account.status != httpCreated)
            return false;
        saved.accounts.push_back(account.data.at("account").at("id").get<std::string>());
    }
    m_saved[order.key] = saved;
    return true;
}

Client::Answer Client::postWithAccounts(Server& server, const Order& order, const std::string& path, const Json& body) {
    Answer answer = post(server, path, order.key, body);
    if (answer.status == httpNotFound)
        m_saved.erase(order.key);
    return answer;
}

Client::Answer Client::post(Server& server, const std::string& path, const QString& key, const Json& body) {
    api::Request request{"POST", path, {}, body.dump()};
    if (!key.isEmpty())
        request.headers.emplace_back("idempotency-key", key.toStdString());
    if (m_world.dice.percent(50))
        request.headers.emplace_back("prefer", "respond-async");
    // A proxy that retries by itself makes the same request race with itself.
    if (!key.isEmpty() && m_world.dice.percent(15))
        server.forward(request);

    const api::Response response = server.ask(request);
    const Json answer = Json::parse(response.body.text());
    const std::string code = answer.contains("error") ? answer["error"].value("code", "") : "";
    m_world.story.tell(
        fill("the client posts %1 and gets %2 %3", key.isEmpty() ? "a payee" : key, response.status, code));
    if (response.status == httpInternalError && !server.hasDiskFailed())
        m_world.story.convict(Offence::Broke, "the API answers with an internal error");
    return {response.status, answer.value("data", Json())};
}

void Client::believe(const Debt& debt, const Json& transfer) {
    if (transfer.at("status") == "finalized")
        m_judge.checkClaim(debt, Signature::parse(transfer.at("signature").get<std::string>()).value());
}

} // namespace landfall::simulation
