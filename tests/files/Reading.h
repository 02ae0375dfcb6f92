#pragma once

#include "engine/core/Random.h"
#include "engine/files/PayoutFile.h"
#include "tests/support/Refusals.h"
#include "tests/support/TestMain.h"

#include <QBuffer>

namespace landfall::test {

/// The address that <a>, <b> and so on stand for in a test's text.
inline Address addressNamed(char letter) {
    Random random(letter);
    Address address;
    for (std::uint8_t& byte : address.bytes)
        byte = static_cast<std::uint8_t>(random.next());
    return address;
}

inline QString withAddresses(QString text) {
    for (const char letter : {'a', 'b', 'c', 'm'})
        text.replace(fill("<%1>", QString(QLatin1Char(letter))), toText(addressNamed(letter)));
    return text;
}

inline QString withLetters(QString text) {
    for (const char letter : {'a', 'b', 'c', 'm'})
        text.replace(toText(addressNamed(letter)), fill("<%1>", QString(QLatin1Char(letter))));
    return text;
}

inline QBuffer& opened(QBuffer&& buffer) {
    buffer.open(QIODevice::ReadOnly);
    return buffer;
}

inline PayoutFile payoutsInBytes(QByteArray bytes, const FileOptions& options = {}) {
    return parsePayoutFile(opened(QBuffer(&bytes)), "f.csv", options);
}

inline PayoutFile payoutsIn(const QString& text, const FileOptions& options = {}) {
    return payoutsInBytes(withAddresses(text).toUtf8(), options);
}

inline QString described(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << toText(locate("f.csv", problem));
    return withLetters(lines.join(u'\n'));
}

/// "<a> 1.5, <b> 2 USDC", or the problems if there are any.
inline QString described(const PayoutFile& file) {
    if (!file.problems.empty())
        return described(file.problems);
    QStringList rows;
    for (const PayoutRow& row : file.rows) {
        const AssetName& asset = file.assets.at(row.asset);
        rows << fill("%1 %2 %3", row.recipient, formatAmount(Amount(row.digits), row.scale),
                     asset.mint ? toText(*asset.mint) : asset.symbol)
                    .trimmed();
    }
    return withLetters(rows.join(u", "));
}

} // namespace landfall::test
