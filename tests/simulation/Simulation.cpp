#include "tests/simulation/Simulation.h"

#include "tests/simulation/BlankLedger.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace landfall::simulation {
namespace {

/// To find what a restored ledger lacks, to end quarantines, to match what was recovered, and for what failed
/// meanwhile.
constexpr int calmRounds = 4;
/// After this many blocks no status cache remembers what was in flight, however late it landed or became final.
constexpr int beyondEveryCache = 600;
/// Long enough for a server to store the periods that are due.
constexpr Duration timeForSchedules = 10s;
constexpr int mostWaitsForServer = 30;

Settings drawSettings(World& world, Opening opening) {
    world.isDark = world.isDark || opening == Opening::Haste;
    Dice& dice = world.dice;
    const QString& node = Sandbox::url;
    const QString& archive = Sandbox::archiveUrl;
    const QStringList urls =
        dice.oneOf<QStringList>({{node}, {node, Weather::secondUrl}, {node, archive}, {node, archive}});
    const Settings settings{
        .urls = world.isDark ? QStringList{node} : urls,
        .rate = dice.oneOf<std::optional<int>>({std::nullopt, std::nullopt, 4, 50}),
        .sendRate = dice.oneOf<std::optional<int>>({std::nullopt, std::nullopt, std::nullopt, 1}),
        .patience = opening == Opening::Haste ? 5s : dice.oneOf({30s, 30s, 120s}),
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

Simulation::Simulation(std::uint64_t seed, const QString& folder, Story::Detail detail, Opening opening)
    : m_opening(opening), m_world(seed, detail), m_machine(m_world, folder),
      m_settings(drawSettings(m_world, opening)) {}

const Story& Simulation::play() {
    if (m_world.dice.percent(80))
        installBlankLedger(m_machine);
    try {
        m_opening == Opening::Haste ? haste() : storm();
        calm();
        m_judge.conclude();
    } catch (const Convicted&) {
        m_world.story.tell("the end");
    }
    return m_world.story;
}

void Simulation::storm() {
    Dice& dice = m_world.dice;
    m_operator.whileSending = std::bind_front(&Simulation::meddle, this);
    for (auto commands = dice.between(3, 7); commands > 0; --commands) {
        const bool ended = riskyCommand([this] { anyCommand(); });
        // After a crash, transactions are likely to be under way.
        if (m_backup && dice.percent(commands == 1 ? 100 : ended ? 30 : 60))
            restore();
        else if (!ended)
            startAgain();
        if (m_judge.seesQuarantine() && dice.percent(70))
            endQuarantines();
        if (dice.percent(60))
            backUp();
        pass(m_world.timeFor(dice.oneOf({0, 0, 10, 150, beyondEveryCache})));
        if (m_workload.month < Workload::monthsAtMost && dice.percent(25))
            beginNextMonth();
    }
}

/// The endpoint goes away as the first transaction leaves, and the person decides long before its deadline.
void Simulation::haste() {
    Sandbox& chain = m_world.chain;
    m_weather.clear();
    const auto usualFate = chain.hooks().fate;
    chain.hooks().fate = [&chain, fate = m_world.dice.oneOf({Fate::Never, Fate::LastBlock})](const Transaction&) {
        chain.faults().outage = Outage::Reset;
        return fate;
    };
    command([this] { payAnyFile(); });
    chain.hooks().fate = usualFate;
    chain.faults().outage = Outage::None;
    endQuarantines();
}

/// The next fault then strikes during recovery.
void Simulation::startAgain() {
    Dice& dice = m_world.dice;
    for (bool ended = false; !ended && dice.percent(70);) {
        const bool isLate = dice.percent(m_world.isDark ? 70 : 30);
        pass(m_world.timeFor(isLate ? beyondEveryCache : 0));
        const bool opensConsole = dice.percent(40);
        ended = riskyCommand([&] { opensConsole ? m_operator.recover() : m_operator.resume(); });
    }
}

/// Whoever has waited for a quarantine to end is in a hurry, and may try to get round what is left of it.
void Simulation::endQuarantines() {
    command([this] { m_person.attend(); });
    if (m_world.dice.percent(50))
        command([this] { m_operator.cancel(); });
    riskyCommand([this] { payAnyFile(); });
}

void Simulation::anyCommand() {
    Dice& dice = m_world.dice;
    const bool hasBegun = std::ranges::any_of(m_workload.jobs, &Job::written);
    if (!m_workload.orders.empty() && dice.percent(40))
        return serve();
    switch (hasBegun ? dice.between(0, 11) : 0) {
    case 7: return m_operator.resume();
    case 8: return m_person.attend();
    case 9: return m_operator.retryRuns();
    case 10: return m_operator.retryWhatIsOwed();
    case 11: return m_operator.cancel();
    default: return payAnyFile();
    }
}

void Simulation::payAnyFile() {
    Dice& dice = m_world.dice;
    Job* job = &dice.among(m_workload.jobs);
    if (job->month > m_workload.month)
        job = &m_workload.jobs.front();
    const bool isNew = job->written == 0;
    if (isNew || dice.percent(60))
        job->written = std::min(job->written + dice.between(1, std::ssize(job->rows)), job->rows.size());
    if (dice.percent(isNew ? 15 : 50))
        m_operator.payWithSlip(*job);
    else
        m_operator.pay(*job);
}

void Simulation::beginNextMonth() {
    m_world.story.tell("a month passes");
    m_weather.passMonth();
    ++m_workload.month;
    if (!m_weather.hasLeaptAYear())
        command([this] { m_operator.forgetRunName(); });
}

void Simulation::serve() {
    Dice& dice = m_world.dice;
    const auto kill = qScopeGuard([this] { m_server.reset(); });
    m_server.emplace(m_machine, m_workload, m_judge, m_settings, m_token);
    for (auto steps = dice.between(2, 6); steps > 0 && m_server; --steps) {
        switch (dice.between(0, 8)) {
        case 0: m_server->runFor(Duration(dice.upTo(60'000))); break;
        case 1: inAnotherProcess([this] { payAnyFile(); }); break;
        case 2: inAnotherProcess([this] { m_person.attend(); }); break;
        case 3: backUp(); break;
        default: m_client.place(*m_server, dice.among(m_workload.orders));
        }
    }
    if (m_server && dice.percent(70))
        m_server->stop();
}

/// The client places every order again, and the server runs until it has paid them and every period that is due.
void Simulation::serveAll() {
    const auto kill = qScopeGuard([this] { m_server.reset(); });
    m_server.emplace(m_machine, m_workload, m_judge, m_settings, m_token);
    for (const Order& order : m_workload.orders)
        m_client.place(*m_server, order);
    m_server->runFor(timeForSchedules);
    m_client.expectDuePeriods(*m_server);
    const Ledger& ledger = m_server->ledger();
    const auto isBusy = [&] {
        const auto canBePaid = [&](const Run& run) {
            return run.kind == RunKind::Api && !ledger.quarantines.holds(run.payer);
        };
        return std::ranges::any_of(ledger.runs.withPendingIntents(), canBePaid);
    };
    for (int waits = 0; waits < mostWaitsForServer && isBusy(); ++waits)
        m_server->runFor(timeForSchedules);
    m_server->stop();
}

void Simulation::inAnotherProcess(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        m_world.story.tell("the other process ends with: " + m_machine.anonymous(toText(refusal)));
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
    // A second sender is left in peace, or there would be no end to them.
    if (m_isMeddling)
        return;
    const QScopedValueRollback meddling(m_isMeddling, true);
    while (dice.percent(50) && !m_machine.waitFor(sending, Duration(dice.upTo(200'000)))) {
        if (m_server && dice.percent(40)) {
            m_world.story.count("fault: the server is killed beside a file");
            m_server.reset();
            continue;
        }
        switch (dice.between(0, 7)) {
        case 0: m_machine.sleep(m_world.timeFor(dice.oneOf({20, 170, 600})), false); break;
        case 1: m_machine.sleep(m_world.timeFor(dice.oneOf({20, 170, 600})), true); break;
        case 2: inAnotherProcess([this] { m_person.attend(); }); break;
        case 3: inAnotherProcess([this] { m_operator.cancel(); }); break;
        case 4: inAnotherProcess([this] { m_operator.retryRuns(); }); break;
        case 5: inAnotherProcess([this] { payAnyFile(); }); break;
        case 6: backUp(); break;
        default: m_world.story.tell("Ctrl-C"); return engine.stop();
        }
    }
}

void Simulation::calm() {
    m_world.story.tell("the faults stop");
    m_weather.clear();
    m_judge.noteCalm();
    m_person.beThorough();
    m_machine.expectProgress();
    m_operator.whileSending = {};
    if (m_workload.month == 1)
        beginNextMonth();
    // The finalized blocks catch up with the calendar.
    pass(m_world.timeFor(std::int64_t{2} * m_world.options.blocksToFinalized + 10));
    for (int round = 0; round < calmRounds && (round == 0 || m_judge.unfinished()); ++round) {
        if (round > 0) {
            pass(m_world.timeFor(std::int64_t{blockhashLife} + 2 + m_world.options.blocksToFinalized));
            if (m_wasRestored || m_workload.debts.wasRiskTaken())
                command([this] { m_person.audit(); });
            command([this] { m_person.attend(); });
            command([this] { m_operator.retryWhatIsOwed(); });
            command([this] { m_operator.resume(); });
        }
        for (Job& job : m_workload.jobs) {
            job.written = job.rows.size();
            command([&] { m_operator.pay(job); });
        }
        if (!m_workload.orders.empty())
            command([this] { serveAll(); });
    }
    // Whatever is still on its way has landed or died by now.
    pass(m_world.timeFor(2 * blockhashLife));
    // A transaction that was under way at a restore may have landed only now. Only a later look can show it.
    if (m_wasRestored && m_workload.debts.wasRiskTaken()) {
        command([this] { m_person.audit(); });
        command([this] { m_person.attend(); });
    }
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

void Simulation::restore() {
    // The marker shows only what has landed, and only on a node that has it.
    m_weather.repairNodes();
    const Debts& debts = m_workload.debts;
    const auto isFinal = [&](const auto& sent) { return debts.isFinal(sent.first); };
    const bool waits = m_world.dice.percent(40);
    while (waits && !std::ranges::all_of(debts.sent(), isFinal))
        pass(10s);
    m_judge.inspect();

    m_world.story.count("fault: restored backup");
    m_machine.disk().install(m_machine.ledgerPath(), std::move(m_backup.value()));
    m_backup.reset();
    m_wasRestored = true;
    m_judge.noteRestore();
    for (Job& job : m_workload.jobs)
        job.accepted.reset();
    bool hasCaughtUp = false;
    if (m_world.dice.percent(40)) {
        command([&] {
            m_person.catchUp();
            hasCaughtUp = true;
        });
    }
    if (!hasCaughtUp)
        m_judge.excuseWhatIsUnderWay();
}

} // namespace landfall::simulation
