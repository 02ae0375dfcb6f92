#include "engine/rails/chain/ChainRail.h"

#include "engine/domain/codes/DispatchCodes.h"
#include "engine/rails/chain/SecondLook.h"
#include "engine/rails/chain/Signing.h"

namespace landfall {
namespace {

/// The limit doubles when half of it or more is signed quickly. Larger batches share a sync of the disk and both cores.
constexpr std::size_t firstBatchLimit = 32;
constexpr std::size_t greatestBatchLimit = 128;
/// A signer that takes longer than this for a batch goes back to the first limit.
constexpr Duration quickSigning = 200ms;
/// Signed bytes should wait no longer than this for the rate limit.
constexpr Duration signingHorizon = 200ms;
/// Short, so that a lane stays free to stop. It asks again for as long as its own patience lasts.
constexpr Duration historyPatience = 2s;
/// Signatures that come back with fewer blocks to live than this are thrown away unsent.
constexpr std::uint64_t leastLifeToSend = 30;

} // namespace

ChainRail::ChainRail(Connection& connection, Ledger& ledger, HistoryReader& history, const Signers& signers,
                     const Patience& patience, Signal& changed)
    : m_connection(connection), m_ledger(ledger), m_history(history), m_signers(signers), m_builder(connection, ledger),
      m_tracker(connection, ledger, patience, changed) {}

void ChainRail::recover(const Address& account) {
    for (TransactionRecord& record : withoutOrders(m_ledger.transactions.live(account)))
        m_tracker.recover(std::move(record));
}

bool ChainRail::hasCapacity(const Address& account) const {
    return batchSize(account) > 0 && !m_tracker.isFailing(account) && !m_tracker.isShortOfCalls();
}

/// How many transactions to sign now. It waits for half a batch, since each batch costs a sync of the disk.
std::size_t ChainRail::batchSize(const Address& account) const {
    const auto allowance = static_cast<std::size_t>(m_connection.rpc.sendAllowanceWithin(signingHorizon));
    const std::size_t batch = std::clamp<std::size_t>(allowance, 1, batchLimit(account));
    const auto queued = static_cast<std::size_t>(m_connection.rpc.queuedSends());
    const auto most = static_cast<std::size_t>(m_connection.settings.maxInFlight);
    if (2 * queued > batch || m_tracker.size() >= most)
        return 0;
    return std::min({batch - queued, most - m_tracker.size(), m_tracker.sendWindow()});
}

std::size_t ChainRail::batchLimit(const Address& account) const {
    const auto known = m_batchLimits.find(account);
    return known == m_batchLimits.end() ? firstBatchLimit : known->second;
}

void ChainRail::learnBatchLimit(const Address& account, std::size_t batch, Duration signing) {
    if (signing > quickSigning)
        m_batchLimits.erase(account);
    else if (2 * batch >= batchLimit(account))
        m_batchLimits[account] = std::min(2 * batchLimit(account), greatestBatchLimit);
}

Task<> ChainRail::lookForEarlierPayments(Run run) {
    const bool mayRepeat = run.kind == RunKind::Api || run.allowRepeat;
    HistoryQuery query{.payer = run.payer, .patience = historyPatience};
    if (!mayRepeat)
        query.fingerprints << run.fingerprint;
    const Task<HistoryScan> scanning = m_history.scan(m_ledger, query);
    const Task<> rehearsing = rehearse(run);
    const HistoryScan scan = co_await scanning;
    if (!scan.warning.isEmpty())
        m_connection.warn(scan.warning);
    if (!scan.strays.empty())
        m_ledger.quarantines.holdForStrays(run.payer, scan.straySignatures());
    else if (!scan.paidElsewhere.isEmpty())
        m_ledger.runs.pause(run.id, {.reason = scan.paidElsewhere});
    else
        m_ledger.payers.noteHistoryRead(run.payer, scan.readUpTo);
    co_await rehearsing;
}

/// The first simulation travels beside the reading of history, which saves a round trip.
Task<> ChainRail::rehearse(const Run& run) {
    if (canPay(run))
        co_await m_builder.rehearse(run, m_signers.at(run.signer())->largestMessage());
}

Task<bool> ChainRail::waitsForLastLook(Address account) {
    const std::vector<TransactionRecord> doubted = withoutOrders(m_ledger.transactions.needingLastLook(account));
    if (doubted.empty())
        co_return false;
    const bool conclusive = co_await takeLastLook(m_connection, m_ledger, doubted);
    if (!conclusive)
        throw NoAnswer(codes::lastLookInconclusive());
    co_return true;
}

bool ChainRail::mayGoOn(const Turn& turn) const {
    m_tracker.rethrow();
    return turn.isStillWanted() && !m_tracker.isFailing(turn.run.payer);
}

Task<bool> ChainRail::send(Turn turn) {
    if (m_failuresSeen != m_tracker.failedCount()) {
        m_failuresSeen = m_tracker.failedCount();
        m_builder.forgetSimulations();
    }

    const std::size_t count = batchSize(turn.run.payer);
    const std::shared_ptr<const Signer> signer = m_signers.at(turn.run.signer());
    const Task<Builder::Batch> preparing = m_builder.prepare(turn.run, turn.asset, count, signer->largestMessage());
    Builder::Batch batch = co_await preparing;
    if (batch.waits)
        co_return false;
    if (!mayGoOn(turn))
        co_return true;

    const Instant askedAt = m_connection.clock.now();
    const Task<std::vector<NewTransaction>> signing = signAll(*signer, m_builder.seal(std::move(batch), turn.run));
    std::vector<NewTransaction> transactions = co_await signing;

    const Duration taken = m_connection.clock.now() - askedAt;
    learnBatchLimit(turn.run.payer, transactions.size(), taken);
    // A signer may take its time. What is not stored is never sent, so dropping its signatures is safe.
    const bool tookTooLong = taken > m_connection.position.slots(blockhashLife - leastLifeToSend);
    if (tookTooLong)
        throw NoAnswer(codes::signerTooSlow(turn.run.signer()));
    std::vector<Intent> carried;
    for (const NewTransaction& each : transactions)
        carried.insert(carried.end(), each.intents.begin(), each.intents.end());
    if (carried.empty() || !mayGoOn(turn) || !m_builder.screen(turn.run, carried))
        co_return true;
    launch(std::move(transactions));
    // Requests have no last one: more may come at any time.
    if (turn.run.kind != RunKind::Api && !m_ledger.intents.nextAssetOf(turn.run))
        m_tracker.hurryLastOf(turn.run.id);
    co_return true;
}

void ChainRail::launch(std::vector<NewTransaction> transactions) {
    auto saved = m_ledger.transactions.save(transactions);
    for (std::size_t i = 0; saved && i < transactions.size(); ++i)
        m_tracker.launch(transactions[i].record, std::move((*saved)[i]));
}

Task<> ChainRail::lookAgain() {
    co_await lookForUnknown(m_connection, m_ledger);
    // Their payments may be cancelled, and then no lane would ever take this look.
    const std::vector<TransactionRecord> doubted = withoutOrders(m_ledger.transactions.needingLastLook());
    if (!doubted.empty())
        co_await takeLastLook(m_connection, m_ledger, doubted);
}

} // namespace landfall
