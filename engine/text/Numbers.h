#pragma once

#include <QString>

namespace landfall {

/// A token without a name goes by its mint, which is too long to repeat after every amount.
QString shortSymbol(const QString& symbol);

// These take a number with all of its decimals, such as "1250.500000".

/// "1250.5", which scripts read.
QString plainNumberText(const QString& fixed);
/// "1,250.50": with the default locale's separators, and no zero at the end past the second decimal.
QString localNumberText(const QString& fixed);

} // namespace landfall
