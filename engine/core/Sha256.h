#pragma once

#include "engine/core/Bytes.h"

#include <QString>

#include <optional>

class QIODevice;

namespace landfall {

Bytes sha256(std::string_view text);
/// Of all that is left to read. Nothing if a read fails.
std::optional<Bytes> sha256(QIODevice& device);
/// In small letters.
QString sha256InHex(std::string_view text);

} // namespace landfall
