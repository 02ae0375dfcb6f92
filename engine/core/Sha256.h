#pragma once

#include "engine/core/Bytes.h"

#include <QString>

namespace landfall {

Bytes sha256(std::string_view text);
/// In small letters.
QString sha256InHex(std::string_view text);

} // namespace landfall
