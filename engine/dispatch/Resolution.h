#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/rails/Rail.h"

// What a person may do about a quarantine. Each throws a Refusal that says what would be needed.

namespace landfall {

/// Refuses a decision that lacks a name or a note.
Act actOf(const Decision& decision);

Task<Settlement> resolve(Witness& witness, Ledger& ledger, Signature signature, Verdict verdict, Decision decision,
                         std::optional<Version> seen);

Task<> clearQuarantine(Witness& witness, Ledger& ledger, Address account, Decision decision);

} // namespace landfall
