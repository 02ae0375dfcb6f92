#include "engine/domain/Symbols.h"
#include "engine/domain/codes/EndpointCodes.h"
#include "engine/ledger/Lookups.h"
#include "engine/service/EndpointExam.h"
#include "engine/service/EngineParts.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Derivation.h"

#include <algorithm>

// The commands of Engine that only ask the cluster.

namespace landfall {
namespace {

/// For a person who waits for one answer.
constexpr Duration shortPatience = 5s;
constexpr Duration providerPatience = 15s;

std::optional<Blockhash> genesisOf(const Engine& engine) {
    return engine.hasLedger() ? std::optional(engine.ledger().identity().genesis) : std::nullopt;
}

} // namespace

Task<Blockhash> Engine::connect() {
    return m_parts->connect();
}

Task<> Engine::addEndpoint(QString url) {
    Connection& connection = m_parts->connection;
    RpcClient probe(connection.clock, m_parts->environment.transport, connection.random, connection.settings.backoff);
    probe.add({endpointUrl(url)});
    if (hasLedger())
        probe.bindTo(ledger().identity().genesis);
    co_await probe.connect(shortPatience);
    connection.rpc.add({endpointUrl(url), connection.settings.rate, connection.settings.sendRate});
}

Task<Address> Engine::connectProvider(WebClient& web, ProviderSetup setup) {
    const Duration patience = std::min(m_parts->connection.settings.patience, providerPatience);
    const Task<Address> connecting = m_parts->provider.connect(web, std::move(setup), patience);
    const Address account = co_await connecting;
    m_parts->workChanged.notify();
    co_return account;
}

Task<EndpointReport> Engine::testEndpoint(QString url) {
    const std::vector<EndpointSetup> known = endpointsOf(m_parts->connection.settings);
    const EndpointSetup bare{endpointUrl(url)};
    const auto found = std::ranges::find(known, bare.url, &EndpointSetup::url);
    const auto exam = examineEndpoint(m_parts->environment, found == known.end() ? bare : *found, genesisOf(*this));
    EndpointReport report = co_await exam;
    co_return report;
}

Task<std::vector<EndpointReport>> Engine::testEndpoints() {
    const std::vector<EndpointSetup> endpoints = endpointsOf(m_parts->connection.settings);
    if (endpoints.empty())
        throw Refusal(codes::noEndpointGiven());
    // Without a ledger, the first that answers says which cluster is meant.
    std::optional<Blockhash> expected = genesisOf(*this);
    std::vector<EndpointReport> reports;
    for (const EndpointSetup& setup : endpoints) {
        EndpointReport report{endpointLabel(setup.url), setup.role};
        try {
            const Task<EndpointReport> exam = examineEndpoint(m_parts->environment, setup, expected);
            report = co_await exam;
            expected = expected.value_or(report.genesis);
        } catch (const NoAnswer& silence) {
            report.diagnoses.push_back({EndpointAspect::Cluster, EndpointGrade::Unfit, silence.reason()});
        }
        reports.push_back(std::move(report));
    }
    co_return reports;
}

Task<std::vector<Holding>> Engine::holdingsOf(Address owner) {
    const Blockhash genesis = co_await connect();
    const std::vector<Asset> tokens = withUsdc(hasLedger() ? tokensIn(ledger()) : std::vector<Asset>(), genesis);
    std::vector<Address> addresses(1, owner);
    for (const Asset& asset : tokens)
        addresses.push_back(associatedTokenAddress(owner, *asset.token).address);
    const Accounts accounts = co_await m_parts->connection.accounts.read(addresses, shortPatience);
    std::vector<Holding> holdings(1, Holding{Asset(), Amount(accounts.front().value_or(Account()).lamports.value)});
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const TokenAccount account = parseTokenAccount(accounts[i + 1].value_or(Account())).value_or(TokenAccount());
        holdings.push_back({tokens[i], account.amount, account.delegate, account.allowance});
    }
    co_return holdings;
}

} // namespace landfall
