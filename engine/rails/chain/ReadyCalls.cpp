#include "engine/rails/chain/ReadyCalls.h"

#include "engine/domain/codes/BuildingCodes.h"
#include "engine/ledger/CallOrder.h"

#include <set>

namespace landfall {
namespace {

bool isDueIn(const Run& run, const Intent& call) {
    return call.state == IntentState::Pending && call.run == run.id && call.id <= run.trialLast.value_or(call.id);
}

} // namespace

std::vector<Intent> readyCalls(Ledger& ledger, const Run& run, const std::vector<Intent>& due) {
    std::vector<Intent> ready;
    std::set<IntentId> seen;
    Database::Transaction write(ledger.db);
    for (Intent call : due) {
        // A corrected file can put a newer call before an older one, so this walks back to the first that is due.
        while (!seen.contains(call.id)) {
            seen.insert(call.id);
            std::optional<Intent> before = predecessorOf(ledger, call.id);
            if (!before || before->state == IntentState::Paid)
                ready.push_back(call);
            else if (isDueIn(run, *before))
                call = std::move(*before);
            else if (before->state != IntentState::InFlight)
                ledger.intents.fail(call, {.reason = codes::predecessorNotDone(printable(before->payment.reference))});
        }
    }
    write.commit();
    return ready;
}

} // namespace landfall
