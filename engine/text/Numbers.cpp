#include "engine/text/Numbers.h"

#include "engine/core/Text.h"

#include <QLocale>

namespace landfall {
namespace {

QString fractionOf(const QString& fixed, qsizetype decimalsAlwaysShown) {
    QString fraction = fixed.section(u'.', 1);
    while (fraction.size() > decimalsAlwaysShown && fraction.endsWith(u'0'))
        fraction.chop(1);
    return fraction;
}

} // namespace

QString shortened(const QString& identifier) {
    return identifier.size() <= 16 ? identifier : identifier.left(6) + u'…' + identifier.right(4);
}

QString plainNumberText(const QString& fixed) {
    const QString whole = fixed.section(u'.', 0, 0);
    const QString fraction = fractionOf(fixed, 0);
    return fraction.isEmpty() ? whole : whole + u'.' + fraction;
}

QString localNumberText(const QString& fixed) {
    const QString digits = fixed.section(u'.', 0, 0);
    bool fits = false;
    const qlonglong whole = digits.toLongLong(&fits);
    QString text = fits ? grouped(whole) : digits;
    const QLocale locale;
    const QString fraction = fractionOf(fixed, 2);
    if (!fraction.isEmpty())
        text += locale.decimalPoint();
    for (const QChar digit : fraction)
        text += locale.toString(digit.digitValue());
    return text;
}

} // namespace landfall
