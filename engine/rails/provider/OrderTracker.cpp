#include "engine/rails/provider/OrderTracker.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/provider/OrderRules.h"
#include <algorithm>

namespace landfall {
namespace {

constexpr Duration firstOrderWait = 250ms;
constexpr Duration longestOrderWait = 5s;
constexpr Duration chainLookInterval = 400ms;
/// A key can stay in flight for minutes after the provider has crashed, while a search would find its transfer.
constexpr int lostRepliesBeforeSearching = 3;

std::optional<ErrorClass> errorClassOf(ReplyKind kind) {
    if (kind == ReplyKind::Success)
        return std::nullopt;
    if (kind == ReplyKind::Throttled)
        return ErrorClass::Throttle;
    if (kind == ReplyKind::Busy || kind == ReplyKind::Other)
        return ErrorClass::Transport;
    return kind == ReplyKind::Failed ? ErrorClass::Execution : ErrorClass::Construction;
}

} // namespace

OrderTracker::OrderTracker(Connection& connection, Ledger& ledger, ProviderClient& client, const Patience& patience,
                           Signal& changed)
    : m_connection(connection), m_ledger(ledger), m_client(client), m_patience(patience), m_changed(changed) {}

void OrderTracker::launch(TransactionRecord order, SavedBytes body) {
    Order fresh(m_ledger, std::move(order), std::move(body));
    fresh.mayHaveBeenSent = false;
    fresh.mayBeOutdated = false;
    m_tasks.add(follow(std::move(fresh)));
}

void OrderTracker::recover(TransactionRecord order) {
    SavedBytes body = m_ledger.transactions.bytesOf(order.id);
    m_tasks.add(follow(Order(m_ledger, std::move(order), std::move(body))));
}

std::int64_t OrderTracker::sizeOf(const Address& payer) const {
    const auto found = m_sizes.find(payer);
    return found == m_sizes.end() ? 0 : found->second;
}

Task<> OrderTracker::follow(Order order) {
    ++m_sizes[order.order.payer];
    order.stuckSince = m_patience.now();
    Backoff backoff(m_connection.settings.backoff);
    while (!order.isOver) {
        const bool isLastLook = m_patience.ranOutSince(order.stuckSince);
        if (order.mayBeOutdated && order.order.transferId.isEmpty())
            co_await lookForLaterTry(order);
        if (!isLastLook && order.mayBeResent && !order.mayBeOutdated && !order.transfer)
            co_await place(order);
        else if (isLastLook || !order.chain.sightedIn)
            co_await ask(order);
        if (!order.isOver && order.signature())
            co_await waitForChain(order);
        if (!order.isOver)
            co_await conclude(order);
        if (order.isOver)
            break;
        if (!m_client.serves(order.order.payer)) {
            // It stays live. A process with a good token takes it over, and no quarantine is needed.
            m_ledger.runs.pause(order.order.run,
                                {.reason = m_client.lockout().isEmpty() ? codes::ordersNeedProvider(order.order.payer)
                                                                        : m_client.lockout()});
            break;
        }
        if (isLastLook && m_patience.ranOutSince(order.stuckSince)) {
            Reasons said = findingOf(m_ledger, order).said;
            said.insert(said.begin(), order.lastReply);
            settle(order, {Outcome::Unknown, std::nullopt, asLines(said)});
        } else if (!order.chain.sightedIn) {
            const Duration wait = backoff.next(m_connection.random, firstOrderWait, longestOrderWait);
            co_await m_connection.clock.sleep(wait);
        }
    }
    --m_sizes[order.order.payer];
    m_changed.notify();
}

/// A restored ledger may hold an order as open that was refused since, and whose debt a later try has paid.
Task<> OrderTracker::lookForLaterTry(Order& order) {
    if (!m_client.serves(order.order.payer))
        co_return;
    const Task<ProviderReply> searching = m_client.search(withoutTry(order.clientId()), 1);
    const ProviderReply reply = co_await searching;
    noteReply(order, reply);
    if (reply.kind != ReplyKind::Success)
        co_return;
    order.mayBeOutdated = false;
    order.mayBeResent = std::ranges::none_of(
        reply.transfers, [&](const ProviderTransfer& each) { return isLaterTry(each.clientId, order.clientId()); });
}

Task<> OrderTracker::place(Order& order) {
    const std::function<bool()> isWanted = [&] {
        const bool isSafe =
            !order.mayHaveBeenSent || mayResend(order.order, m_client.credential(), m_connection.clock.calendarTime());
        return isSafe && m_client.serves(order.order.payer);
    };
    const Task<std::optional<ProviderReply>> placing = m_client.place(order.clientId(), order.body, isWanted);
    const std::optional<ProviderReply> reply = co_await placing;
    if (!reply) {
        order.mayBeResent = false;
        if (!order.mayHaveBeenSent)
            giveBack(order, m_client.lockout());
        co_return;
    }
    const bool wasOnlyAttempt = !order.mayHaveBeenSent;
    order.mayHaveBeenSent = true;
    noteReply(order, *reply);
    const std::optional<ErrorClass> errorClass = errorClassOf(reply->kind);
    const Placing placed = judgePlacing(*reply, wasOnlyAttempt);
    order.mayBeResent = placed == Placing::Open;
    order.lastReply = reply->words;

    Database::Transaction write(m_ledger.db);
    m_ledger.transactions.recordAttempt({order.order.id, m_connection.clock.calendarTime(), m_client.label(),
                                         errorClass ? reply->words : Reason("accepted"), errorClass});
    if (placed == Placing::Placed) {
        const ProviderTransfer& transfer = reply->transfers.front();
        m_ledger.transactions.recordPlacing(order.order, transfer.id, codes::orderPlaced(printable(transfer.id)));
        order.take(transfer);
        order.stuckSince = m_patience.now();
    } else if (placed == Placing::Rejected) {
        settle(order, {Outcome::Expired, Evidence::Provider, reply->words});
    } else if (placed == Placing::Returned) {
        giveBack(order, reply->kind == ReplyKind::TokenRefused ? m_client.lockout()
                                                               : codes::providerRefusesWallet(reply->words));
    }
    write.commit();
    m_changed.notify();

    order.lostReplies += reply->kind == ReplyKind::Busy ? 1 : 0;
    if (reply->kind == ReplyKind::Busy && order.lostReplies >= lostRepliesBeforeSearching)
        co_await ask(order);
}

Task<> OrderTracker::ask(Order& order) {
    if (!m_client.serves(order.order.payer))
        co_return;
    const std::optional<Signature> before = order.signature();
    const ProviderReply reply = co_await askProvider(m_client, order);
    noteReply(order, reply);
    const bool isNewlyPlaced = order.transfer && order.order.transferId.isEmpty();
    if (isNewlyPlaced)
        m_ledger.transactions.recordPlacing(order.order, order.transfer->id,
                                            codes::orderPlaced(printable(order.transfer->id)));
    if (isNewlyPlaced || order.signature() != before)
        order.stuckSince = m_patience.now();
    m_changed.notify();
}

/// Being throttled between answers is no reason to lose patience. A provider that does nothing else is silent.
void OrderTracker::noteReply(Order& order, const ProviderReply& reply) {
    order.stuckSince = std::min(order.stuckSince + reply.queuedFor, m_patience.now());
    if (reply.kind == ReplyKind::Throttled && m_client.answers() > order.answersSeen)
        order.stuckSince = m_patience.now();
    order.answersSeen = m_client.answers();
}

Task<> OrderTracker::waitForChain(Order& order) {
    const Completion<bool> looked;
    m_waitingForChain.emplace_back(&order, looked.callback());
    if (m_waitingForChain.size() == 1)
        m_tasks.add(askChainSoon());
    co_await looked;
}

Task<> OrderTracker::askChainSoon() {
    co_await m_connection.clock.sleep(chainLookInterval);
    const auto waiting = std::move(m_waitingForChain);
    m_waitingForChain.clear();
    std::vector<OrderInquiry*> inquiries;
    inquiries.reserve(waiting.size());
    for (const auto& [order, wake] : waiting)
        inquiries.push_back(order);
    co_await askChain(m_connection, inquiries, Reach::Healthy);
    // Their outcomes share one commit.
    Database::Transaction write(m_ledger.db);
    for (const auto& [order, wake] : waiting) {
        if (const auto proof = findingOf(m_ledger, *order).proof; proof && proof->paid())
            settle(*order, *proof);
    }
    write.commit();
    for (const auto& [order, wake] : waiting)
        wake(true);
}

/// A provider may give up on a transaction that can still land. One blockhash's life from now, it no longer can.
Task<bool> OrderTracker::mayStillLand(Order& order) {
    if (!order.signature() || order.chain.landed)
        co_return false;
    // Only a look that began after the last chance counts.
    if (order.outlivedAt && order.chain.absentAt >= order.outlivedAt)
        co_return false;
    const Persistence oneTry;
    const bool tipIsKnown = co_await m_connection.position.refreshFinalized(oneTry);
    if (!tipIsKnown)
        co_return true;
    const Tip tip = *m_connection.position.finalized();
    order.stuckSince = m_patience.now();
    order.lastChance = order.lastChance.value_or(tip.height + longestBlockhashLife);
    if (tip.height > *order.lastChance && !order.outlivedAt)
        order.outlivedAt = tip.slot;
    co_return true;
}

Task<> OrderTracker::conclude(Order& order) {
    // A transaction that a node shows is on its way to being final, however slow the chain is.
    if (order.chain.sightedIn && !order.chain.landed)
        order.stuckSince = m_patience.now();
    if (!order.isCalled(TransferProgress::Failed))
        co_return;
    const bool waits = co_await mayStillLand(order);
    if (const auto proof = findingOf(m_ledger, order).proof; proof && !waits)
        settle(order, *proof);
}

void OrderTracker::settle(Order& order, const Settlement& settlement) {
    const TransactionRecord& record = order.order;
    const bool beginsQuarantine = settlement.outcome == Outcome::Unknown && !m_ledger.quarantines.holds(record.payer);
    if (!recordOrderOutcome(m_ledger, record, settlement)) {
        order.order = m_ledger.transactions.get(record.id);
        order.isOver = order.order.settlement.has_value();
        return;
    }
    order.isOver = true;
    if (beginsQuarantine)
        m_connection.warn(codes::quarantinedForUnknown(record.signature, record.payer, settlement.detail));
}

/// Nothing was placed, so the payment is pending again, and waits with its run.
void OrderTracker::giveBack(Order& order, const Reason& why) {
    const Reason reason = why.isEmpty() ? codes::ordersNeedProvider(order.order.payer) : why;
    Database::Transaction write(m_ledger.db);
    order.isOver = m_ledger.transactions.settle(order.order, {Outcome::Expired, Evidence::Provider, reason});
    m_ledger.runs.pause(order.order.run, {.reason = reason});
    write.commit();
}

} // namespace landfall
