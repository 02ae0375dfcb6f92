#pragma once

#include "engine/core/Error.h"
#include "engine/core/Text.h"

#include <QIODevice>

namespace landfall {

/// Throws Fault unless the device takes all of it.
inline void writeWhole(QIODevice& device, std::string_view text) {
    if (device.write(text.data(), static_cast<qint64>(text.size())) != std::ssize(text))
        throw Fault(
            fill(Text::tr("Cannot write the output (%1). Check that the disk has room."), device.errorString()));
}

} // namespace landfall
