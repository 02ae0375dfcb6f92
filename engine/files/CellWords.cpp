#include "engine/files/CellWords.h"

#include "engine/core/Text.h"
#include "engine/files/Cell.h"
#include "engine/files/Wordlist.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace landfall {
namespace {

/// Lower case without accents, with one space between words, and a comma where a clause ends.
QString plainWords(std::string_view text) {
    QString words = toText(text).normalized(QString::NormalizationForm_KD).toLower();
    words.removeIf([](QChar each) { return each.isMark() || each == u'\'' || each == u'’'; });
    QString plain;
    for (const QChar each : words) {
        if (each.isLetterOrNumber())
            plain += each;
        else
            plain += QStringView(u",;.!:(–—\n").contains(each) ? u" , " : u" ";
    }
    return plain.simplified();
}

std::vector<QDate> readingsOfDate(const QString& text) {
    static const QRegularExpression yearFirst(QStringLiteral(R"(^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?!\d))"));
    static const QRegularExpression yearLast(QStringLiteral(R"(^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:$|[ ,T]))"));
    static const QRegularExpression spelled(
        QStringLiteral(R"(^(?:(\d\d?)\w{0,2}[- ])?([A-Za-z]{3})[a-z]*\.?[- ](?:(\d\d?)\w{0,2},? )?(\d{4})\b)"));
    constexpr int century = 2000;
    if (const auto match = yearFirst.match(text); match.hasMatch())
        return {QDate(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt())};
    if (const auto match = yearLast.match(text); match.hasMatch()) {
        const int year = match.captured(3).toInt() + (match.capturedLength(3) == 2 ? century : 0);
        const int first = match.captured(1).toInt();
        const int second = match.captured(2).toInt();
        return {QDate(year, first, second), QDate(year, second, first)};
    }
    if (const auto match = spelled.match(text); match.hasMatch()) {
        const int day = std::max({match.captured(1).toInt(), match.captured(3).toInt(), 1});
        return {QDate(match.captured(4).toInt(), QLocale::c().toDate(match.captured(2), "MMM").month(), day)};
    }
    return {};
}

} // namespace

