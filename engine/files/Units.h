#pragma once

#include "engine/solana/Types.h"

#include <QStringList>

#include <map>

// The words by which a file says what its amounts count.

namespace landfall {

/// With neither, SOL.
struct AssetName {
    std::optional<Address> mint;
    QString symbol; ///< Such as "USDC", whose mint depends on the cluster.
    bool operator==(const AssetName&) const = default;

    [[nodiscard]] QString text() const;
    /// USDC, USDT or PYUSD, by symbol or by mint. Empty for any other.
    [[nodiscard]] QString dollarSymbol() const;
};

/// The more exact of two names, if they are of one asset.
std::optional<AssetName> sameAsset(const AssetName& left, const AssetName& right);

/// The user's own names for mints, in capitals.
using TokenNames = std::map<QString, Address>;

struct Unit {
    enum class Kind {
        Asset,      ///< One that Landfall can pay by this name.
        OtherToken, ///< A ticker whose mint Landfall does not know.
        Dollars,
        OtherMoney,
        Scale, ///< Thousands, cents, percent.
        BaseUnits,
    };

    Kind kind = Kind::Asset;
    QString word;
    AssetName asset;

    [[nodiscard]] bool isMoney() const { return kind == Kind::Dollars || kind == Kind::OtherMoney; }
};

using Units = std::vector<Unit>;

/// In running text only SOL is the coin, and Sol is a person. Where a unit is expected, case does not count.
enum class UnitPlace { RunningText, UnitExpected };

/// Runs of letters and digits. A currency sign or a percent sign is a word of its own.
QStringList wordsOf(const QString& text);

class UnitWords {
public:
    explicit UnitWords(TokenNames ownNames = {}) : m_ownNames(std::move(ownNames)) {}

    /// SOL, a dollar token's symbol, one of the user's own names, or a mint's address.
    [[nodiscard]] std::optional<AssetName> assetNamed(std::string_view text) const;
    [[nodiscard]] std::optional<Unit> unitNamed(const QString& word, UnitPlace place) const;
    [[nodiscard]] Units unitsIn(std::string_view runningText) const;
    /// Whether Landfall or the user has a name for this mint.
    [[nodiscard]] bool isNamed(const Address& mint) const;

private:
    TokenNames m_ownNames;
};

} // namespace landfall
