#pragma once

#include "engine/ledger/Ledger.h"

#include <QIODevice>

namespace landfall {

/// One HTML page that loads nothing else: totals, fees, failures, people's decisions and the audit. Throws Fault if the
/// device does not take it.
void writeRunReport(const Ledger& ledger, RunId run, QIODevice& device);

} // namespace landfall
