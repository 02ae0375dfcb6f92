#include "engine/core/Text.h"

#include <QLocale>

namespace landfall {

QString grouped(std::int64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qlonglong>(number));
}

QString countOf(std::int64_t number, const QString& one, const QString& many) {
    return grouped(number) + u' ' + (number == 1 ? one : many);
}

QString printable(const QString& text, qsizetype limit) {
    QString shown = text.size() > limit ? text.left(limit) + u'…' : text;
    for (QChar& character : shown) {
        if (character.isSpace())
            character = u' ';
        else if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format)
            character = QChar::ReplacementCharacter;
    }
    return shown;
}

} // namespace landfall
