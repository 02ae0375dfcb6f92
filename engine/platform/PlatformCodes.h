#pragma once

#include "engine/core/Reason.h"

// Codes about the machine. LedgerSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> cannotCreateFolder{"cannot_create_folder"};

} // namespace landfall::codes
