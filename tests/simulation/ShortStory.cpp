#include "tests/simulation/ShortStory.h"

#include "tests/simulation/BlankLedger.h"

namespace landfall::simulation {
namespace {

/// After a restore, each try of a payment that went wrong may have to go wrong again, and each takes a round.
constexpr int mostRoundsOfCatchingUp = 8;
/// What a dead process had sent has arrived by then.
constexpr Duration timeBetweenCommands = 2s;

} // namespace

ShortStory::ShortStory(std::uint64_t seed, const QString& folder, Story::Detail detail)
    : m_world(seed, detail), m_machine(m_world, folder) {}

const Story& ShortStory::play() {
    installBlankLedger(m_machine);
    try {
        storm();
        m_story.tell("the faults stop");
        m_isCalm = true;
        m_machine.expectProgress();
        endFaults();
        for (int round = 0; round < mostRoundsOfCatchingUp && !whatIsLeft().isEmpty(); ++round)
            catchUp();
        if (const QString left = whatIsLeft(); !left.isEmpty())
            m_story.convict(Offence::Unsettled, left);
        command([this](Process& process) {
            const Audit audit = process.engine().audit();
            if (audit.duplicates + audit.badApprovals.value_or(0) > 0)
                m_story.convict(Offence::WrongAudit, "it finds a duplicate or a bad approval, and there is none");
        });
    } catch (const Convicted&) {
        m_story.tell("the end");
    }
    return m_story;
}

QString ShortStory::whatIsLeft() {
    const Ledger* ledger = m_copy.open(m_machine.disk().currentImage());
    if (!ledger || ledger->runs.totals().open() > 0 || !ledger->quarantines.open().empty())
        return "payments are open, or an account is in quarantine";
    for (const Due& due : m_sheet.dues) {
        if (std::ssize(rowsOf(*ledger, due, IntentState::Paid)) != due.rows)
            return fill("%1 of %2 is not called paid", due.wallet, due.run);
    }
    return {};
}

void ShortStory::command(const std::function<void(Process&)>& action) {
    m_machine.run([&] {
        Process process(m_machine, m_settings);
        action(process);
    });
    m_world.clock.advance(timeBetweenCommands);
    if (const Ledger* ledger = m_copy.open(m_machine.disk().currentImage()))
        inspect(*ledger);
    m_story.stopIfConvicted();
}

void ShortStory::riskyCommand(const std::function<void(Process&)>& action) {
    switch (m_dice.between(m_crashesInCommits ? 0 : 1, 6)) {
    case 0: m_machine.disk().arm(DiskFault::Crash, DiskStep::Sync, m_dice.between(0, 12)); break;
    case 1: m_machine.crashAtCall(m_dice.between(0, 50)); break;
    case 2: m_machine.crashAfter(m_dice.span(0s, 8s)); break;
    default: break;
    }
    command(action);
    if (m_dice.percent(20))
        m_machine.losePower();
}

std::optional<RunId> ShortStory::accept(Engine& engine, const QString& run, PlanOptions options) {
    options.run = run;
    const Plan plan = m_machine.await(engine.plan(m_sheet.fileOf(run), options));
    for (const Remark& problem : plan.problems)
        m_story.tell("refused: " + toText(plan.located(problem)));
    return plan.problems.empty() ? std::optional(engine.accept(plan, "operator")) : std::nullopt;
}

void ShortStory::pay(Process& process, const QString& run) {
    m_story.tell("pay " + run);
    if (const auto id = accept(process.engine(), run, equip(process)))
        send(process.engine(), {.run = id, .trigger = AuditTrigger::Pay});
}

void ShortStory::resume(Process& process) {
    m_story.tell("resume");
    equip(process);
    send(process.engine(), {});
}

void ShortStory::send(Engine& engine, const SendScope& scope) {
    Task<SendResult> sending = engine.send(scope);
    while (!m_isCalm && m_dice.percent(50) && !m_machine.waitFor(sending, Duration(m_dice.upTo(12'000))))
        meddle();
    m_story.tell("it ends. " + toText(asLines(m_machine.await(std::move(sending)).obstacles)));
}

void ShortStory::amend(Amendment amendment, const QString& run) {
    m_story.tell(amendment == Amendment::Retry ? "retry " + run : "cancel " + run);
    command([&](Process& process) {
        Engine& engine = process.engine();
        engine.amend(amendment, engine.ledger().runs.named(run).id, {"operator", "as agreed"});
    });
}

void ShortStory::passDay() {
    m_story.tell("a day passes");
    m_world.clock.shiftCalendar(25h);
}

} // namespace landfall::simulation
