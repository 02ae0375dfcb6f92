#pragma once

#include "engine/domain/Records.h"

namespace landfall {

/// What a marker says of the debt that one transfer or call paid. Those of version 0.1 give only a fingerprint.
struct DebtName {
    std::optional<Tag> run; ///< With the fingerprint, for a row of a file.
    QString fingerprint;
    std::optional<Tag> debt; ///< For a request, a schedule's period or a call.

    [[nodiscard]] bool namesNoDebt() const { return !run && !debt; }
};

/// A payment that was read back from the chain after a restore, and that no debt has been credited with yet. It stands
/// in the ledger as a paid intent of a run of its own.
struct RecoveredPayment {
    Intent intent;
    DebtName name;
    Signature signature;
    Address payer;
    Timestamp paidAt;
    bool dismissed = false; ///< A person has said that it paid none of the ledger's debts.
};

/// Says that a recovered payment paid this debt.
struct Match {
    IntentId recovered;
    IntentId debt;
};

} // namespace landfall
