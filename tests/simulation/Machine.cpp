#include "tests/simulation/Machine.h"

#include "engine/text/Wording.h"

namespace landfall::simulation {
namespace {

/// More timers than this in one instant are a loop that would never let time move.
constexpr int mostStepsAtOnce = 100'000;
/// Shorter waits space out calls, and stay as they are.
constexpr Duration shortestPoll = 100ms;

} // namespace

Machine::Machine(World& world, QString folder)
    : m_world(world), m_folder(std::move(folder)), m_disk(ledgerPath(), [&world](DiskFault fault, DiskStep step) {
          world.story.count("fault: " + std::string(nameOf(fault)) + " at a " + std::string(nameOf(step)));
      }) {}

bool Machine::run(const std::function<void()>& command) {
    try {
        command();
    } catch (const Crashed&) {
        m_world.story.tell("the command is gone");
    } catch (const Refusal& refusal) {
        excuseOnlyIf(true, refusal);
    } catch (const Fault& fault) {
        excuseOnlyIf(isDown() || m_disk.hasFailed(), fault);
    } catch (const std::exception& failure) {
        excuseOnlyIf(isDown(), failure);
    }
    const bool cutShort = isDown() || m_disk.hasFailed();
    m_disk.mend();
    m_callsToCrash.reset();
    m_crashAt.reset();
    m_world.clock.advance(m_wakeAt - m_world.clock.now());
    m_world.story.stopIfConvicted();
    return !cutShort;
}

void Machine::excuseOnlyIf(bool excused, const std::exception& failure) {
    const QString message = anonymous(toText(failure));
    if (excused)
        m_world.story.tell("it ends with: " + message);
    else
        m_world.story.convict(Offence::Broke, message);
}

bool Machine::waitUntil(const std::function<bool()>& done, Duration limit) {
    SimulatedClock& clock = m_world.clock;
    const Instant end = clock.now() + limit;
    clock.after(limit, [] {});
    for (int stepsAtOnce = 0;;) {
        const Instant before = clock.now();
        if (m_crashAt && before >= m_crashAt)
            crash("a random moment");
        m_world.story.stopIfConvicted();
        if (isDown())
            throw Crashed();
        if (before >= m_wakeAt && (done() || before >= end))
            return done();
        clock.step();
        stepsAtOnce = clock.now() == before ? stepsAtOnce + 1 : 0;
        if (stepsAtOnce > mostStepsAtOnce)
            m_world.story.convict(Offence::Broke, "the engine spins without waiting");
    }
}

void Machine::expectProgress() {
    m_mustProgress = true;
    m_tolerance = 1h;
}

void Machine::kill() {
    if (m_mustProgress)
        m_world.story.convict(Offence::Unsettled, "a command does not end, although nothing is wrong");
    crash("the operator's hand");
    throw Crashed();
}

void Machine::crash(const std::string& where) {
    if (!isDown())
        m_world.story.count("fault: crash at " + where);
    m_disk.switchOff();
}

void Machine::countCall() {
    if (m_callsToCrash && (*m_callsToCrash)-- == 0)
        crash("a call");
}

Duration Machine::stretched(Duration delay) const {
    return delay < shortestPoll ? delay : std::max(delay, m_shortestSleep);
}

void Machine::sleep(Duration span, bool clockStops) {
    m_world.story.count(clockStops ? "fault: suspended machine" : "fault: stopped process");
    m_wakeAt = m_world.clock.now() + span;
    m_world.clock.after(span, [] {});
    m_timeLost += clockStops ? span : 0ms;
}

void Machine::losePower() {
    m_world.story.count("fault: power loss");
    m_disk.losePower(m_world.dice, m_world.dice.oneOf({0, 0, 50, 95}));
}

void Machine::at(Instant due, std::function<void()> callback) {
    const Duration wait = std::max(due - now(), m_wakeAt - m_world.clock.now());
    m_world.clock.after(wait, [this, due, callback = std::move(callback)]() mutable {
        if (m_world.clock.now() < m_wakeAt || now() < due)
            at(due, std::move(callback));
        else if (!isDown())
            callback();
    });
}

} // namespace landfall::simulation
