#include "tests/simulation/Simulation.h"

namespace landfall::simulation {
namespace {

/// One to find what a restored ledger lacks, one to end quarantines and pay, and one for what failed meanwhile.
constexpr int calmRounds = 3;
/// After this many blocks no status cache remembers what was in flight, however late it landed or became final.
constexpr int beyondEveryCache = 600;

Settings drawSettings(World& world) {
    Dice& dice = world.dice;
    const QString& node = Sandbox::url;
    const QString& archive = Sandbox::archiveUrl;
    const Settings settings{
        .urls = dice.oneOf<QStringList>({{node}, {node}, {node, Weather::secondUrl}, {node, archive}, {node, archive}}),
        .rate = dice.oneOf<std::optional<int>>({std::nullopt, std::nullopt, 4, 50}),
        .sendRate = dice.oneOf<std::optional<int>>({std::nullopt, std::nullopt, std::nullopt, 1}),
        .patience = dice.oneOf({30s, 120s}),
        .maxFee = Lamports(dice.oneOf({5000, 100'000})),
        .version = dice.oneOf<std::optional<MessageVersion>>({std::nullopt, MessageVersion::Legacy}),
        .backoff = dice.oneOf({BackoffShape::FullJitter, BackoffShape::Decorrelated}),
        .maxResends = dice.oneOf<std::optional<int>>({std::nullopt, std::nullopt, 1}),
        .maxInFlight = dice.oneOf({3, 512, 512}),
    };
    world.story.tell(fill("%1; patience %2; a slot in %3 ms, %4% skipped, final after %5 blocks",
                          settings.urls.join(" and "), toText(settings.patience), world.options.slotTime.count(),
                          world.options.skipPercent, world.options.blocksToFinalized));
    return settings;
}

} // namespace

Simulation::Simulation(std::uint64_t seed, const QString& folder, Story::Detail detail)
    : m_world(seed, detail), m_machine(m_world, folder), m_settings(drawSettings(m_world)) {}

const Story& Simulation::play() {
    try {
        storm();
        calm();
        m_judge.report();
    } catch (const Convicted&) {
        m_world.story.tell("the end");
    }
    return m_world.story;
}

void Simulation::storm() {
    Dice& dice = m_world.dice;
    m_operator.whileSending = std::bind_front(&Simulation::meddle, this);
    for (auto commands = dice.between(3, 9); commands > 0; --commands) {
        // Started again, it meets the next fault during recovery.
        for (bool ended = riskyCommand([this] { anyCommand(); }); !ended && dice.percent(70);) {
            pass(m_world.timeFor(dice.oneOf({0, 0, beyondEveryCache})));
            ended = riskyCommand([this] { m_operator.resume(); });
        }
        if (m_backup && dice.percent(commands == 1 ? 100 : 30))
            restore();
        else if (dice.percent(40))
            backUp();
        pass(m_world.timeFor(dice.oneOf({0, 0, 10, 150, beyondEveryCache})));
    }
}

void Simulation::anyCommand() {
    Dice& dice = m_world.dice;
    const auto choice = Ledger::exists(m_machine.ledgerPath()) ? dice.between(0, 9) : 0;
    if (choice < 6) {
        Job& job = dice.among(m_workload.jobs);
        if (job.written == 0 || dice.percent(80))
            job.written = std::min(job.written + dice.between(1, std::ssize(job.rows) * 2 / 3), job.rows.size());
        m_operator.pay(job, dice.percent(20));
    } else if (choice < 8) {
        m_operator.resume();
    } else if (choice < 9) {
        m_person.attend();
    } else {
        m_operator.retry();
    }
}

void Simulation::setTrap() {
    Dice& dice = m_world.dice;
    const DiskFault fault = dice.oneOf({DiskFault::Crash, DiskFault::Crash, DiskFault::FailsOnce, DiskFault::FillsUp});
    switch (dice.between(0, 3)) {
    case 0: return m_machine.disk().arm(fault, DiskStep::Write, dice.between(0, dice.oneOf({40, 200, 600})));
    case 1: return m_machine.disk().arm(fault, DiskStep::Sync, dice.between(0, dice.oneOf({4, 12, 24})));
    case 2: return m_machine.crashAtCall(dice.between(0, dice.oneOf({20, 50, 400})));
    default: return m_machine.crashAfter(dice.span(0s, dice.oneOf({3s, 20s, 120s})));
    }
}

void Simulation::meddle(Engine& engine, const Task<SendResult>& sending) {
    Dice& dice = m_world.dice;
    while (dice.percent(50) && !m_machine.waitFor(sending, Duration(dice.upTo(200'000)))) {
        try {
            switch (dice.between(0, 5)) {
            case 0: m_machine.sleep(m_world.timeFor(dice.oneOf({20, 170, 600})), false); break;
            case 1: m_machine.sleep(m_world.timeFor(dice.oneOf({20, 170, 600})), true); break;
            case 2: m_person.attend(); break;
            case 3: dice.percent(50) ? m_operator.cancel() : m_operator.retry(); break;
            case 4: backUp(); break;
            default: m_world.story.tell("Ctrl-C"); return engine.stop();
            }
        } catch (const Refusal& refusal) {
            m_world.story.tell("the other process ends with: " + m_machine.anonymous(toText(refusal)));
        }
    }
}

void Simulation::calm() {
    m_world.story.tell("the faults stop");
    m_weather.clear();
    m_machine.expectProgress();
    m_operator.whileSending = {};
    for (int round = 0; round < calmRounds && (round == 0 || m_judge.unfinished()); ++round) {
        if (round > 0) {
            pass(m_world.timeFor(std::int64_t{blockhashLife} + 2 + m_world.options.blocksToFinalized));
            command([this] { m_person.attend(); });
            command([this] { m_operator.retry(); });
            command([this] { m_operator.resume(); });
        }
        for (Job& job : m_workload.jobs) {
            job.written = job.rows.size();
            command([&] { m_operator.pay(job); });
        }
    }
    // Whatever is still on its way has landed or died by now.
    pass(m_world.timeFor(2 * blockhashLife));
    m_judge.inspect();
    if (const auto rest = m_judge.unfinished())
        m_world.story.convict(rest->first, rest->second);
    m_world.story.stopIfConvicted();
}

bool Simulation::command(const std::function<void()>& action) {
    const bool ended = m_machine.run(action);
    m_judge.inspect();
    return ended;
}

bool Simulation::riskyCommand(const std::function<void()>& action) {
    if (m_world.dice.percent(m_trapPercent))
        setTrap();
    const bool ended = command(action);
    if (m_world.dice.percent(m_powerLossPercent))
        m_machine.losePower();
    return ended;
}

void Simulation::pass(Duration span) {
    m_world.clock.advance(span);
}

void Simulation::backUp() {
    Disk::Image image = m_machine.disk().durableImage();
    if (!m_wantsBackup || image.contains("-journal") || image[""].empty())
        return;
    m_world.story.tell("the ledger is backed up");
    m_wantsBackup = false;
    m_backup = std::move(image);
}

// The marker shows only what has landed, and only on a node that has it. So that much is made sure of.
void Simulation::restore() {
    m_weather.repairNodes();
    while (m_world.chain.finalizedHeight() < m_judge.lastDangerousBlock())
        pass(10s);
    m_judge.inspect();
    m_world.story.count("fault: restored backup");
    m_machine.disk().install(m_machine.ledgerPath(), *std::exchange(m_backup, {}));
    m_judge.noteRestore();
}

} // namespace landfall::simulation
