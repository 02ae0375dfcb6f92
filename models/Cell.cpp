#include "models/Cell.h"

#include "engine/text/Words.h"

#include <QDateTime>

namespace landfall {

TableCell TableCell::words(const QString& text, Tone tone) {
    return {printable(text, 1000), CellStyle::Words, tone};
}

TableCell TableCell::identifier(const QString& text) {
    return {text, CellStyle::Identifier};
}

TableCell TableCell::number(std::int64_t number) {
    return {QString::number(number), CellStyle::Number};
}

TableCell TableCell::amount(const Asset& asset, Total units) {
    return {.text = shortMoneyText(asset, units),
            .kind = CellStyle::Amount,
            .plain = toText(formatAmount(units, asset.decimals()))};
}

TableCell TableCell::recipientOf(const Payment& payment) {
    return payment.isCall() ? words(Text::tr("Program call"), Tone::Muted) : identifier(toText(payment.recipient));
}

TableCell TableCell::amountOf(const Payment& payment) {
    return payment.isCall() ? TableCell() : amount(payment.asset, payment.amount);
}

TableCell TableCell::time(Timestamp time) {
    return {exactTimeText(time)};
}

TableCell TableCell::of(const Status& status) {
    return {status.word, CellStyle::Words, status.tone, status};
}

QVariant TableCell::data(int role) const {
    const bool isNumber = kind == CellStyle::Number || kind == CellStyle::Amount;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole: return text;
    case Qt::TextAlignmentRole: return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case StatusRole: return status ? QVariant::fromValue(*status) : QVariant();
    case CopyRole: return plain.isEmpty() ? text : plain;
    case KindRole: return static_cast<int>(kind);
    case ToneRole: return static_cast<int>(tone);
    default: return {};
    }
}

QString shortMoneyText(const Asset& asset, Total units) {
    return localAmountText(units, asset.decimals()) + u' ' + printable(shortened(asset.symbol));
}

QString exactTimeText(Timestamp time) {
    return localTimeOf(time).toString("yyyy-MM-dd HH:mm:ss t");
}

QString timeWithAge(Timestamp time) {
    using namespace std::chrono;
    const auto age = system_clock::now() - time;
    if (age < -1min)
        return exactTimeText(time);
    const QString ago = age < 1min  ? Text::tr("just now")
                        : age < 1h  ? fill(Text::tr("%1 min ago"), floor<minutes>(age).count())
                        : age < 48h ? fill(Text::tr("%1 h ago"), floor<hours>(age).count())
                                    : fill(Text::tr("%1 days ago"), floor<days>(age).count());
    return exactTimeText(time) + " (" + ago + u')';
}

} // namespace landfall
