#pragma once

#include "engine/intake/Plan.h"
#include "engine/ledger/Ledger.h"
#include "engine/rails/chain/Connection.h"
#include "engine/rails/chain/History.h"

namespace landfall {

/// Both check the whole file, and store and sign nothing. They throw NoAnswer.
Task<Plan> planPayouts(Connection& connection, HistoryReader& history, const Ledger& ledger, PayoutFile file,
                       PlanOptions options);
Task<Plan> planCalls(Connection& connection, HistoryReader& history, const Ledger& ledger, InstructionFile file,
                     PlanOptions options);

/// Stores a plan without problems in one commit. Refuses one that the ledger has moved past.
RunId acceptPlan(Ledger& ledger, const Plan& plan, const QString& actor);

} // namespace landfall
