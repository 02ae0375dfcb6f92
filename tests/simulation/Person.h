#pragma once

#include "tests/simulation/Process.h"

namespace landfall::simulation {

/// Whoever is on call. Knows what the chain knows, tells the truth, and waits while the truth is still open. Works in a
/// process of their own, whether or not a sender is running.
class Person {
public:
    Person(Machine& machine, Settings settings) : m_machine(machine), m_settings(std::move(settings)) {}

    /// Resolves and clears every quarantine that can be.
    void attend();

private:
    [[nodiscard]] std::optional<Verdict> truthOf(const TransactionRecord& record) const;
    void resolveUnknowns(Settings settings, const Address& account);
    void recordStrays(Engine& engine);

    Machine& m_machine;
    Settings m_settings;
};

} // namespace landfall::simulation
