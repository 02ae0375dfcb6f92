#pragma once

#include "engine/core/Time.h"
#include "engine/solana/Types.h"

#include <QStringList>

namespace landfall {

/// A short hash of a debt's identity, or of a run's name. Markers carry it, and it gives away neither.
using Tag = Identifier<struct TagTag, 6>;

struct LedgerIdentity {
    QString id; ///< Goes into every transaction's marker.
    Blockhash genesis;
    QString salt; ///< Never leaves the ledger.
    std::optional<Slot> createdSlot;
    Timestamp createdAt;

    // Markers on the chain hold these tags for ever, so the way in which they are made never changes.
    [[nodiscard]] Tag tagOfRun(const QString& name) const;
    [[nodiscard]] Tag tagOfCall(const QString& reference) const;
    /// For a request or a schedule. `identity` is all that tells this debt from every other.
    [[nodiscard]] Tag tagOfDebt(const QStringList& identity) const;
};

} // namespace landfall
