#pragma once

#include "engine/intake/Draft.h"

// The policies at admission. A plan says beforehand what they will do, and the commit that stores payments enforces it.

namespace landfall {

/// Names the rows that a policy refuses, and counts those that will wait for an approval.
void checkPolicies(Draft& draft);

// These two belong at the end of the commit that has made the payments pending, where concurrent requests cannot
// together pass a cap. They hold what needs approval, and throw an OrderRefusal for what no approval could allow.

void admitUnderPolicies(Ledger& ledger, RunId run, std::span<const IntentId> intents, const QString& actor);
/// It refuses only for new rows, as the plan does. Those come after `newestBefore`.
void admitFileUnderPolicies(Ledger& ledger, const Plan& plan, RunId run, IntentId newestBefore, const QString& actor);

} // namespace landfall
