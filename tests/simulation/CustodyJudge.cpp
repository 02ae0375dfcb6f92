#include "tests/simulation/CustodyJudge.h"

#include "engine/text/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace landfall::simulation {
namespace {

QJsonObject objectIn(const std::string& body) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(body)).object();
}

QString clientIdOf(const HttpRequest& request) {
    return objectIn(request.body).value("memo").toString();
}

} // namespace

CustodyJudge::CustodyJudge(Machine& machine, LedgerCopy& copy, const Sheet& sheet, PracticeProvider& provider)
    : m_machine(machine), m_world(machine.world()), m_copy(copy), m_sheet(sheet), m_provider(provider) {
    provider.onOrder = [this](const HttpRequest& request) { noteArrival(request); };
}

void CustodyJudge::sendOnce(HttpRequest request, Duration timeout, std::function<void(HttpReply)> done) {
    if (request.method == "POST") {
        checkSending(request);
        whenOrderLeaves();
    }
    auto overhear = [this, request, done = std::move(done)](HttpReply reply) {
        m_world.story.tellCall(request.url, request.body, reply.status, reply.body);
        noteReply(clientIdOf(request), reply);
        done(std::move(reply));
    };
    m_provider.sendOnce(std::move(request), timeout, std::move(overhear));
}

void CustodyJudge::checkSending(const HttpRequest& request) {
    const QString clientId = clientIdOf(request);
    const Timestamp now = m_world.clock.calendarTime();
    const auto [entry, isFirst] = m_firstSendings.try_emplace(clientId, Sending{request, now});
    const Sending& first = entry->second;
    m_world.story.count(isFirst ? "custody: orders" : "custody: orders sent again");
    if (first.request.headers != request.headers || first.request.body != request.body || now - first.at >= 24h)
        m_world.story.convict(Offence::UnsafeResend, fill("%1 has another token or body, or is a day old", clientId));
    if (!isFirst)
        return;
    const Ledger* ledger = m_copy.open(m_machine.disk().durableImage());
    if (!ledger || !ledger->transactions.find(Signature::fromText(clientId).value()))
        m_world.story.convict(Offence::SentBeforeDurable, fill("a power cut now would lose %1", clientId));
}

void CustodyJudge::noteReply(const QString& clientId, const HttpReply& reply) {
    if (reply.status == 400)
        m_refused.insert(clientId);
    const QJsonValue data = objectIn(reply.body).value("data");
    const QJsonArray transfers = data.isArray() ? data.toArray() : QJsonArray{data["transfer"]};
    for (const auto& each : transfers) {
        const QJsonObject transfer = each.toObject();
        if (transfer["status"] == "failed")
            m_refused.insert(transfer["memo"].toString());
    }
}

/// The provider pays as an order arrives, so whatever a balance gains before the next one is that order's doing.
void CustodyJudge::noteArrival(const HttpRequest& request) {
    creditLastOrder();
    m_lastOrder = clientIdOf(request);
    m_lastDue = m_sheet.find(Address::fromText(objectIn(request.body).value("destination").toString()).value());
    if (!m_lastDue)
        m_world.story.convict(Offence::Unasked, fill("%1 is for nobody in the files", m_lastOrder));
}

void CustodyJudge::creditLastOrder() {
    if (!m_lastDue)
        return;
    const Amount balance = receivedBy(m_world.chain, *m_lastDue);
    Amount& known = m_balances[m_lastDue->wallet];
    m_moved[m_lastOrder].value += balance.value - known.value;
    known = balance;
}

Amount CustodyJudge::movedBy(const QString& clientId) const {
    const auto found = m_moved.find(clientId);
    return found == m_moved.end() ? Amount() : found->second;
}

void CustodyJudge::inspect(const Ledger& ledger) {
    creditLastOrder();
    for (const TransactionRecord& order : ledger.transactions.unknown()) {
        if (!ledger.quarantines.holds(order.payer))
            m_world.story.convict(Offence::Broke, fill("%1 is unknown, and there is no quarantine", order.signature));
    }
    for (const Due& due : m_sheet.dues) {
        const Amount received = receivedBy(m_world.chain, due);
        if (received.value > due.amount.value * static_cast<std::uint64_t>(due.rows))
            m_world.story.convict(Offence::Overpaid,
                                  fill("%1 has %2 for %3 of %4", due.wallet, received, due.rows, due.amount));
        checkRows(ledger, due);
    }
}

void CustodyJudge::checkRows(const Ledger& ledger, const Due& due) {
    for (const Intent& row : rowsOf(ledger, due, IntentState::Paid)) {
        const TransactionRecord order = ledger.transactions.get(row.transaction.value());
        const Amount moved = movedBy(toText(order.signature));
        // Only a person may let a short payment stand.
        const bool isAccepted = order.settlement.value().evidence == Evidence::Operator && moved.value > 0;
        if (moved != due.amount && !isAccepted)
            m_world.story.convict(Offence::FalsePayment, fill("%1 moved %2 of %3", order.signature, moved, due.amount));
    }
    for (const Intent& row : rowsOf(ledger, due, IntentState::Failed)) {
        const QString clientId = row.transaction ? toText(ledger.transactions.get(*row.transaction).signature) : "";
        if (!m_refused.contains(clientId) || movedBy(clientId).value > 0)
            m_world.story.convict(Offence::FalseFailure,
                                  fill("%1 paid, or was never refused: %2", clientId, row.error));
    }
}

} // namespace landfall::simulation
