#include "engine/domain/Symbols.h"

#include "engine/domain/Order.h"
#include "engine/solana/Programs.h"

#include <array>

namespace landfall {
namespace {

constexpr std::array<QStringView, 3> dollarSymbols{u"USDC", u"USDT", u"PYUSD"};

QString symbolOnCluster(const Address& mint, Cluster cluster) {
    for (const QStringView symbol : dollarSymbols) {
        if (mintOfSymbol(symbol.toString(), cluster) == mint)
            return symbol.toString();
    }
    return {};
}

} // namespace

bool isDollarSymbol(const QString& symbol) {
    return std::ranges::find(dollarSymbols, symbol) != dollarSymbols.end();
}

std::optional<Address> mintOfSymbol(const QString& symbol, Cluster cluster) {
    if (symbol == u"USDC")
        return usdcMint(cluster);
    if (cluster == Cluster::Mainnet && symbol == u"USDT")
        return Address::parse("Es9vMFrzaCERmJfrF4H2FYD4KCoNkY11McCe8BenwNYB");
    if (cluster == Cluster::Mainnet && symbol == u"PYUSD")
        return Address::parse("2b1kV6DkPAnxd5ixfnxCpjxmKwqjjaYmCZfHsFu24GXo");
    return std::nullopt;
}

QString symbolOnAnyCluster(const Address& mint) {
    const QString symbol = symbolOnCluster(mint, Cluster::Mainnet);
    return symbol.isEmpty() ? symbolOnCluster(mint, Cluster::Devnet) : symbol;
}

QString symbolOf(const Address& mint, const Blockhash& genesis) {
    if (mint == mintOfSol)
        return QStringLiteral("wrapped SOL");
    const QString symbol = symbolOnCluster(mint, clusterOf(genesis));
    return symbol.isEmpty() ? toText(mint) : symbol;
}

std::vector<Asset> withUsdc(std::vector<Asset> tokens, const Blockhash& genesis) {
    constexpr std::uint8_t usdcDecimals = 6;
    const std::optional<Address> mint = usdcMint(clusterOf(genesis));
    if (!mint)
        return tokens;
    const Asset usdc{Token{*mint, programs::token, usdcDecimals}, symbolOf(*mint, genesis)};
    if (std::ranges::find(tokens, usdc) == tokens.end())
        tokens.push_back(usdc);
    return tokens;
}

} // namespace landfall
