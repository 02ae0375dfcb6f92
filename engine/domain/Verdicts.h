#pragma once

#include "engine/domain/Recovered.h"

// What people decide, and what they are shown first.

namespace landfall {

enum class Verdict {
    Landed, ///< It paid.
    Failed, ///< It landed with an error.
    Expired,
};
constexpr auto namesOf(Verdict) {
    return names("landed", "failed", "expired");
}

/// For a landed or expired outcome.
inline Verdict verdictOf(const Settlement& settlement) {
    return settlement.paid()                       ? Verdict::Landed
           : settlement.outcome == Outcome::Landed ? Verdict::Failed
                                                   : Verdict::Expired;
}

struct Decision {
    QString by;
    QString note;
    bool acceptRisk = false;
};

/// The result of looking for one transaction on every endpoint.
struct Finding {
    std::optional<Settlement> proof;
    Reasons said;     ///< What each endpoint said, and why that proves nothing.
    bool ran = false; ///< A finalized block holds it, so it cannot have expired.
};

/// A transaction on the chain that carries this ledger's id and that the ledger lacks.
struct Stray {
    Signature signature;
    Address payer;
    Settlement settlement;
    Bytes bytes;
    Timestamp at;                  ///< Its block's time.
    std::vector<Payment> payments; ///< What it paid. A call has no recipient.
    std::vector<DebtName> names;   ///< One for each payment.
};

struct Correction {
    Signature signature;
    Settlement before;
    Settlement after;
};

struct ChainAudit {
    std::int64_t checked = 0;
    std::vector<Correction> corrections;
    std::vector<Signature> unverified;
    Reasons mismatches; ///< Fees or bytes that differ from the ledger's.
    std::vector<Stray> strays;
    Audit audit;
};

} // namespace landfall
