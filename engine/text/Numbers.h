#pragma once

#include <QString>

// Both take a number with all of its decimals, such as "1250.500000".
namespace landfall {

/// "1250.5", which scripts read.
QString plainNumberText(const QString& fixed);
/// "1,250.50": with the default locale's separators, and no zero at the end past the second decimal.
QString localNumberText(const QString& fixed);

} // namespace landfall
