#include "tests/simulation/CustodyStory.h"

#include <utility>

namespace landfall::simulation {

CustodyStory::CustodyStory(std::uint64_t seed, const QString& folder, Story::Detail detail)
    : ShortStory(seed, folder, detail) {
    const Token other{m_dice.address(), programs::token2022, 2};
    m_world.chain.createMint(other);
    m_world.chain.createTokenAccount(m_provider.address(), other, Amount(1'000'000'000'000));
    for (auto file = m_dice.between(1, 2); file > 0; --file) {
        for (auto payees = m_dice.between(1, 3); payees > 0; --payees) {
            const auto token = m_dice.oneOf<std::optional<Token>>({{}, {}, Sandbox::practiceUsdc(), other});
            const Amount amount(m_dice.between(1'000'000, 9'000'000));
            Due& due = m_sheet.add(m_dice, fill("file-%1", file), token, amount);
            due.rows = m_dice.oneOf({1, 1, 1, 2});
        }
    }
    m_provider.token = "token-0";
    m_judge.whenOrderLeaves = [this] {
        if (m_dice.percent(40))
            backUp();
    };
}

void CustodyStory::storm() {
    for (auto steps = m_dice.between(2, 4); steps > 0; --steps) {
        drawFaults();
        if (m_dice.percent(20))
            backUp();
        const QString run = m_dice.among(m_sheet.runs);
        const bool resumes = m_dice.percent(20);
        riskyCommand([&](Process& process) { resumes ? resume(process) : pay(process, run); });
        if (m_backup && m_dice.percent(steps == 1 ? 100 : 10))
            restore();
        if (m_dice.percent(m_lapsePercent))
            rotateToken();
        if (m_dice.percent(m_lapsePercent))
            passDay();
        if (m_dice.percent(70))
            attend();
        if (m_dice.percent(80))
            amend(Amendment::Retry, run);
    }
}

void CustodyStory::drawFaults() {
    const auto chance = [this](int percent) { return m_dice.percent(percent) ? m_dice.oneOf({20, 50, 80}) : 0; };
    m_provider.faults = {.lostRequests = chance(20),
                         .throttles = chance(15),
                         .refusals = chance(35),
                         .lostReplies = chance(30),
                         .serverErrors = chance(20),
                         .unknownOutcomes = chance(15),
                         .failures = chance(15),
                         .phantoms = chance(10),
                         .shortPayments = chance(10),
                         // Only the list can show a restored ledger what it has lost.
                         .listLags = !m_wasRestored && m_dice.percent(30),
                         .latency = m_dice.oneOf({10ms, 200ms, 1500ms})};
}

void CustodyStory::endFaults() {
    m_provider.faults = {};
}

void CustodyStory::catchUp() {
    attend();
    for (const QString& run : m_sheet.runs) {
        amend(Amendment::Retry, run);
        command([&](Process& process) { pay(process, run); });
    }
}

PlanOptions CustodyStory::equip(Process& process) {
    const ProviderSetup setup{PracticeProvider::url, m_provider.token, PracticeProvider::walletId};
    return {.payer = m_machine.await(process.engine().connectProvider(process.wayTo(m_judge), setup))};
}

void CustodyStory::meddle() {
    if (m_dice.percent(m_lapsePercent))
        rotateToken();
    else if (m_dice.percent(30))
        drawFaults();
    else
        backUp();
}

void CustodyStory::inspect(const Ledger& ledger) {
    m_judge.inspect(ledger);
    m_isInQuarantine = !ledger.quarantines.open().empty();
}

void CustodyStory::rotateToken() {
    m_story.count("custody: a token expires");
    m_provider.token = fill("token-%1", ++m_tokens);
}

/// The person finds out the truth from the payee, and lets a payment stand that is one unit short.
void CustodyStory::attend() {
    if (!m_isInQuarantine)
        return;
    m_story.count("custody: a person attends to a quarantine");
    command([this](Process& process) {
        const Decision decision{"on-call", "asked the payee", true};
        const Address account = equip(process).payer;
        Engine& engine = process.engine();
        for (const TransactionRecord& order : engine.ledger().transactions.unknown(account)) {
            const bool hasPaid = m_judge.movedBy(toText(order.signature)).value > 0;
            const Verdict verdict = hasPaid ? Verdict::Landed : Verdict::Expired;
            m_story.tell(fill("the person says that %1 %2", order.signature, nameOf(verdict)));
            m_machine.await(engine.resolve(order.signature, verdict, decision, order.version));
        }
        m_machine.await(engine.clear(account, decision));
    });
}

void CustodyStory::backUp() {
    if (!std::exchange(m_wantsBackup, false))
        return;
    m_story.tell("the ledger is backed up");
    m_backup = m_machine.disk().durableImage();
}

void CustodyStory::restore() {
    m_story.count("custody: a backup is restored");
    m_machine.disk().install(m_machine.ledgerPath(), std::move(m_backup.value()));
    m_backup.reset();
    m_wasRestored = true;
    m_provider.faults.listLags = false;
    m_judge.noteRestore();
}

} // namespace landfall::simulation
