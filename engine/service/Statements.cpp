#include "engine/service/Statements.h"

#include "engine/domain/Symbols.h"
#include "engine/domain/codes/StatementCodes.h"
#include "engine/ledger/Lookups.h"
#include "engine/rails/chain/statement/PackComparison.h"
#include "engine/rails/chain/statement/PeriodHistory.h"
#include "engine/rails/chain/statement/Reconciling.h"
#include "engine/service/EngineParts.h"
#include "engine/solana/Accounts.h"

#include <algorithm>

namespace landfall {
namespace {

Asset statementAssetNamed(const Ledger& ledger, const QString& name) {
    Reasons known;
    for (const Asset& asset : statementAssets(ledger)) {
        const bool isItsMint = asset.token && toText(asset.token->mint) == name;
        if (isItsMint || asset.symbol.compare(name, Qt::CaseInsensitive) == 0)
            return asset;
        known.emplace_back(asset.symbol);
    }
    throw Refusal(codes::noSuchStatementAsset(printable(name), asList(known)));
}

/// A worthless token must not pass for USDC, nor a thousandth for a whole.
Task<bool> isAssetGenuine(Connection& connection, Asset asset, Blockhash genesis) {
    if (!asset.token)
        co_return asset.symbol == Asset().symbol;
    const auto reading = connection.accounts.read(std::vector<Address>(1, asset.token->mint), statementPatience);
    const Accounts accounts = co_await reading;
    const Account account = accounts.front().value_or(Account());
    const std::optional<Mint> mint = parseMint(account);
    const bool isNamedRight =
        asset.symbol == symbolOf(asset.token->mint, genesis) || asset.symbol == toText(asset.token->mint);
    const bool isSameToken = mint && mint->decimals == asset.token->decimals && account.owner == asset.token->program;
    const bool isGenuine = isNamedRight && isSameToken;
    co_return isGenuine;
}

} // namespace

std::vector<Address> statementAccounts(const Ledger& ledger) {
    const std::vector<Run> runs = ledger.runs.all();
    std::vector<Address> accounts;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        for (const Address& account : {run->payer, run->signer()}) {
            if (std::ranges::find(accounts, account) == accounts.end())
                accounts.push_back(account);
        }
    }
    return accounts;
}

std::vector<Asset> statementAssets(const Ledger& ledger) {
    std::vector<Asset> assets = withUsdc(tokensIn(ledger), ledger.identity().genesis);
    assets.insert(assets.begin(), Asset());
    return assets;
}

Task<Statement> readStatement(Engine& engine, StatementRequest request) {
    EngineParts& parts = engine.parts();
    const Ledger& ledger = parts.ledger();
    const Statement heading{ledger.identity().genesis, request.account, statementAssetNamed(ledger, request.asset),
                            request.period, parts.connection.clock.calendarTime()};
    const auto checking = parts.beginCheck();
    co_await engine.connect();
    const Task<Statement> reading = reconcile(parts.connection, heading, claimsOfLedger(ledger, heading));
    Statement statement = co_await reading;
    co_return statement;
}

Task<Statement> checkPack(Engine& engine, Statement pack) {
    EngineParts& parts = engine.parts();
    const auto checking = parts.beginCheck();
    const Blockhash genesis = co_await engine.connect();
    if (genesis != pack.genesis)
        throw Refusal(codes::packOfOtherCluster());
    const Statement heading{genesis, pack.account, pack.asset, pack.period, pack.madeAt};
    const Task<Statement> reading = reconcile(parts.connection, heading, claimsOfPack(pack));
    const Statement chain = co_await reading;
    pack.differences = differencesBetween(pack, chain);
    pack.caution = chain.caution;
    const Task<bool> examining = isAssetGenuine(parts.connection, pack.asset, genesis);
    const bool isGenuine = co_await examining;
    if (!isGenuine)
        pack.differences.push_back(codes::packTokenDiffers());
    co_return std::move(pack);
}

} // namespace landfall
