#pragma once

#include "engine/core/Error.h"
#include "engine/text/Wording.h"

namespace landfall::test {

/// The message of the error that the action throws, or "no error".
template <class Kind = Refusal, class Action>
QString messageOf(const Action& action) {
    try {
        action();
    } catch (const Kind& error) {
        return toText(error);
    }
    return QStringLiteral("no error");
}

} // namespace landfall::test
