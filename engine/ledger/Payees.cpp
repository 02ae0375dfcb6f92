#include "engine/ledger/Payees.h"

#include "engine/ledger/Rows.h"

namespace landfall {
namespace {

const std::string intentsOfName = "SELECT intent_id FROM particulars WHERE name = ?1 COLLATE NOCASE";

/// It stops at the address, which is nearly always the first, however many payments came before.
AddressHistory historyIn(Query newestFirst, const Address& address) {
    AddressHistory history;
    while (!history.wasPaid && newestFirst.next()) {
        const auto paid = newestFirst.read<Address>();
        history.latest = history.latest.value_or(paid);
        history.wasPaid = paid == address;
    }
    return history;
}

} // namespace

std::optional<Timestamp> timeOfPayment(const TransactionRecord& transaction) {
    if (!transaction.settlement || !transaction.settlement->paid())
        return std::nullopt;
    return transaction.settlement->blockTime ? transaction.settlement->blockTime : transaction.settledAt;
}

QStringList payeeNames(const Ledger& ledger) {
    QStringList names;
    for (Query row =
             ledger.db.query("SELECT DISTINCT name COLLATE NOCASE FROM particulars WHERE name IS NOT NULL ORDER BY 1");
         row.next();)
        names << row.read<QString>();
    return names;
}

QString payeeNameOf(const Ledger& ledger, IntentId intent) {
    return ledger.db.query("SELECT name FROM particulars WHERE intent_id = ?", intent).value<QString>();
}

std::vector<Intent> newestWithName(const Ledger& ledger, const QString& name, int limit) {
    static const std::string sql =
        rows::selectIntents + "WHERE i.id IN (" + intentsOfName + " ORDER BY intent_id DESC LIMIT ?2)";
    return ledger.db.query(sql, name, limit).all(rows::readIntent);
}

PayeePayment payeePaymentOf(const Ledger& ledger, const Intent& intent) {
    const Run run = ledger.runs.get(intent.run);
    PayeePayment payment{intent, payeeNameOf(ledger, intent.id), run.name, run.payer};
    if (intent.state == IntentState::Paid && intent.transaction) {
        const TransactionRecord transaction = ledger.transactions.get(*intent.transaction);
        payment.signature = transaction.signatureOnChain();
        payment.paidAt = timeOfPayment(transaction);
    }
    return payment;
}

Payee payeeNamed(const Ledger& ledger, const QString& name) {
    Payee payee{name};
    const std::vector<Intent> intents =
        ledger.db.query(rows::selectIntents + "WHERE i.id IN (" + intentsOfName + ") ORDER BY i.id", name)
            .all(rows::readIntent);
    for (const Intent& intent : intents)
        payee.payments.push_back(payeePaymentOf(ledger, intent));
    if (!payee.payments.empty())
        payee.name = payee.payments.back().name;
    payee.email =
        ledger.db
            .query(
                "SELECT email FROM particulars WHERE name = ? COLLATE NOCASE AND email IS NOT NULL ORDER BY intent_id DESC",
                name)
            .value<QString>();
    return payee;
}

AddressHistory historyOfName(const Ledger& ledger, const QString& name, const Address& address) {
    return historyIn(ledger.db.query("SELECT recipient FROM particulars CROSS JOIN intent ON id = intent_id "
                                     "WHERE name = ? COLLATE NOCASE AND state = 'paid' ORDER BY intent_id DESC",
                                     name),
                     address);
}

AddressHistory historyOfStaff(const Ledger& ledger, const Address& payer, const QString& number,
                              const Address& address) {
    return historyIn(
        ledger.db.query(
            "SELECT recipient FROM intent i INDEXED BY intent_by_reference CROSS JOIN run ON run.id = run_id "
            "WHERE reference = ? AND state = 'paid' AND recipient IS NOT NULL AND payer = ? ORDER BY i.id DESC",
            number, payer),
        address);
}

} // namespace landfall