bool saysNothing(std::string_view text) {
    static const QRegularExpression nothing(QStringLiteral("^(?:[-–—]+|n/a|none|null|nan)$"),
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longest = 6;
    return text.empty() || (text.size() <= longest && toText(text).contains(nothing));
}

bool saysNo(std::string_view text) {
    static const Wordlist no("no?|false|0+|nein|falsch|non|faux|não|falso|nee|нет|ложь|否|いいえ");
    return text == "☐" || (no.has(foldCell(text)) && !holdsMark(text));
}

bool saysYes(std::string_view text) {
    static const Wordlist yes("y|yes|true|x|ok|ja|wahr|oui|vrai|sí|sim|verdadero|да|истина|是|はい");
    static const QRegularExpression tick(QStringLiteral(R"(^[✅✔✓☑👍]\x{FE0F}?$)"));
    return text == "1" || yes.has(foldCell(text)) || toText(text).contains(tick);
}

bool holdsMark(std::string_view text) {
    static const QRegularExpression mark(QStringLiteral("[✅✔✓☑☒❌❎✖✗✘🚫⛔🛑]"));
    return toText(text).contains(mark);
}

bool saysToPay(std::string_view text) {
    static const Wordlist toPay(
        "(ready|approved|ok)?(topay|tobepaid|tosend|forpayment)|pay|send|payable|unpaid|unsent|not(yet)?(paid|sent)(yet)?|"
        "(payment)?(pending|due)|(pending|awaiting)payment|open|owed|outstanding|overdue|approved|ready|new|todo|active|"
        "eligible|offen|unbezahlt|ausstehend|zuzahlen|freigegeben|àpayer|impayé|nonpayé|enattente|pendiente|porpagar|"
        "pendente|apagar|dapagare|tebetalen|коплате|неоплачено|待支付|待付款|未支付|未付|未払い?|미지급");
    return toPay.has(foldCell(text)) && !holdsMark(text) && text.find('?') == std::string_view::npos;
}

bool saysNotToPay(std::string_view text) {
    static const QString settled = "paid|paid out|sent|done|settled|transferred|processed|claimed|refunded|disbursed|"
                                   "airdropped|cancell?ed|void|voided|rejected|declined|denied|hold|skip|skipped|"
                                   "duplicate|bezahlt|ausgezahlt|überwiesen|erledigt|storniert|payée?|annulé|pagado|"
                                   "enviado|cancelado|pago|pagato|betaald|оплачено|выплачено|отправлено";
    // "Paid on Friday" is a status, and "Paid leave" is what the payment is for.
    static const QString howOrWhen =
        "$| (,|\\d|(on|by|via|in|at|with|from|until|already|manually|last|earlier|yesterday|"
        "today|separately|tx|cash|this|am|le|el|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|"
        "dec|january|february|march|april|june|july|august|september|october|november|december)\\b)";
    static const Wordlist notToPay(
        "(.* , |was |fully |partly |partially |payment |status )?(" + settled + ")(" + howOrWhen + ").*|" +
        "success|successful|succeeded|completed?|confirmed|finali[sz]ed|executed|failed|in flight|ineligible|disqualified|"
        ".*\\b((already|previously|been|bereits|schon|déjà|ya|já) (" +
        settled +
        ")|(do not|dont|not to|never) (pay|send)|"
        "on hold|not (yet )?(approved|eligible))\\b.*|.*(已支付|已付|已发放|已转|支払い?済|送金済|지급 ?완료).*");
    return notToPay.has(plainWords(text));
}

bool saysLocked(std::string_view text) {
    static const Wordlist locked(
        ".*\\b(vesting|vests? over|vested over|lock ?up|cliff|locked (for|until)|unlocks? (on|after|in)|"
        "(pay|send) (only )?after|not before)\\b.*");
    return locked.has(plainWords(text));
}

bool namesSpanOfTime(std::string_view text) {
    static const Wordlist span("\\d+(d|days?|w|weeks?|mo|months?|y|yrs?|years?|tage|monate|jahre|mois|ans|meses|años)|"
                               "daily|weekly|biweekly|monthly|quarterly|yearly|annually");
    return span.has(foldCell(text));
}

bool saysTotal(std::string_view text) {
    static const Wordlist total(
        "(grand|sub|control|batch|net)? ?(totals?|sum|summe|gesamt|gesamtsumme|gesamtbetrag|totale|"
        "totaal|somme|suma|soma|razem|toplam|итого|всего|合计|总计|合計|總計|합계|총계)( \\S+){0,5}");
    constexpr std::size_t longest = 60;
    return text.size() <= longest && total.has(plainWords(text));
}

NetworkNamed networkNamed(std::string_view text) {
    static const Wordlist test("(sol|solana)?(devnet|testnet)|102|103");
    static const Wordlist solana("(sol|solana|spl|token|2022|mainnet|beta|network|chain|usdc|usdt)+|101|solana5eykt.*");
    static const Wordlist other("(usdc|usdt)?((erc|trc|bep)20|ethereum|tron|polygon|arbitrum|optimism|avalanche|bsc|"
                                "bnb(smart)?chain|bitcoin)(mainnet|one)?");
    const QString word = foldCell(text);
    if (test.has(word))
        return NetworkNamed::SolanaTest;
    if (solana.has(word))
        return NetworkNamed::Solana;
    return other.has(word) ? NetworkNamed::OtherChain : NetworkNamed::None;
}

DateNamed dateNamed(std::string_view text, Timestamp now) {
    // It is tomorrow somewhere for this long.
    constexpr auto easternmostZone = 14h;
    const QDate today =
        QDateTime::fromMSecsSinceEpoch((now + easternmostZone).time_since_epoch().count(), QTimeZone::utc()).date();
    DateNamed named = DateNamed::None;
    for (const QDate date : readingsOfDate(toText(text))) {
        if (date.isValid())
            named = std::max(named, date > today ? DateNamed::Ahead : DateNamed::NotAhead);
    }
    return named;
}

} // namespace landfall
