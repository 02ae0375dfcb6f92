#pragma once

#include "engine/core/Enum.h"

namespace landfall {

/// What a file's references are, by the heading of their column.
enum class ReferenceKind {
    Neutral,     ///< The heading does not say, or there is none.
    Invoice,     ///< Each is paid once.
    StaffNumber, ///< Each comes again every month.
};

constexpr auto namesOf(ReferenceKind) {
    return names("neutral", "invoice", "staff");
}

} // namespace landfall
