#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Refuses the file for this row or, where the user has asked for that, leaves the row out and says so.
void rejectOrLeaveOut(Draft& draft, std::size_t row, Concern concern, const Reason& why);

/// Says which rows the reader has left out already.
void noteRowsLeftOut(Draft& draft);

} // namespace landfall
