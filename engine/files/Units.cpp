#include "engine/files/Units.h"

#include "engine/domain/Symbols.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

using UnitKind = Unit::Kind;

struct UnitSpelling {
    Unit::Kind kind;
    bool onlyInCapitals; ///< In running text, where the same letters may be an ordinary word.
    const char* words;
};

constexpr std::array unitSpellings{
    UnitSpelling{UnitKind::Dollars, false, "USD $ DOLLAR DOLLARS DÓLARES DOLARES 美元 ドル"},
    UnitSpelling{UnitKind::OtherMoney, false,
                 "EUR GBP JPY CHF CNY RMB INR KRW BRL MXN NGN EURO EUROS YEN YUAN RUPEES PESOS POUNDS REAIS NAIRA "
                 "RUBLES FIAT ZŁ KČ РУБ РУБЛЕЙ РУБЛЯХ ГРН 円 元 日元 人民币 원"},
    UnitSpelling{UnitKind::OtherMoney, true,
                 "AED ARS AUD BDT BGN CAD CLP COP CZK DKK EGP GEL GHS HKD HUF IDR ILS ISK KES KZT LKR MAD MYR NOK NPR "
                 "NZD PEN PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TRY TWD TZS UAH UGX VES VND XAF XOF ZAR"},
    UnitSpelling{UnitKind::OtherToken, false,
                 "BTC WBTC WETH BNB EURC USDG USDS USDE USDP USD1 BUSD TUSD FDUSD WSOL MSOL BSOL JITOSOL JUPSOL STSOL "
                 "BONK MATIC AVAX XRP TRX"},
    UnitSpelling{UnitKind::OtherToken, true,
                 "ETH DAI JUP JTO WIF RAY ORCA PYTH RENDER HNT DRIFT KMNO MNDE TNSR PENGU POPCAT SAMO DOGE LTC"},
    UnitSpelling{UnitKind::Scale, false, "% PERCENT BPS CENTS THOUSANDS MILLIONS BILLIONS 000S 万 万元 千円 ТЫС"},
    UnitSpelling{UnitKind::BaseUnits, false, "LAMPORT LAMPORTS"},
};

const UnitSpelling* spellingOf(const QString& capitals) {
    static const auto byWord = [] {
        std::map<QString, const UnitSpelling*> all;
        for (const UnitSpelling& spelling : unitSpellings) {
            for (const QString& word : QString::fromUtf8(spelling.words).split(u' '))
                all.emplace(word, &spelling);
        }
        return all;
    }();
    const auto found = byWord.find(capitals);
    return found == byWord.end() ? nullptr : found->second;
}

} // namespace

QString AssetName::text() const {
    if (mint)
        return toText(*mint);
    return symbol.isEmpty() ? QStringLiteral("SOL") : symbol;
}

QString AssetName::dollarSymbol() const {
    return mint ? symbolOnAnyCluster(*mint) : symbol;
}

std::optional<AssetName> sameAsset(const AssetName& left, const AssetName& right) {
    if (left == right)
        return left;
    if ((left.mint && right.mint) || left.dollarSymbol().isEmpty() || left.dollarSymbol() != right.dollarSymbol())
        return std::nullopt;
    return left.mint ? left : right;
}

QStringList wordsOf(const QString& text) {
    // Chinese and Japanese put no space around a Latin word, and "500USDC" has none either.
    static const QRegularExpression word(QStringLiteral(
        R"(\$[A-Za-z][A-Za-z\d]+|[\p{Sc}%◎]|[\x{2E80}-\x{D7FF}]+|000s|\d+(?=[A-Za-z]{3,6}\b)|(?:(?![\x{2E80}-\x{D7FF}])[\p{L}\p{M}\d])+)"));
    QStringList words;
    for (auto matches = word.globalMatch(text); matches.hasNext();)
        words << matches.next().captured();
    return words;
}

std::optional<AssetName> UnitWords::assetNamed(std::string_view text) const {
    if (const auto mint = Address::parse(text))
        return AssetName{mint, {}};
    const QString symbol = toText(text.starts_with('$') ? text.substr(1) : text).toUpper();
    if (symbol == u"SOL" || symbol == u"◎")
        return AssetName{};
    if (isDollarSymbol(symbol))
        return AssetName{{}, symbol};
    const auto own = m_ownNames.find(symbol);
    return own == m_ownNames.end() ? std::nullopt : std::optional(AssetName{own->second, {}});
}

std::optional<Unit> UnitWords::unitNamed(const QString& word, UnitPlace place) const {
    const bool isCashtag = word.size() > 1 && word.startsWith(u'$');
    const QString capitals = word.toUpper();
    const bool standsOut = place == UnitPlace::UnitExpected || isCashtag || word == capitals;
    if (const auto asset = assetNamed(word.toStdString()); asset && (standsOut || isDollarSymbol(capitals))) {
        // An address in running text is a mint only if it is one that has a name.
        const bool isAnyAddress = asset->mint && word == toText(*asset->mint) && !isNamed(*asset->mint);
        return isAnyAddress ? std::nullopt : std::optional(Unit{UnitKind::Asset, word, *asset});
    }
    if (const UnitSpelling* spelling = spellingOf(isCashtag ? capitals.mid(1) : capitals))
        return standsOut || !spelling->onlyInCapitals ? std::optional(Unit{spelling->kind, word}) : std::nullopt;
    if (isCashtag)
        return Unit{UnitKind::OtherToken, word};
    if (word.size() == 1 && word.front().category() == QChar::Symbol_Currency)
        return Unit{UnitKind::OtherMoney, word};
    return std::nullopt;
}

Units UnitWords::unitsIn(std::string_view runningText) const {
    Units units;
    for (const QString& word : wordsOf(toText(runningText))) {
        if (auto unit = unitNamed(word, UnitPlace::RunningText))
            units.push_back(std::move(*unit));
    }
    return units;
}

bool UnitWords::isNamed(const Address& mint) const {
    return !symbolOnAnyCluster(mint).isEmpty() ||
           std::ranges::any_of(m_ownNames, [&](const auto& name) { return name.second == mint; });
}

} // namespace landfall
