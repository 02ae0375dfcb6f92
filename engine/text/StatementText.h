#pragma once

#include "engine/domain/Statement.h"
#include "engine/text/Summary.h"

class QIODevice;

namespace landfall {

/// "Deposit", "Network fee"…
QString wordsFor(MovementKind kind);
/// "2026-12-01 to 2026-12-31" for whole days in the user's zone, and otherwise with the times.
QString periodText(const DateRange& period);

/// The account, the asset, the period and the cluster.
Summary headingOf(const Statement& statement);
/// From the opening balance to the closing one.
Summary summaryOf(const Statement& statement);
/// That it agrees with the chain, or each difference on a line of its own.
QString verdictOf(const Statement& statement);

/// One row for each movement, with the balance after it, between the opening and the closing balance.
void writeStatementCsv(const Statement& statement, QIODevice& device);
/// One HTML page that loads nothing else.
QString statementPage(const Statement& statement);

} // namespace landfall
