#include "engine/domain/References.h"

#include <algorithm>

namespace landfall {
namespace {

/// A reference without its case, punctuation and leading zeros.
struct Spelling {
    explicit Spelling(const QString& reference) {
        QString text = reference.normalized(QString::NormalizationForm_KC).toCaseFolded();
        // A script that read the column as numbers writes them back so.
        if (text.endsWith(u".0"))
            text.chop(2);
        for (const QChar character : std::as_const(text)) {
            if (character.isLetter())
                letters += character;
            else if (character.isDigit() && (character != u'0' || !digits.isEmpty()))
                digits += character;
        }
    }

    QString letters;
    QString digits;
};

} // namespace

QString comparableReference(const QString& reference) {
    QString comparable = reference.toCaseFolded();
    if (std::ranges::all_of(comparable, [](QChar character) { return character.isDigit(); })) {
        while (comparable.size() > 1 && comparable.startsWith(u'0'))
            comparable.remove(0, 1);
    }
    return comparable;
}

QString gistOf(const QString& reference) {
    const Spelling spelling(reference);
    return spelling.digits.isEmpty() ? spelling.letters : spelling.digits;
}

bool looksLikeSameReference(const QString& one, const QString& other) {
    const Spelling first(one);
    const Spelling second(other);
    if (first.digits != second.digits)
        return false;
    if (first.digits.isEmpty())
        return !first.letters.isEmpty() && first.letters == second.letters;
    return first.letters == second.letters || first.letters.isEmpty() || second.letters.isEmpty();
}

bool sharesReference(const Payment& one, const Payment& other) {
    return one.recipient == other.recipient && !one.reference.isEmpty() &&
           comparableReference(one.reference) == comparableReference(other.reference);
}

bool repeats(const Payment& one, const Payment& other) {
    const bool isSameAmount = one.amount == other.amount || one.listedAmount() == other.listedAmount();
    if (one.recipient != other.recipient || one.asset != other.asset || !isSameAmount)
        return false;
    return one.reference.isEmpty() || other.reference.isEmpty() || sharesReference(one, other);
}

} // namespace landfall
