#include "engine/domain/References.h"

#include <algorithm>

namespace landfall {

QString comparableReference(const QString& reference) {
    QString comparable = reference.toCaseFolded();
    if (std::ranges::all_of(comparable, [](QChar character) { return character.isDigit(); })) {
        while (comparable.size() > 1 && comparable.startsWith(u'0'))
            comparable.remove(0, 1);
    }
    return comparable;
}

bool sharesReference(const Payment& one, const Payment& other) {
    return one.recipient == other.recipient && !one.reference.isEmpty() &&
           comparableReference(one.reference) == comparableReference(other.reference);
}

bool repeats(const Payment& one, const Payment& other) {
    if (one.recipient != other.recipient || one.asset != other.asset || one.amount != other.amount)
        return false;
    return one.reference.isEmpty() || other.reference.isEmpty() || sharesReference(one, other);
}

} // namespace landfall
