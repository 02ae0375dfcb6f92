#pragma once

#include "tests/simulation/Vfs.h"
#include "tests/simulation/World.h"

namespace landfall::simulation {

/// The computer that Landfall runs on. It can crash, lose power and sleep, while the world goes on.
class Machine {
public:
    Machine(World& world, QString folder);

    [[nodiscard]] World& world() const { return m_world; }
    [[nodiscard]] Disk& disk() { return m_disk; }
    [[nodiscard]] Vfs& vfs() { return m_vfs; }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder + u'/' + name; }
    [[nodiscard]] QString ledgerPath() const { return pathOf("ledger.db"); }
    /// Without the folder's name, which differs from run to run.
    [[nodiscard]] QString anonymous(QString text) const { return text.remove(pathOf({})); }

    /// Runs one command to its end: success, an error that the command may rightly give, or a crash.
    /// False if the machine or its disk cut it short.
    bool run(const std::function<void()>& command);

    /// Lets time pass until the task is done, or at most this long.
    template <class T>
    bool waitFor(const Task<T>& task, Duration limit) {
        return waitUntil([&] { return task.done(); }, limit);
    }

    /// As its operator would, this kills a command that takes too long.
    template <class T>
    T await(Task<T> task) {
        if (!waitFor(task, m_tolerance))
            kill();
        return task.result();
    }

    /// From now on, a command that does not end is the engine's fault.
    void expectProgress();

    void crashAtCall(std::int64_t afterCalls) { m_callsToCrash = afterCalls; }
    void crashAfter(Duration delay) { m_crashAt = m_world.clock.now() + delay; }
    /// A stopped process sees the time pass when it wakes. A suspended machine's steady clock stands still.
    void sleep(Duration span, bool clockStops);
    void losePower();

    // For processes.
    [[nodiscard]] bool isDown() const { return m_disk.isOff(); }
    [[nodiscard]] Instant now() const { return m_world.clock.now() - m_timeLost; }
    /// Calls back once the machine is awake and its own clock has got there, unless it is down.
    void at(Instant due, std::function<void()> callback);
    void countCall();
    /// A busy machine wakes its sleepers late. That also spares most seeds the cost of the engine's polling.
    [[nodiscard]] Duration stretched(Duration delay) const;

private:
    struct Crashed {};

    bool waitUntil(const std::function<bool()>& done, Duration limit);
    void crash(const std::string& where);
    [[noreturn]] void kill();
    void excuseOnlyIf(bool excused, const std::exception& failure);

    World& m_world;
    QString m_folder;
    Disk m_disk;
    Vfs m_vfs{m_disk};
    const Duration m_shortestSleep = m_world.dice.oneOf({0ms, 500ms, 500ms, 1000ms, 1000ms, 1000ms});
    Duration m_tolerance = 5min;
    bool m_mustProgress = false;
    std::optional<std::int64_t> m_callsToCrash;
    std::optional<Instant> m_crashAt;
    Instant m_wakeAt;
    Duration m_timeLost{};
};

} // namespace landfall::simulation
