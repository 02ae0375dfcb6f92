#include "tests/support/ScribedLedger.h"

#include "engine/core/SystemClock.h"

#include <QCryptographicHash>

namespace landfall::test {
namespace {

template <class Scattered>
Scattered scattered(std::uint64_t number) {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::number(static_cast<qulonglong>(number)), QCryptographicHash::Sha512);
    ByteReader reader(asBytes({hash.data(), static_cast<std::size_t>(hash.size())}));
    return Scattered::read(reader);
}

} // namespace

ScribedLedger::ScribedLedger(Duration age) {
    clock.shiftCalendar(SystemClock().calendarTime() - age - clock.calendarTime());
}

Ledger& ScribedLedger::ledger() {
    if (!m_ledger)
        m_ledger = Ledger::exists(path()) ? Ledger::open(path(), clock)
                                          : Ledger::create(path(), clock, {"test", genesis, "salt", Slot(1)});
    return *m_ledger;
}

Address ScribedLedger::address(std::uint64_t number) {
    return scattered<Address>(number);
}

RunId ScribedLedger::addRun(const QString& name, int count, const std::function<void(int, Payment&)>& adjust) {
    Database::Transaction write(ledger().db);
    const RunId run = ledger().runs.put({.name = name, .payer = payer, .fingerprint = "fingerprint"});
    for (int number = 1; number <= count; ++number) {
        Payment payment{.line = number + 1,
                        .recipient = address(number),
                        .amount = Amount(std::uint64_t{1'000'000} * (number * std::uint64_t{7919} % 10'007 + 1)),
                        .reference = name + u'-' + toText(number)};
        if (adjust)
            adjust(number, payment);
        payment.received = payment.amount;
        ledger().intents.add(run, payment);
    }
    write.commit();
    return run;
}

std::vector<TransactionRecord> ScribedLedger::signMany(RunId run, int transactions, int perTransaction) {
    std::vector<NewTransaction> batch;
    std::vector<TransactionRecord> records;
    IntentId after;
    for (TransactionId id = ledger().transactions.nextId(); std::ssize(batch) < transactions; id = id + 1) {
        auto intents = ledger().intents.inState(run, IntentState::Pending, perTransaction, after);
        if (intents.empty())
            break;
        after = intents.back().id;
        records.push_back({.id = id,
                           .signature = scattered<Signature>(~id.value),
                           .run = run,
                           .payer = payer,
                           .lifetime = {scattered<Blockhash>(~0ULL), Slot(5000), BlockHeight(1150)},
                           .reason = intents.front().nextReason,
                           .replaces = intents.front().transaction,
                           .fee = Lamports(5000),
                           .intentCount = static_cast<int>(intents.size()),
                           .signedAt = clock.calendarTime()});
        batch.push_back({records.back(), Bytes(1200, 1), std::move(intents)});
    }
    require(ledger().transactions.save(batch).has_value(), "the transactions were refused");
    return records;
}

void ScribedLedger::attempt(const TransactionRecord& transaction, std::optional<ErrorClass> errorClass,
                            const QString& result) {
    ledger().transactions.recordAttempt({transaction.id, clock.calendarTime(), "sandbox://one", result, errorClass});
}

void ScribedLedger::settle(const TransactionRecord& transaction, Outcome outcome, const QString& error,
                           const Act& act) {
    Settlement settlement{.outcome = outcome, .error = error};
    if (outcome == Outcome::Landed) {
        settlement.evidence = Evidence::Status;
        settlement.slot = Slot(5000 + transaction.id.value);
    } else if (outcome == Outcome::Expired) {
        settlement.evidence = act.actor == Act().actor ? Evidence::Blocks : Evidence::Operator;
    }
    require(ledger().transactions.settle(ledger().transactions.get(transaction.id), settlement, act), "it has changed");
}

TransactionRecord ScribedLedger::pay(RunId run, int intents) {
    TransactionRecord transaction = sign(run, intents);
    attempt(transaction);
    settle(transaction, Outcome::Landed);
    return transaction;
}

void ScribedLedger::fail(IntentId intent, const QString& reason) {
    Database::Transaction write(ledger().db);
    require(ledger().intents.fail(*ledger().intents.find(intent), {.reason = reason}), "it is not pending");
    write.commit();
}

std::pair<TransactionRecord, TransactionRecord> ScribedLedger::payTwice(RunId run, const QString& person) {
    const TransactionRecord first = sign(run, 1);
    const Act verdict{person, "not on the explorer"};
    settle(first, Outcome::Unknown);
    settle(first, Outcome::Expired, {}, verdict);
    ledger().quarantines.clear(payer, verdict, {});
    ledger().transactions.passLastLook(ledger().transactions.get(first.id));
    const TransactionRecord second = pay(run, 1);
    settle(first, Outcome::Landed);
    return {first, second};
}

} // namespace landfall::test
