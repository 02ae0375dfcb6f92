#pragma once

#include "tests/simulation/LedgerCopy.h"
#include "tests/simulation/Process.h"
#include "tests/simulation/Sheet.h"

namespace landfall::simulation {

/// What the stories of custody and of the treasury share: a few files, a storm with crashes, and a calm.
/// The nodes stay healthy here, since the main story deals with them.
class ShortStory {
public:
    ShortStory(std::uint64_t seed, const QString& folder, Story::Detail detail);
    Q_DISABLE_COPY_MOVE(ShortStory)
    virtual ~ShortStory() = default;

    const Story& play();

protected:
    virtual void storm() = 0;
    virtual void endFaults() = 0;
    /// One round of all that people do to get everything paid.
    virtual void catchUp() = 0;
    /// Gives a new process its key or its provider, and says how it plans.
    virtual PlanOptions equip(Process& process) = 0;
    /// Something happens beside a command that sends.
    virtual void meddle() = 0;
    virtual void inspect(const Ledger& ledger) = 0;

    /// A new process does this, and then the judge looks. A risky one may crash.
    void command(const std::function<void(Process&)>& action);
    void riskyCommand(const std::function<void(Process&)>& action);

    /// Nothing if the plan has problems.
    std::optional<RunId> accept(Engine& engine, const QString& run, PlanOptions options);
    void pay(Process& process, const QString& run);
    void resume(Process& process);
    void amend(Amendment amendment, const QString& run);
    void passDay();

    World m_world;
    Dice& m_dice = m_world.dice;
    Story& m_story = m_world.story;
    Machine m_machine;
    LedgerCopy m_copy{m_machine};
    Sheet m_sheet;
    bool m_crashesInCommits = true;
    const Settings m_settings{.urls = {Sandbox::url}, .patience = 15s, .maxInFlight = m_dice.oneOf({1, 3, 512})};

private:
    void send(Engine& engine, const SendScope& scope);
    [[nodiscard]] QString whatIsLeft();

    bool m_isCalm = false;
};

} // namespace landfall::simulation
