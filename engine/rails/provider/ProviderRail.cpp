#include "engine/rails/provider/ProviderRail.h"

#include "engine/domain/codes/ProviderCodes.h"
#include "engine/rails/Screening.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/provider/OrderRules.h"

#include <algorithm>

namespace landfall {
namespace {

/// Short, so that a lane stays free to stop. It asks again for as long as its own patience lasts.
constexpr Duration recheckPatience = 1s;

std::vector<TransactionRecord> onlyOrders(std::vector<TransactionRecord> records) {
    std::erase_if(records, std::not_fn(&TransactionRecord::isOrder));
    return records;
}

Signature keyOfOrder(const QString& clientId) {
    const std::optional<Signature> key = Signature::fromText(clientId);
    require(key && isClientId(*key), "a client id fits in a signature's place");
    return *key;
}

} // namespace

ProviderRail::ProviderRail(Connection& connection, Ledger& ledger, ProviderClient& client, const Patience& patience,
                           Signal& changed)
    : m_connection(connection), m_ledger(ledger), m_client(client), m_rechecker(connection, ledger),
      m_witness(connection, ledger, client), m_tracker(connection, ledger, client, patience, changed) {}

void ProviderRail::recover(const Address& account) {
    if (!m_client.serves(account))
        return;
    for (TransactionRecord& order : onlyOrders(m_ledger.transactions.live(account)))
        m_tracker.recover(std::move(order));
}

bool ProviderRail::canSettle(const Address& account) const {
    return m_client.serves(account) || !m_ledger.transactions.hasLiveOrders(account);
}

/// An order is stored only when it can leave at once, since after a crash nobody can tell whether it did.
int ProviderRail::batchSize(const Address& account) const {
    return static_cast<int>(
        std::min<std::int64_t>(m_client.room(), m_connection.settings.maxInFlight - unsettled(account)));
}

QString ProviderRail::prefixOf(const Run& run, const Intent& intent) const {
    return idPrefixOf(m_ledger.identity(), run, intent.payment, m_ledger.intents.placeAmongEquals(intent));
}

QString ProviderRail::nextClientId(const Run& run, const Intent& intent) const {
    const QString prefix = prefixOf(run, intent);
    int tries = 1;
    while (m_ledger.transactions.has(keyOfOrder(prefix + toText(tries))))
        ++tries;
    return prefix + toText(tries);
}

NewTransaction ProviderRail::orderFor(const Run& run, const Intent& intent, const QString& clientId) const {
    const std::string body = m_client.orderBody(clientId, intent.payment);
    return {{.signature = keyOfOrder(clientId),
             .run = run.id,
             .payer = run.payer,
             .reason = intent.nextReason,
             .replaces = intent.transaction,
             .intentCount = 1,
             .notAfter = intent.payment.notAfter,
             .signedAt = m_connection.clock.calendarTime(),
             .credential = m_client.credential()},
            {body.begin(), body.end()},
            {intent}};
}

/// True if it read to the end.
Task<bool> ProviderRail::list(QString prefix, bool stopsAtKnownPage, Listing& listing) {
    for (int page = 1;; ++page) {
        ProviderReply reply = co_await m_client.search(prefix, page);
        while (reply.kind == ReplyKind::Throttled && page > 1)
            reply = co_await m_client.search(prefix, page);
        if (!m_client.lockout().isEmpty())
            throw Refusal(m_client.lockout());
        if (reply.kind != ReplyKind::Success)
            throw NoAnswer(codes::providerSilent(m_client.label(), reply.words));
        bool hasNews = false;
        for (const ProviderTransfer& transfer : reply.transfers) {
            const std::optional<Signature> key = Signature::fromText(transfer.clientId);
            if (!transfer.clientId.startsWith(prefix) || !key)
                continue;
            hasNews = hasNews || !m_ledger.transactions.has(*key);
            if (transfer.progress != TransferProgress::Failed)
                listing[transfer.clientId] = transfer;
        }
        if (!reply.hasMore || reply.transfers.empty())
            co_return true;
        if (stopsAtKnownPage && !hasNews)
            co_return false;
    }
}

bool ProviderRail::hasLostOrder(const Run& run, const Intent& intent) const {
    if (m_lost.empty())
        return false;
    const QString prefix = prefixOf(run, intent);
    const auto first = m_lost.lower_bound(prefix);
    return first != m_lost.end() && first->first.startsWith(prefix);
}

/// Stores each lost order whose debt is pending here as placed, and follows it. The rest stay lost.
void ProviderRail::adoptLostOrders(const Address& account) {
    std::erase_if(m_lost, [this](const auto& lost) { return m_ledger.transactions.has(keyOfOrder(lost.first)); });
    std::map<QString, QString> byDebt;
    for (const auto& [clientId, transfer] : m_lost)
        byDebt[withoutTry(clientId)] = clientId;
    std::vector<NewTransaction> orders;
    for (const Run& run : m_ledger.runs.withPendingIntents(account)) {
        m_ledger.intents.forEach(run.id, IntentState::Pending, [&](const Intent& intent) {
            const auto found = intent.payment.isCall() ? byDebt.end() : byDebt.find(prefixOf(run, intent));
            if (found == byDebt.end())
                return;
            orders.push_back(orderFor(run, intent, found->second));
            orders.back().record.transferId = m_lost.at(found->second).id;
            byDebt.erase(found);
        });
    }
    if (!m_ledger.transactions.save(orders))
        throw NoAnswer(codes::ordersNotAdopted());
    for (NewTransaction& order : orders) {
        m_lost.erase(toText(order.record.signature));
        m_tracker.recover(std::move(order.record));
    }
}

Task<> ProviderRail::lookForEarlierPayments(Run run) {
    // What a restore has lost is newer than what the ledger knows. This run's own orders are read however old they are.
    Listing listed;
    const Task<bool> ofLedger = list(idPrefixOf(m_ledger.identity()), true, listed);
    const bool isWhole = co_await ofLedger;
    if (!isWhole) {
        const Task<bool> ofRun = list(idPrefixOf(m_ledger.identity(), run), false, listed);
        co_await ofRun;
    }

    std::vector<TransactionRecord> calledUnpaid;
    for (const auto& [clientId, transfer] : listed) {
        const std::optional<TransactionRecord> known = m_ledger.transactions.find(keyOfOrder(clientId));
        if (!known)
            m_lost[clientId] = transfer;
        else if (known->settlement && known->settlement->outcome == Outcome::Expired)
            calledUnpaid.push_back(*known);
    }
    co_await m_witness.recordThosePaid(calledUnpaid);
    if (!m_lost.empty())
        adoptLostOrders(run.payer);
    std::vector<Signature> strays;
    for (const auto& [clientId, transfer] : m_lost) {
        if (!m_ledger.quarantines.isKnownStray(keyOfOrder(clientId)))
            strays.push_back(keyOfOrder(clientId));
    }
    if (!strays.empty())
        m_ledger.quarantines.holdForStrays(run.payer, strays);
}

Task<> ProviderRail::requireLastLooks(Address account) {
    const std::vector<TransactionRecord> doubted = onlyOrders(m_ledger.transactions.needingLastLook(account));
    if (doubted.empty())
        co_return;
    const Reason doubt = co_await m_witness.takeLastLook(doubted);
    if (!doubt.isEmpty())
        throw NoAnswer(doubt);
}

Task<bool> ProviderRail::send(Turn turn) {
    const Run& run = turn.run;
    std::vector<Intent> due = m_ledger.intents.due(run, turn.asset, std::max(0, batchSize(run.payer)));
    if (due.empty() || !screenBeforeSigning(m_ledger, run, due))
        co_return true;
    // An order cannot say these, and paying without a memo can lose a deposit.
    const auto unfit = std::ranges::find_if(
        due, [](const Intent& each) { return each.payment.isCall() || !each.payment.memo.isEmpty(); });
    if (unfit != due.end()) {
        failAll(m_ledger, {unfit, 1}, codes::providerCannotSay());
        co_return true;
    }
    const Task<std::vector<Intent>> refreshing = m_rechecker.refresh(run, turn.asset, std::move(due), recheckPatience);
    due = co_await refreshing;
    if (due.empty() || !turn.isStillWanted() || !canPay(run) || !screenBeforeSigning(m_ledger, run, due))
        co_return true;
    // A row that was approved or retried since the provider's list was read may have been paid before a restore.
    if (std::ranges::any_of(due, [&](const Intent& each) { return hasLostOrder(run, each); })) {
        adoptLostOrders(run.payer);
        co_return true;
    }

    std::vector<NewTransaction> orders;
    orders.reserve(due.size());
    for (const Intent& intent : due)
        orders.push_back(orderFor(run, intent, nextClientId(run, intent)));
    auto saved = m_ledger.transactions.save(orders);
    for (std::size_t i = 0; saved && i < orders.size(); ++i)
        m_tracker.launch(orders[i].record, std::move((*saved)[i]));
    co_return true;
}

Task<> ProviderRail::lookAgain() {
    const std::optional<Address> account = m_client.account();
    if (!account)
        co_return;
    const std::vector<TransactionRecord> unknown = onlyOrders(m_ledger.transactions.unknown(account));
    co_await m_witness.recordThosePaid(unknown);
    // Their payments may be cancelled, and then no lane would ever take this look.
    const std::vector<TransactionRecord> doubted = onlyOrders(m_ledger.transactions.needingLastLook(account));
    co_await m_witness.takeLastLook(doubted);
}

} // namespace landfall
