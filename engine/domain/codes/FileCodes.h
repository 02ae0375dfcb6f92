#pragma once

#include "engine/core/Reason.h"

// Codes about reading a file. FileSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> problemsLeftOut{"problems_left_out"};

} // namespace landfall::codes
