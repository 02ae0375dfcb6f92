#pragma once

#include <QString>

namespace landfall {

/// "9xQeWv…VFin", for a sentence or a narrow place. It suits symbols too, since an unnamed token goes by its mint.
QString shortened(const QString& identifier);

// These take a number with all of its decimals, such as "1250.500000".

/// "1250.5", which scripts read.
QString plainNumberText(const QString& fixed);
/// "1,250.50": with the default locale's separators, and no zero at the end past the second decimal.
QString localNumberText(const QString& fixed);

} // namespace landfall
