#pragma once

#include "engine/service/Engine.h"
#include "tests/simulation/Purpose.h"

namespace landfall::simulation {

/// A person's work on the payments of files that were read back from the chain, where the marker has not settled it.
/// They find out what each was for, and are never wrong.
class Matcher {
public:
    Matcher(World& world, Workload& workload) : m_world(world), m_workload(workload) {}

    /// A payment whose row is not in the ledger is dismissed with this chance, and otherwise waits for its file.
    void decideAll(Engine& engine, const Decision& decision, int dismissPercent);

private:
    void putBackCredited(const Ledger& ledger);
    [[nodiscard]] Debt* periodTagged(const Ledger& ledger, const Tag& tag) const;
    [[nodiscard]] Debt* debtToDecide(const Ledger& ledger, const RecoveredPayment& payment) const;

    World& m_world;
    Workload& m_workload;
    std::map<std::pair<Signature, IntentId>, Debt*> m_struckOff;
};

} // namespace landfall::simulation
