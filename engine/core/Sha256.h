#pragma once

#include "engine/core/Bytes.h"

namespace landfall {

Bytes sha256(std::string_view text);

} // namespace landfall
