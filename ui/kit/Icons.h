#pragma once

#include "models/Status.h"

#include <QIcon>

namespace landfall::kit {

/// resources/icons/NAME.svg, in the tone's colour of whichever theme is current when it is painted.
[[nodiscard]] QIcon icon(const QString& name, Tone tone = Tone::Plain);
[[nodiscard]] QIcon icon(const Status& status);
/// For a primary or destructive button.
[[nodiscard]] QIcon iconOnFill(const QString& name);
[[nodiscard]] QIcon applicationIcon();

} // namespace landfall::kit
