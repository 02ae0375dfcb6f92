#pragma once

#include "engine/core/SimulatedClock.h"
#include "engine/ledger/Ledger.h"
#include "engine/solana/Programs.h"

#include <QBuffer>

namespace landfall::test {

template <class Id>
Id numbered(std::int64_t number) {
    Id id;
    id.bytes.fill(7);
    std::memcpy(id.bytes.data() + 1, &number, sizeof number);
    return id;
}

inline QString written(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return QString::fromUtf8(buffer.data());
}

/// A ledger, in memory unless it has a path, and short ways to write history into it.
struct Books {
    QString path;
    SimulatedClock clock;
    std::unique_ptr<Ledger> ledger = Ledger::create(path, clock, {"books", numbered<Blockhash>(1)});
    Address payer = numbered<Address>(0);
    Asset usdc{Token{numbered<Address>(-1), programs::token, 6}, "USDC"};
    RunId run = addRun("june");

    RunId addRun(const QString& name, RunKind kind = RunKind::File) {
        return ledger->runs.put({.name = name, .kind = kind, .payer = payer, .fingerprint = "f"});
    }

    static Payment payment(std::int32_t line, std::uint64_t units, const Asset& asset = {},
                           const QString& reference = {}) {
        return {line, numbered<Address>(line), asset, Amount(units), Amount(units), reference};
    }

    IntentId add(const Payment& payment, std::optional<RunId> toRun = {}) {
        Database::Transaction write(ledger->db);
        const IntentId id = ledger->intents.add(toRun.value_or(run), payment);
        write.commit();
        return id;
    }

    [[nodiscard]] Intent intent(IntentId id) const { return ledger->intents.find(id).value(); }

    void fail(IntentId id, const QString& why) {
        Database::Transaction write(ledger->db);
        ledger->intents.fail(intent(id), {.reason = why});
        write.commit();
    }

    TransactionId sign(const std::vector<IntentId>& ids) {
        const Intent first = intent(ids.front());
        const TransactionId id = ledger->transactions.nextId();
        NewTransaction made{{.id = id,
                             .signature = numbered<Signature>(id.value),
                             .run = first.run,
                             .payer = payer,
                             .lifetime = {numbered<Blockhash>(2), Slot(90), BlockHeight(230)},
                             .reason = first.nextReason,
                             .replaces = first.transaction,
                             .fee = Lamports(5000),
                             .signedAt = clock.calendarTime()},
                            {1}};
        for (const IntentId each : ids)
            made.intents.push_back(intent(each));
        require(ledger->transactions.save({&made, 1}).has_value(), "the test's transaction was refused");
        return id;
    }

    void settle(TransactionId id, const Settlement& settlement, const Act& act = {}) {
        require(ledger->transactions.settle(ledger->transactions.get(id), settlement, act), "the row has changed");
    }

    void land(TransactionId id, const QString& error = {}) {
        settle(id, {Outcome::Landed, Evidence::Status, "finalized in slot 99", Slot(99), error});
    }

    /// A person calls a transaction expired that had landed. Gives it and its replacement.
    std::pair<TransactionId, TransactionId> payTwice(IntentId id, const Act& person) {
        const TransactionId first = sign({id});
        settle(first, {.detail = "the node has pruned those blocks"});
        settle(first, {Outcome::Expired, Evidence::Operator}, person);
        ledger->transactions.passLastLook(ledger->transactions.get(first));
        ledger->quarantines.clear(payer, person, "none");
        const TransactionId second = sign({id});
        land(second);
        land(first);
        return {first, second};
    }
};

} // namespace landfall::test
