#pragma once

#include "engine/core/Reason.h"

// Codes about keys and keystores. KeySentences.cpp words them, and shows their arguments.

namespace landfall::codes {} // namespace landfall::codes
