#pragma once

#include "tests/simulation/Client.h"
#include "tests/simulation/Operator.h"
#include "tests/simulation/Person.h"
#include "tests/simulation/Weather.h"

namespace landfall::simulation {

/// What comes before the calm. A storm seldom brings a verdict on a transaction that can still land, and haste always.
enum class Opening { Storm, Haste };

/// One seed: commands in a storm of faults, and then a calm in which everything must settle.
class Simulation {
public:
    /// The folder is for the stand-ins of the simulated disk's files.
    Simulation(std::uint64_t seed, const QString& folder, Story::Detail detail, Opening opening = Opening::Storm);

    const Story& play();

private:
    void storm();
    void haste();
    void startAgain();
    void endQuarantines();
    void calm();
    /// These two give false if the command was cut short.
    bool command(const std::function<void()>& action);
    bool riskyCommand(const std::function<void()>& action);
    void anyCommand();
    void payAnyFile();
    void setTrap();
    void meddle(Engine& engine, const Task<SendResult>& sending);
    void pass(Duration span);
    void beginNextMonth();
    void serve();
    void serveAll();
    /// For a command beside another, whose refusal ends only itself.
    void inAnotherProcess(const std::function<void()>& action);
    void backUp();
    void restore();

    const Opening m_opening;
    World m_world;
    Machine m_machine;
    Workload m_workload{m_world};
    const Settings m_settings;
    Weather m_weather{m_world, m_workload};
    Judge m_judge{m_machine, m_workload, m_settings};
    Operator m_operator{m_machine, m_workload, m_judge, m_settings};
    Person m_person{m_machine, m_workload, m_settings};
    Client m_client{m_world, m_workload, m_judge.ofDebts()};
    api::IssuedCredential m_token;
    std::optional<Server> m_server;

    const int m_trapPercent = m_world.dice.oneOf({0, 50, 90, 90});
    const int m_powerLossPercent = m_world.dice.oneOf({0, 30, 80});
    bool m_wantsBackup = m_workload.hasRestores;
    bool m_isMeddling = false;
    bool m_wasRestored = false;
    std::optional<Disk::Image> m_backup;
};

struct HasteStory : Simulation {
    HasteStory(std::uint64_t seed, const QString& folder, Story::Detail detail)
        : Simulation(seed, folder, detail, Opening::Haste) {}
};

} // namespace landfall::simulation
