#include "engine/intake/Amending.h"
#include "engine/solana/Call.h"
#include "engine/solana/Programs.h"
#include "tests/compat/specimen/Specimen.h"

namespace landfall::test::specimen {
namespace {

const Act byAda{"Ada", "asked for by the café"};

Intent firstIn(Ledger& ledger, RunId run, IntentState state) {
    return ledger.intents.inState(run, state, 1).at(0);
}

RunId addRunOf(ScribedLedger& scribe, RunKind kind, const Payment& payment) {
    Ledger& ledger = scribe.ledger();
    Database::Transaction write(ledger.db);
    const RunId run = ledger.runs.put(
        {.name = toText(nameOf(kind)), .kind = kind, .payer = scribe.payer, .fingerprint = "f", .allowRepeat = true});
    ledger.intents.add(run, payment);
    ledger.events.append(EventKind::Imported, {run}, byAda);
    write.commit();
    return run;
}

void writeEveryKindOfPayment(ScribedLedger& scribe) {
    const Token token{ScribedLedger::address(100), programs::token2022, 6};
    const RunId tokens = addRunOf(scribe, RunKind::File,
                                  {.line = 2,
                                   .recipient = ScribedLedger::address(1),
                                   .asset = {token, "TOKEN"},
                                   .amount = Amount(UINT64_MAX),
                                   .received = Amount(UINT64_MAX - 5),
                                   .reference = "=1+1",
                                   .memo = QStringLiteral("Gracias, \"Zoë\" 雨"),
                                   .notAfter = scribe.clock.calendarTime() + 24h,
                                   .destination = TokenDestination{ScribedLedger::address(101), 254, true, true},
                                   .beforeFee = Amount(UINT64_MAX - 5)});
    TransactionRecord transaction = scribe.sign(tokens, 1);
    for (const ErrorClass errorClass : valuesOf<ErrorClass>())
        scribe.attempt(transaction, errorClass, "refused");
    scribe.attempt(transaction);
    scribe.ledger().transactions.recordSighting(transaction, Slot(5001), "confirmed");
    scribe.settle(transaction, Outcome::Landed);

    const CallInstruction instruction{
        ScribedLedger::address(102), {{scribe.payer, true, true}, {TableEntry{0, 7}}}, {9}};
    const Call call{{instruction}, {ScribedLedger::address(103)}};
    scribe.pay(addRunOf(scribe, RunKind::Instructions, {.line = 1, .reference = "swap", .call = encodeCall(call)}), 1);
}

void writeRebuilds(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const RunId run = scribe.addRun("rebuilt", 2);
    const Settlement byCache{.outcome = Outcome::Expired, .evidence = Evidence::Cache, .detail = "null at slot 5200"};
    require(ledger.transactions.settle(scribe.sign(run, 2), byCache), "it has changed");
    scribe.settle(scribe.sign(run, 2), Outcome::Landed, R"({"InstructionError":[1,{"Custom":17}]})");
    scribe.settle(scribe.sign(run, 2), Outcome::Expired);
    scribe.fail(firstIn(ledger, run, IntentState::Pending).id, "the account is frozen");
    amend(ledger, Amendment::Retry, run, byAda);
    scribe.pay(run, 2);
    scribe.payTwice(scribe.addRun("twice", 1), byAda.actor);
}

void writeUnpaid(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const RunId run = scribe.addRun("unpaid", 7);
    scribe.fail(firstIn(ledger, run, IntentState::Pending).id, "the deadline passed");
    Database::Transaction write(ledger.db);
    for (const Withdrawal withdrawal : valuesOf<Withdrawal>())
        require(ledger.intents.cancel(firstIn(ledger, run, IntentState::Pending), withdrawal, byAda), "it has changed");
    Intent pending = firstIn(ledger, run, IntentState::Pending);
    pending.boosts = 1;
    pending.splits = 2;
    require(ledger.intents.adjust(pending), "it has changed");
    ledger.runs.pause(run, {.reason = "a trial"});
    ledger.runs.resume(run, byAda);
    ledger.runs.pause(run, {.reason = "the payer has no funds"});
    write.commit();
}

void writeRestoredBackup(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const RunId run = addRunOf(scribe, RunKind::Recovered,
                               {.recipient = ScribedLedger::address(2), .amount = Amount(7), .received = Amount(7)});
    TransactionRecord found{.run = run, .payer = scribe.payer, .fee = Lamports(5000), .notAfter = ledger.events.now()};
    found.signature.bytes.fill(7);
    ledger.quarantines.holdForStrays(scribe.payer, std::array{found.signature});
    ledger.transactions.recordFound({found, {1, 2, 3}, {firstIn(ledger, run, IntentState::Pending)}},
                                    {.outcome = Outcome::Landed, .evidence = Evidence::Status, .slot = Slot(4000)},
                                    byAda);
    ledger.quarantines.clear(scribe.payer, byAda, "one transaction was recorded");
}

void writeUnsettled(ScribedLedger& scribe) {
    const auto signedOnes = scribe.signMany(scribe.addRun("unsettled", 3), 3, 1);
    scribe.settle(signedOnes.at(0), Outcome::Unknown);
    scribe.settle(signedOnes.at(1), Outcome::Unknown);
    scribe.settle(signedOnes.at(1), Outcome::Expired, {}, byAda);
    Signature stray;
    stray.bytes.fill(8);
    scribe.ledger().quarantines.holdForStrays(scribe.payer, std::array{stray});
}

} // namespace

void writePayments(ScribedLedger& scribe) {
    for (const auto write : {writeEveryKindOfPayment, writeRebuilds, writeUnpaid, writeRestoredBackup, writeDebts,
                             writeTreasury, writeUnsettled, writeStop}) {
        scribe.clock.advance(1min);
        write(scribe);
    }
    scribe.ledger().denied.replace(std::array{DenyList::Entry{ScribedLedger::address(104), "reported"}}, byAda);
    for (const AuditTrigger trigger : valuesOf<AuditTrigger>())
        scribe.ledger().audits.run(trigger);
}

} // namespace landfall::test::specimen
