#pragma once

#include "tests/simulation/Judge.h"
#include "tests/simulation/Person.h"

namespace landfall::simulation {

/// Landfall's user. Each method is one command, in a process of its own.
class Operator {
public:
    Operator(Machine& machine, Workload& workload, const Judge& judge, Settings settings);

    /// Pays the file as it stands, with its rows in a new order. A careless operator has deleted one of them.
    void pay(const Job& job, bool careless = false);
    void resume();
    /// Brings back what failed or was cancelled, unless it has a deadline.
    void retry();
    /// Withdraws what some run has not sent yet.
    void cancel();

    /// Happens while a command is sending.
    std::function<void(Engine&, const Task<SendResult>&)> whileSending;

private:
    void addKeys(Engine& engine) const;
    Plan plan(Engine& engine, const Job& job, std::vector<std::size_t> rows);
    void send(Engine& engine, const SendScope& scope);

    Machine& m_machine;
    World& m_world;
    Workload& m_workload;
    const Judge& m_judge;
    Settings m_settings;
};

} // namespace landfall::simulation
