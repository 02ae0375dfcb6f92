#include "tests/simulation/TreasuryStory.h"

#include "engine/solana/Derivation.h"
#include "engine/text/Wording.h"

#include <algorithm>
#include <array>

namespace landfall::simulation {
namespace {

constexpr std::uint64_t plenty = 1'000'000;
constexpr int mostRequests = 100;
/// The first three are registered approvers. The operator makes every request, so only the first two count.
const std::array<QString, 4> peopleOfTreasury{"ann", "ben", "operator", "stranger"};
constexpr std::size_t rightfulApprovers = 2;
constexpr std::size_t registeredApprovers = 3;
const Act byOperator{"operator", "as agreed"};

Policy policyFor(const Rules& rules, const Token& token) {
    return {.scope = {.mint = token.mint},
            .maxPayment = Limit::parse(toText(rules.mostForOne)),
            .maxTotal = Limit::parse(toText(rules.mostInADay)),
            .approveAbove = Limit::parse(toText(rules.mostWithoutApproval))};
}

} // namespace

TreasuryStory::TreasuryStory(std::uint64_t seed, const QString& folder, Story::Detail detail)
    : ShortStory(seed, folder, detail) {
    // The judge could not know whether a change of the rules had been made.
    m_crashesInCommits = false;
    m_world.chain.createMint(m_token);
    m_owner = m_hotKey = makeSigner();
    m_world.chain.welcome(m_owner->address());
    m_world.chain.createTokenAccount(m_owner->address(), m_token, Amount(plenty));
    takeNewKey();
    while (m_people.size() < peopleOfTreasury.size())
        m_people.push_back(std::make_shared<Keypair>(m_dice.address().bytes));
    for (auto file = m_dice.between(2, 3); file > 0; --file) {
        for (auto payees = m_dice.between(1, 3); payees > 0; --payees) {
            const Amount amount(m_dice.between(1, 9) * 100);
            m_sheet.add(m_dice, fill("file-%1", file), m_token, amount);
        }
    }
    m_world.chain.faults().lostBroadcasts = m_dice.oneOf({0, 0, 50});
}

void TreasuryStory::storm() {
    command([this](Process& process) { setUpControls(process.engine()); });
    for (auto steps = m_dice.between(2, 5); steps > 0; --steps) {
        const QString run = m_dice.among(m_sheet.runs);
        if (m_dice.percent(70))
            command([&](Process& process) { accept(process.engine(), run, equip(process)); });
        if (m_dice.percent(60))
            command([this](Process& process) { review(process.engine(), false); });
        switch (m_dice.between(0, 9)) {
        case 0: amend(Amendment::Cancel, run); break;
        case 1: amend(Amendment::Retry, run); break;
        case 2: passDay(); break;
        case 3: takeNewKey(); break;
        case 4:
        case 5: command([this](Process& process) { correctRow(process); }); break;
        default: meddle();
        }
        const bool resumes = m_dice.percent(50);
        riskyCommand([&](Process& process) { resumes ? resume(process) : pay(process, run); });
    }
}

void TreasuryStory::endFaults() {
    m_world.chain.faults() = {};
    m_hotKey->mend();
    allow(Amount(plenty));
    command([this](Process& process) {
        stopSigning(process.engine(), false);
        review(process.engine(), true);
        changeRules(process.engine(), {plenty, plenty, m_judge.rules().mostWithoutApproval});
        review(process.engine(), true);
    });
}

/// A retry of their run would pass them over.
void TreasuryStory::bringBackRejected(Engine& engine) {
    for (const Due& due : m_sheet.dues) {
        for (const Intent& row : rowsOf(engine.ledger(), due, IntentState::Cancelled)) {
            if (row.withdrawal == Withdrawal::Singly && row.payment.amount == due.amount)
                engine.amend(Amendment::Retry, std::vector<ChosenPayment>{{row.id}}, byOperator);
        }
    }
}

void TreasuryStory::catchUp() {
    for (const QString& run : m_sheet.runs)
        amend(Amendment::Retry, run);
    command([this](Process& process) {
        bringBackRejected(process.engine());
        const PlanOptions options = equip(process);
        for (const QString& run : m_sheet.runs)
            accept(process.engine(), run, options);
        review(process.engine(), true);
        resume(process);
    });
}

PlanOptions TreasuryStory::equip(Process& process) {
    process.engine().addSigner(m_hotKey);
    return {.payer = m_owner->address(), .delegate = m_isDelegated ? std::optional(m_hotKey->address()) : std::nullopt};
}

void TreasuryStory::meddle() {
    Process other(m_machine, m_settings);
    switch (m_dice.between(0, 8)) {
    case 0: return stopSigning(other.engine(), m_dice.percent(50));
    case 1: return review(other.engine(), false);
    case 2:
    case 3: return allow(Amount(m_dice.oneOf<std::uint64_t>({0, 300, 900, plenty})));
    case 4: return changeRules(other.engine(), drawRules());
    default: return changeRules(other.engine(), drawTighterRules());
    }
}

void TreasuryStory::inspect(const Ledger& ledger) {
    m_judge.inspect(ledger);
    std::uint64_t total = m_world.chain.tokenBalance(m_owner->address(), m_token).value;
    for (const Due& due : m_sheet.dues)
        total += receivedBy(m_world.chain, due).value;
    if (total != plenty)
        m_story.convict(Offence::Unasked, "tokens have gone to someone who is in no file");
}

Rules TreasuryStory::drawRules() {
    return {m_dice.oneOf<std::uint64_t>({600, plenty, plenty, plenty}),
            m_dice.oneOf<std::uint64_t>({2000, plenty, plenty}),
            m_dice.oneOf<std::uint64_t>({100, 500, plenty, plenty})};
}

Rules TreasuryStory::drawTighterRules() {
    Rules rules = m_judge.rules();
    std::uint64_t& limit = *m_dice.oneOf({&rules.mostForOne, &rules.mostInADay, &rules.mostWithoutApproval});
    limit = std::min(limit, m_dice.oneOf<std::uint64_t>({300, 600}));
    return rules;
}

void TreasuryStory::setUpControls(Engine& engine) {
    m_judge.setRules(drawRules());
    const auto setUp = [this](Controls& controls) {
        controls.set(policyFor(m_judge.rules(), m_token));
        for (std::size_t person = 0; person < registeredApprovers; ++person)
            controls.approvers.push_back({peopleOfTreasury.at(person), m_people[person]->address()});
        controls.approvalsNeeded = m_approvalsNeeded;
    };
    engine.changeControls(setUp, byOperator);
}

/// Rules that are no looser hold at once. Any others hold only when they have been approved.
void TreasuryStory::changeRules(Engine& engine, const Rules& rules) {
    const Rules now = m_judge.rules();
    const auto change = [&](Controls& controls) { controls.set(policyFor(rules, m_token)); };
    const std::optional<ApprovalId> request = engine.changeControls(change, byOperator);
    if (request)
        m_proposed[*request] = rules;
    else if (rules.mostForOne > now.mostForOne || rules.mostInADay > now.mostInADay ||
             rules.mostWithoutApproval > now.mostWithoutApproval)
        m_story.convict(Offence::Unapproved, "the policy was loosened");
    else
        m_judge.setRules(rules);
}

void TreasuryStory::stopSigning(Engine& engine, bool stops) {
    m_story.count(stops ? "treasury: all signing is stopped" : "treasury: signing is allowed");
    stops ? engine.stopSigning(byOperator) : engine.startSigning(byOperator);
    m_judge.setStopped(stops);
}

void TreasuryStory::review(Engine& engine, bool isThorough) {
    const ApprovalStore& approvals = engine.ledger().approvals;
    for (const ApprovalStanding& standing : approvals.list(ApprovalState::Pending, mostRequests)) {
        const ApprovalRequest request = approvals.requestOf(standing.id);
        for (std::size_t turn = 0; turn < (isThorough ? rightfulApprovers : m_people.size()); ++turn)
            approve(engine, request, isThorough ? turn : m_dice.next() % m_people.size());
        if (approvals.find(standing.id).value().state == ApprovalState::Pending && !isThorough && m_dice.percent(20)) {
            m_story.count("treasury: a request is rejected");
            engine.turnDown(standing.id, ApprovalState::Rejected, {"ann", "not this one"});
        }
    }
}

void TreasuryStory::approve(Engine& engine, const ApprovalRequest& request, std::size_t person) {
    const Keypair& key = *m_people[person];
    Approval approval{request.ledger, request.id, request.digest(), key.address()};
    approval.signature = key.sign(approval.message());
    m_story.tell(fill("%1 signs request %2", peopleOfTreasury.at(person), request.id));
    try {
        engine.approve(approval);
    } catch (const Refusal& refusal) {
        return m_story.tell("refused: " + toText(refusal));
    }
    if (person >= rightfulApprovers || !m_judge.noteApproval(request, key.address()))
        return;
    m_story.count("treasury: a request is approved");
    if (m_proposed.contains(request.id))
        m_judge.setRules(m_proposed.at(request.id));
}

/// The row may have been approved in its old amount, or sent. If the file is refused, the correction is taken back.
void TreasuryStory::correctRow(Process& process) {
    Due& due = m_dice.among(m_sheet.dues);
    m_story.tell(fill("%1 is to get 50 more", due.wallet));
    due.amount.value += 50;
    if (accept(process.engine(), due.run, equip(process)))
        return m_story.count("treasury: a row is corrected");
    due.amount.value -= 50;
}

std::shared_ptr<MoodySigner> TreasuryStory::makeSigner() {
    return std::make_shared<MoodySigner>(m_machine, m_judge, m_signerFaults, [this] { meddle(); });
}

void TreasuryStory::takeNewKey() {
    if (!m_isDelegated)
        return;
    m_story.count("treasury: a new hot key");
    m_hotKey = makeSigner();
    m_world.chain.setBalance(m_hotKey->address(), Lamports(1'000'000'000));
    allow(Amount(m_dice.oneOf<std::uint64_t>({900, plenty, plenty})));
}

void TreasuryStory::allow(Amount allowance) {
    if (!m_isDelegated)
        return;
    m_story.tell(fill("the owner allows %1", allowance));
    const Address owner = m_owner->address();
    const Address source = associatedTokenAddress(owner, m_token).address;
    // The memo keeps two equal approvals from being one transaction.
    const MessageDraft draft{MessageVersion::Legacy,
                             owner,
                             m_world.chain.lifetime().blockhash,
                             {instructions::approveChecked(m_token, source, m_hotKey->address(), owner, allowance),
                              instructions::memo(std::to_string(++m_allowances))}};
    const auto execution = m_world.chain.execute(sign(compile(draft).value(), m_owner->key()));
    require(execution && execution->error.empty(), "an owner can set an allowance");
}

} // namespace landfall::simulation
