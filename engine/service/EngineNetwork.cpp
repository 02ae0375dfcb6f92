#include "engine/domain/Symbols.h"
#include "engine/ledger/Lookups.h"
#include "engine/service/EngineParts.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Derivation.h"
#include "engine/solana/Programs.h"

// The commands of Engine that only ask the cluster.

namespace landfall {
namespace {

/// For a person who waits for one answer.
constexpr Duration shortPatience = 5s;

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

Task<EndpointReport> Engine::testEndpoint(QString url) {
    const Environment& environment = m_parts->environment;
    RpcClient probe(environment.clock, environment.transport, environment.random, BackoffShape::FullJitter);
    probe.add({endpointUrl(url)});
    EndpointReport report{endpointLabel(endpointUrl(url))};
    report.genesis = co_await probe.connect(shortPatience);
    // A node without history still names a first block, so a search has to show that it keeps one.
    const auto search = probe.ask(calls::statuses(std::array<Signature, 1>(), true), {}, probe.thoroughly());
    const auto first = probe.ask(calls::firstAvailableBlock(), {}, probe.thoroughly());
    const Answer<Statuses> searched = co_await search;
    const Answer<Slot> firstBlock = co_await first;
    report.historyFrom = searched.value ? firstBlock.value : std::nullopt;
    co_return report;
}

Task<std::vector<Holding>> Engine::holdingsOf(Address owner) {
    const Blockhash genesis = co_await connect();
    std::vector<Asset> tokens = hasLedger() ? tokensIn(ledger()) : std::vector<Asset>();
    if (const auto mint = usdcMint(clusterOf(genesis))) {
        constexpr std::uint8_t usdcDecimals = 6;
        const Asset usdc{Token{*mint, programs::token, usdcDecimals}, symbolOf(*mint, genesis)};
        if (std::ranges::find(tokens, usdc) == tokens.end())
            tokens.push_back(usdc);
    }
    std::vector<Address> addresses(1, owner);
    for (const Asset& asset : tokens)
        addresses.push_back(associatedTokenAddress(owner, *asset.token).address);
    const Accounts accounts = co_await m_parts->connection.accounts.read(addresses, shortPatience);
    std::vector<Holding> holdings(1, Holding{Asset(), Amount(accounts.front().value_or(Account()).lamports.value)});
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto account = parseTokenAccount(accounts[i + 1].value_or(Account()));
        holdings.push_back({tokens[i], account ? account->amount : Amount()});
    }
    co_return holdings;
}

} // namespace landfall
