#pragma once

#include <QString>

namespace landfall {

/// Through the freedesktop.org notification service. Where there is none, nothing is shown.
void notifyDesktop(const QString& title, const QString& text);

} // namespace landfall
