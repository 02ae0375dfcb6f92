#include "engine/intake/Assets.h"

#include "engine/domain/Order.h"
#include "engine/domain/Symbols.h"
#include "engine/domain/codes/CheckCodes.h"
#include "engine/solana/Derivation.h"

namespace landfall {
namespace {

/// PermissionedBurn, which does not affect transfers.
constexpr auto newestKnownExtension = static_cast<Extension>(28);

/// Why Landfall cannot pay this token correctly. Empty if it can.
Reason objectionTo(const Mint& mint, bool baseUnits) {
    if (mint.extensions.contains(Extension::NonTransferable))
        return codes::nonTransferable();
    if (mint.hasTransferHook())
        return codes::hasTransferHook();
    if (mint.isPaused())
        return codes::mintPaused();
    if (mint.extensions.contains(Extension::InterestBearing) && !baseUnits)
        return codes::amountsRescaled(QStringLiteral("interest-bearing"));
    if (mint.extensions.contains(Extension::ScaledUiAmount) && !baseUnits)
        return codes::amountsRescaled(QStringLiteral("scaled UI amount"));
    if (!mint.extensions.empty() && mint.extensions.rbegin()->first > newestKnownExtension)
        return codes::unknownExtension(static_cast<int>(mint.extensions.rbegin()->first));
    return {};
}

/// Gives the rows one asset for each mint, and puts SOL among them.
void mergeAssetNames(Draft& draft) {
    PayoutFile& file = draft.plan.file;
    std::vector<AssetName> merged;
    std::vector<std::uint16_t> places;
    for (AssetName name : file.assets) {
        if (!name.mint && !name.symbol.isEmpty())
            name.mint = mintOfSymbol(name.symbol, clusterOf(draft.plan.genesis));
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

QString nameOfMint(const Plan& plan, const Address& mint) {
    QString symbol = symbolOf(mint, plan.genesis);
    for (const auto& [name, named] : plan.file.options.settings.tokens) {
        if (named == mint && symbol == toText(mint))
            symbol = name;
    }
    return symbol;
}

void addToken(Draft& draft, const AssetName& name, const std::optional<Account>& account) {
    const std::size_t index = draft.plan.assets.size();
    const auto refuse = [&](const Reason& why) { draft.problem(firstLineOf(draft, index), Concern::Row, why); };
    const std::optional<Mint> mint = name.mint && account ? parseMint(*account) : std::nullopt;
    Asset& asset = draft.plan.assets.emplace_back().asset;
    asset = {Token{name.mint.value_or(Address())}, name.mint ? nameOfMint(draft.plan, *name.mint) : name.symbol};
    draft.mints.emplace_back();
    if (!name.mint)
        return refuse(codes::unknownSymbol(name.symbol, clusterName(draft.plan.genesis)));
    if (!mint)
        return refuse(codes::notAMint(*name.mint, clusterName(draft.plan.genesis)));
    asset.token = {*name.mint, account->owner, mint->decimals};
    if (const Reason objection = objectionTo(*mint, draft.plan.file.baseUnits); !objection.isEmpty())
        return refuse(codes::tokenUnpayable(asset.symbol, objection));
    if (mint->extensions.contains(Extension::PermanentDelegate))
        draft.warn(0, Concern::Advice, codes::hasPermanentDelegate(asset.symbol));
    if (name.mint == mintOfSol)
        draft.warn(firstLineOf(draft, index), Concern::Row, codes::paysWrappedSol());
    draft.mints.back() = mint;
}

Task<> readTransferFees(Draft& draft) {
    for (std::size_t i = 0; i < draft.mints.size(); ++i) {
        if (!draft.mints[i] || !draft.mints[i]->extensions.contains(Extension::TransferFeeConfig))
            continue;
        const Task<Tip> call = draft.connection.rpc.get(calls::finalizedTip(), draft.patience);
        const Tip tip = co_await call;
        draft.plan.assets[i].transferFee = draft.mints[i]->transferFee(tip.epoch);
    }
}

void noteSol(Draft& draft, AssetPlan& asset, const Account& payer) {
    asset.balance = payer.lamports;
    if (payer.owner != programs::system || !payer.data.empty())
        draft.problem(0, Concern::Funds, codes::payerIsNoWallet(draft.plan.run.signer()));
}

void noteTokens(Draft& draft, AssetPlan& asset, const std::optional<TokenAccount>& source) {
    if (source && source->owner == draft.options.payer)
        asset.balance = source->amount;
    if (const auto& delegate = draft.options.delegate)
        asset.allowance = source ? source->allowanceOf(*delegate) : Amount();
    if (!source)
        draft.warn(0, Concern::Funds, codes::noAssociatedAccount(asset.asset.symbol));
    if (source && source->frozen)
        draft.problem(0, Concern::Frozen, codes::payerFrozen(asset.asset.symbol));
}

} // namespace

Task<> resolveAssets(Draft& draft) {
    const auto testLine = draft.plan.file.lineForTestCluster;
    if (testLine && clusterOf(draft.plan.genesis) == Cluster::Mainnet)
        draft.problem(*testLine, Concern::Row, codes::fileIsForTestCluster());
    mergeAssetNames(draft);
    const std::vector<AssetName>& names = draft.plan.file.assets;
    std::vector<Address> mints;
    for (const AssetName& name : names) {
        if (name.mint)
            mints.push_back(*name.mint);
    }
    const Accounts accounts = co_await draft.connection.accounts.read(mints, draft.patience);
    std::size_t next = 0;
    for (const AssetName& name : names) {
        if (name == AssetName()) {
            draft.plan.assets.emplace_back();
            draft.mints.emplace_back();
        } else {
            addToken(draft, name, name.mint ? accounts.at(next) : std::nullopt);
            next += name.mint ? 1 : 0;
        }
    }
    co_await readTransferFees(draft);
}

Task<> readBalances(Draft& draft) {
    std::vector<AssetPlan*> payable;
    std::vector<Address> sources;
    for (std::size_t i = 0; i < draft.mints.size(); ++i) {
        const auto& token = draft.plan.assets[i].asset.token;
        if (token && !draft.mints[i])
            continue;
        payable.push_back(&draft.plan.assets[i]);
        sources.push_back(token ? associatedTokenAddress(draft.options.payer, *token).address
                                : draft.plan.run.signer());
    }
    const Accounts accounts = co_await draft.connection.accounts.read(sources, draft.patience);
    for (std::size_t i = 0; i < payable.size(); ++i) {
        if (payable[i]->asset.token)
            noteTokens(draft, *payable[i], accounts[i] ? parseTokenAccount(*accounts[i]) : std::nullopt);
        else
            noteSol(draft, *payable[i], accounts[i].value_or(Account()));
    }
}

} // namespace landfall
