#include "tests/simulation/Weather.h"

#include "engine/sandbox/Blocks.h"

namespace landfall::simulation {
namespace {

constexpr Duration aYear = 24h * 365;

} // namespace

Weather::Weather(World& world, Workload& workload)
    : m_world(world), m_workload(workload), m_longestSpell(world.dice.oneOf({10s, 60s, 240s})),
      m_healthyNodePercent(world.dice.oneOf({0, 50, 100})), m_hidesBlocks(world.isDark || world.dice.percent(15)) {
    const int variety = world.dice.oneOf({20, 45, 70});
    for (const Kind kind : valuesOf<Kind>())
        m_chances[kind] = world.dice.percent(variety) ? world.dice.oneOf({20, 50, 100}) : 0;
    // These stop all progress, so they must not be there all the time.
    for (const Kind kind : {Kind::Outage, Kind::Halt, Kind::ClockJump, Kind::Freeze, Kind::EmptyPayer, Kind::HigherFee})
        m_chances[kind] = std::min(m_chances[kind], kind == Kind::EmptyPayer ? 10 : 30);
    // Most of the danger lies in expiry, and resending gets past losses that are drawn anew each time.
    const int doomed = world.dice.oneOf({0, 0, 60, 100});
    const int late = world.dice.oneOf({0, 0, 100, 256});
    world.chain.hooks().fate = [this, doomed, late](const Transaction& transaction) {
        const auto& lots = transaction.signatures.front().bytes; // Of 256, and the same at every resend.
        return m_cleared ? Fate::Soon : lots[0] < doomed ? Fate::Never : lots[1] < late ? Fate::LastBlock : Fate::Soon;
    };
    world.chain.hooks().beforeExecution = [this](const Transaction& transaction) {
        hideBlock();
        sabotage(transaction.message);
    };
    world.chain.hooks().onCall = [this](const SandboxCall& call, HttpReply& reply) {
        m_blockTimes.fillIn(call, reply);
        garble(call, reply);
        m_world.story.tellCall(call.url, call.body, reply.status, reply.body);
    };
    change();
}

void Weather::repairNodes() {
    m_nodesRepaired = true;
    for (const QString& url : {Sandbox::url, secondUrl})
        m_world.chain.faults(url).nodes.clear();
}

void Weather::clear() {
    m_cleared = true;
    endSpell();
    for (const Payee& payee : m_workload.debts.payees()) {
        if (payee.soldBy)
            setOwner(payee, payee.wallet);
    }
}

void Weather::passMonth() {
    if (!m_hasLeaptAYear)
        sellTokenAccounts();
    m_world.clock.shiftCalendar(Workload::monthLength);
    m_blockTimes.mark();
}

void Weather::endSpell() {
    for (const auto& undo : std::exchange(m_undo, {}))
        undo();
    for (const QString& url : {Sandbox::url, secondUrl})
        m_world.chain.faults(url) = {};
    m_garbledPercent = 0;
    m_world.calendarError = {};
    m_world.chain.halt(false);
    m_blockTimes.mark();
}

void Weather::change() {
    if (m_cleared)
        return;
    Dice& dice = m_world.dice;
    endSpell();
    m_world.story.tell(fill("the weather changes at height %1", m_world.chain.tipHeight()));
    for (const QString& url : {Sandbox::url, secondUrl})
        m_world.chain.faults(url) = drawEndpoint();
    m_garbledPercent = strikes(Kind::Garbage) ? dice.oneOf({5, 30}) : 0;
    m_world.chain.halt(strikes(Kind::Halt));
    if (strikes(Kind::ClockJump))
        m_world.calendarError = dice.oneOf<Duration>({-24h, -5min, 5min, 24h, aYear});
    m_hasLeaptAYear = m_hasLeaptAYear || m_world.calendarError == aYear;
    if (strikes(Kind::HigherFee))
        raiseTransferFee();
    m_world.clock.after(dice.span(m_longestSpell / 10, m_longestSpell), [this] { change(); });
}

bool Weather::strikes(Kind kind) {
    const bool struck = m_world.dice.percent(m_chances.at(kind));
    if (struck)
        m_world.story.count("fault: " + std::string(nameOf(kind)));
    return struck;
}

EndpointFaults Weather::drawEndpoint() {
    Dice& dice = m_world.dice;
    const auto rate = [&] { return dice.oneOf({0, 5, 30}); };
    EndpointFaults faults{.lateBy = dice.oneOf({2s, 15s, 90s})};
    if (strikes(Kind::Requests)) {
        faults.lostRequests = rate();
        faults.lateRequests = rate();
        faults.doubledRequests = rate();
    }
    if (strikes(Kind::Replies)) {
        faults.lostReplies = rate();
        faults.lateReplies = rate();
    }
    faults.lostBroadcasts = strikes(Kind::Broadcasts) ? dice.oneOf({50, 95, 100}) : 0;
    faults.lastBlock = strikes(Kind::LastBlock) ? dice.oneOf({30, 100}) : 0;
    faults.falseRejections = strikes(Kind::Rejections) ? dice.oneOf({30, 100}) : 0;
    if (strikes(Kind::Throttle)) {
        faults.callsPerSecond = dice.oneOf({0, 2, 10});
        faults.sendsPerSecond = dice.oneOf({0, 1});
        faults.retryAfter = dice.oneOf<std::optional<Duration>>({std::nullopt, 1s, 10s});
    }
    if (strikes(Kind::Outage))
        faults.outage = dice.oneOf({Outage::Refused, Outage::Reset, Outage::Silent});
    if (!m_nodesRepaired)
        faults.nodes = drawNodes();
    return faults;
}

std::vector<NodeFaults> Weather::drawNodes() {
    Dice& dice = m_world.dice;
    const BlockHeight tip = m_world.chain.tipHeight();
    std::vector<NodeFaults> nodes;
    if (strikes(Kind::Lag))
        nodes.push_back({.lagBlocks = dice.oneOf({3U, 40U, 160U, 500U})});
    if (strikes(Kind::Pruning))
        nodes.push_back({.keptBlocks = dice.oneOf({0U, 50U, 200U}), .noHistory = dice.percent(20)});
    if (strikes(Kind::Gap)) {
        const BlockHeight first = practice::below(tip, dice.between(0, 600));
        nodes.push_back({.gap = std::pair(first, first + dice.oneOf({0, 100, 700}))});
    }
    if (strikes(Kind::Fork))
        nodes.push_back({.forkedAt = practice::below(tip, dice.upTo(200)),
                         .phantom = dice.oneOf({Phantom::None, Phantom::Success, Phantom::Failure})});
    if (dice.percent(m_healthyNodePercent) || nodes.empty())
        nodes.emplace_back();
    for (NodeFaults& node : nodes)
        node.gap = m_hidden ? m_hidden : node.gap;
    return nodes;
}

void Weather::hideBlock() {
    if (!m_hidesBlocks || m_nodesRepaired || m_cleared)
        return;
    m_world.story.count("fault: hidden block");
    m_hidden = std::pair(m_world.chain.tipHeight(), m_world.chain.tipHeight());
    for (const QString& url : {Sandbox::url, secondUrl}) {
        for (NodeFaults& node : m_world.chain.faults(url).nodes)
            node.gap = m_hidden;
    }
}

void Weather::garble(const SandboxCall& call, HttpReply& reply) {
    if (call.url == Sandbox::archiveUrl || !m_world.dice.percent(m_garbledPercent))
        return;
    reply = m_world.dice.oneOf<HttpReply>({
        {200, reply.body.substr(0, reply.body.size() / 2)},
        {502, "<html>Bad Gateway</html>"},
        {200, R"({"jsonrpc":"2.0","error":{"code":-32007,"message":"request limit reached"}})"},
        {200, R"({"jsonrpc":"2.0","id":1,"result":null})"},
        {200, R"({"jsonrpc":"2.0","id":1,"result":{"context":{"slot":1},"value":[]}})"},
    });
}

// Between the simulation and the block, where no check of the engine's can see it coming.
void Weather::sabotage(const Message& message) {
    if (m_cleared)
        return;
    if (strikes(Kind::EmptyPayer))
        emptyPayer(message.keys.front());
    std::vector<Payee*> carried;
    for (Payee& payee : m_workload.debts.payees()) {
        if (payee.token && std::ranges::count(message.keys, payee.tokenAccount) > 0)
            carried.push_back(&payee);
    }
    if (carried.empty() || !strikes(Kind::Freeze))
        return;
    Payee* payee = m_world.dice.among(carried);
    payee->mayFail = true;
    setFrozen(*payee, true);
    m_undo.emplace_back([this, payee] { setFrozen(*payee, false); });
}

void Weather::setFrozen(const Payee& payee, bool frozen) {
    Sandbox& chain = m_world.chain;
    const auto account = chain.account(payee.tokenAccount);
    const TokenAccount holding = account ? parseTokenAccount(*account).value() : TokenAccount();
    chain.createTokenAccount(payee.wallet, *payee.token, holding.amount, frozen, holding.extensions);
}

void Weather::sellTokenAccounts() {
    for (Payee& payee : m_workload.debts.payees()) {
        // An associated account of Token-2022 cannot change owner.
        const bool canBeSold = payee.token && payee.token->program == programs::token && !payee.soldBy &&
                               m_world.chain.account(payee.tokenAccount);
        if (m_cleared || !canBeSold || !strikes(Kind::SoldAccount))
            continue;
        setOwner(payee, m_world.dice.address());
        payee.mayFail = true;
        payee.soldBy = m_world.clock.calendarTime() + Workload::monthLength / 2;
    }
}

void Weather::setOwner(const Payee& payee, const Address& owner) {
    TokenAccount holding = parseTokenAccount(m_world.chain.account(payee.tokenAccount).value()).value();
    holding.owner = owner;
    m_world.chain.putAccount(payee.tokenAccount, practice::tokenAccount(programs::token, {}, holding));
}

void Weather::raiseTransferFee() {
    m_workload.setTransferFee(2 * Workload::usualBasisPoints);
    m_undo.emplace_back([this] { m_workload.setTransferFee(Workload::usualBasisPoints); });
}

void Weather::emptyPayer(const Address& payer) {
    if (m_world.dice.percent(30))
        m_world.chain.createTokenAccount(payer, m_world.dice.among(m_workload.tokens));
    else
        m_world.chain.setBalance(payer, Lamports(m_world.dice.oneOf({0, 700'000, 5'000'000})));
    // An empty payer pauses a run of transfers. Nobody can tell why a call failed, so that waits for a retry.
    for (const Job& job : m_workload.jobs) {
        if (job.kind == JobKind::Calls && job.payer->address() == payer)
            job.rows.front()->payee->mayFail = true;
    }
    m_undo.emplace_back([this, payer] { m_workload.fund(payer); });
}

} // namespace landfall::simulation
