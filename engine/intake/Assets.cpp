#include "engine/intake/Assets.h"

#include "engine/sender/Symbols.h"
#include "engine/solana/Derivation.h"

namespace landfall {
namespace {

/// Why Landfall cannot pay this token correctly. Empty if it can.
QString objectionTo(const Mint& mint, bool baseUnits) {
    if (mint.extensions.contains(Extension::NonTransferable))
        return Text::tr("it is non-transferable");
    if (mint.hasTransferHook())
        return Text::tr("it has a transfer hook, whose extra accounts Landfall does not supply; use `submit`");
    if (mint.isPaused())
        return Text::tr("its issuer has paused it (the pausable extension)");
    const QString rescaled = Text::tr("it has the %1 extension, so wallets show other amounts than are sent; write the "
                                      "amounts in base units and give --base-units");
    if (mint.extensions.contains(Extension::InterestBearing) && !baseUnits)
        return fill(rescaled, QStringLiteral("interest-bearing"));
    if (mint.extensions.contains(Extension::ScaledUiAmount) && !baseUnits)
        return fill(rescaled, QStringLiteral("scaled UI amount"));
    if (!mint.extensions.empty() && mint.extensions.rbegin()->first > Extension::PausableAccount)
        return fill(Text::tr("it has an extension of type %1, which Landfall does not know"),
                    static_cast<int>(mint.extensions.rbegin()->first));
    return {};
}

/// Gives the rows one asset for each mint, and puts SOL among them.
void mergeAssetNames(Draft& draft) {
    PayoutFile& file = draft.plan.file;
    std::vector<AssetName> merged;
    std::vector<std::uint16_t> places;
    for (AssetName name : file.assets) {
        if (!name.mint && !name.symbol.isEmpty())
            name.mint = usdcMint(clusterOf(draft.plan.genesis));
        if (name.mint)
            name.symbol.clear();
        places.push_back(static_cast<std::uint16_t>(std::ranges::find(merged, name) - merged.begin()));
        if (places.back() == merged.size())
            merged.push_back(name);
    }
    if (std::ranges::find(merged, AssetName()) == merged.end())
        merged.emplace_back();
    for (PayoutRow& row : file.rows)
        row.asset = places.at(row.asset);
    file.assets = std::move(merged);
}

std::int64_t firstLineOf(const Draft& draft, std::size_t asset) {
    const auto& rows = draft.plan.file.rows;
    const auto row = std::ranges::find(rows, asset, &PayoutRow::asset);
    return row == rows.end() ? 0 : row->line;
}

void addToken(Draft& draft, const AssetName& name, const std::optional<Account>& account) {
    const std::size_t index = draft.plan.assets.size();
    const auto refuse = [&](const QString& why) { draft.problem(firstLineOf(draft, index), Concern::Row, why); };
    const std::optional<Mint> mint = name.mint && account ? parseMint(*account) : std::nullopt;
    Asset& asset = draft.plan.assets.emplace_back().asset;
    asset = {Token{name.mint.value_or(Address())}, name.mint ? symbolOf(*name.mint, draft.plan.genesis) : name.symbol};
    draft.mints.emplace_back();
    if (!name.mint)
        return refuse(fill(Text::tr("Landfall knows no %1 on %2; give the mint's address"), name.symbol,
                           describeCluster(draft.plan.genesis)));
    if (!mint)
        return refuse(fill(Text::tr("%1 is no token's mint on %2; check the address and the cluster"), *name.mint,
                           describeCluster(draft.plan.genesis)));
    asset.token = {*name.mint, account->owner, mint->decimals};
    if (const QString objection = objectionTo(*mint, draft.plan.file.baseUnits); !objection.isEmpty())
        return refuse(fill(Text::tr("the token %1 cannot be paid: %2"), asset.symbol, objection));
    if (mint->extensions.contains(Extension::PermanentDelegate))
        draft.warn(0, Concern::Advice,
                   fill(Text::tr("the token %1 has a permanent delegate, who can take it back from the recipients"),
                        asset.symbol));
    draft.mints.back() = mint;
}

Task<> readHoldings(Draft& draft) {
    std::vector<std::size_t> tokens;
    std::vector<Address> sources;
    for (std::size_t i = 0; i < draft.mints.size(); ++i) {
        if (draft.mints[i]) {
            tokens.push_back(i);
            sources.push_back(associatedTokenAddress(draft.options.payer, *draft.plan.assets[i].asset.token).address);
        }
    }
    const Accounts accounts = co_await draft.connection.accounts.read(sources, draft.patience);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        AssetPlan& asset = draft.plan.assets[tokens[i]];
        const auto source = accounts[i] ? parseTokenAccount(*accounts[i]) : std::nullopt;
        if (source && source->owner == draft.options.payer)
            asset.balance = source->amount;
        if (source && source->frozen)
            draft.problem(0, Concern::Frozen,
                          fill(Text::tr("the payer's own %1 account is frozen; only the issuer can thaw it"),
                               asset.asset.symbol));
        if (draft.mints[tokens[i]]->extensions.contains(Extension::TransferFeeConfig)) {
            const Task<Tip> call = draft.connection.rpc.get(calls::finalizedTip(), draft.patience);
            const Tip tip = co_await call;
            asset.transferFee = draft.mints[tokens[i]]->transferFee(tip.epoch);
        }
    }
}

} // namespace

Task<> resolveAssets(Draft& draft) {
    mergeAssetNames(draft);
    const std::vector<AssetName>& names = draft.plan.file.assets;
    std::vector<Address> addresses;
    addresses.reserve(names.size());
    for (const AssetName& name : names)
        addresses.push_back(name.mint.value_or(draft.options.payer));
    const Accounts accounts = co_await draft.connection.accounts.read(addresses, draft.patience);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] != AssetName()) {
            addToken(draft, names[i], accounts[i]);
            continue;
        }
        const Account payer = accounts[i].value_or(Account());
        draft.plan.assets.push_back({.balance = payer.lamports});
        draft.mints.emplace_back();
        if (payer.owner != programs::system || !payer.data.empty())
            draft.problem(0, Concern::Funds,
                          fill(Text::tr("%1 is no wallet, and cannot pay fees; use another key"), draft.options.payer));
    }
    co_await readHoldings(draft);
}

void readAmounts(Draft& draft) {
    Plan& plan = draft.plan;
    plan.rows.resize(plan.file.rows.size());
    if (plan.assets.size() > 1)
        plan.tokenAccounts.resize(plan.rows.size());
    for (std::size_t i = 0; i < plan.rows.size(); ++i) {
        const PayoutRow& row = plan.file.rows[i];
        const Asset& asset = plan.assets[row.asset].asset;
        if (asset.token && !draft.mints[row.asset]) {
            plan.rows[i].valid = false;
            continue;
        }
        const auto amount = amountOf(row, asset.decimals(), plan.file.baseUnits);
        if (amount && amount->value > 0)
            plan.rows[i].amount = *amount;
        else
            draft.reject(i, Concern::Row, amount ? Text::tr("the amount is zero") : amount.error());
    }
}

} // namespace landfall
