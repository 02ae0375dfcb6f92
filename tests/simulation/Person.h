#pragma once

#include "tests/simulation/Matcher.h"
#include "tests/simulation/Process.h"

namespace landfall::simulation {

/// Whoever is on call. Mostly they find out what the chain knows, and wait while that is still open. In some seeds
/// they are hasty: they guess, and accept the risk. They work in a process of their own, beside any sender.
class Person {
public:
    Person(Machine& machine, Workload& workload, Settings settings);

    /// Resolves and clears every quarantine that can be, and decides on recovered payments.
    void attend();
    /// Audits against the chain, and records what the ledger lacks.
    void audit();
    /// The guided restore, once the backup is in place.
    void catchUp();
    /// From now on they guess nothing, and leave nothing undecided.
    void beThorough();

private:
    [[nodiscard]] std::optional<Verdict> truthOf(const TransactionRecord& record) const;
    void resolveUnknowns(Settings settings, const Address& account);
    void recordStrays(Engine& engine);
    void abandonStrays(const Engine& engine, const Address& account);

    Machine& m_machine;
    World& m_world;
    Workload& m_workload;
    Settings m_settings;
    Matcher m_matcher{m_world, m_workload};
    int m_hastePercent;
    int m_dismissPercent = 30;
};

} // namespace landfall::simulation
