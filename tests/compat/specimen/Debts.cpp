#include "engine/ledger/CallOrder.h"
#include "engine/ledger/ParticularsStore.h"
#include "engine/solana/Programs.h"
#include "tests/compat/specimen/Specimen.h"

namespace landfall::test::specimen {
namespace {

const Act byBo{"Bo", "asked for by finance"};

Intent firstPendingIn(const Ledger& ledger, RunId run) {
    return ledger.intents.inState(run, IntentState::Pending, 1).at(0);
}

void writeTerms(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const RunId run = scribe.addRun("terms", 2, [&](int number, Payment& payment) {
        payment.asset = {Token{ScribedLedger::address(110), programs::token2022, 2}, "FEE"};
        payment.destination = {ScribedLedger::address(110 + number), 255, true, false, true, Lamports(2'074'080)};
        payment.tag = ledger.identity().tagOfDebt({"terms", toText(number)});
        payment.checkedAt = scribe.clock.calendarTime();
    });
    const Settlement dated{.outcome = Outcome::Landed,
                           .evidence = Evidence::Status,
                           .slot = Slot(5100),
                           .blockTime = scribe.clock.calendarTime()};
    require(ledger.transactions.settle(scribe.sign(run, 1), dated), "it has changed");

    const Intent waiting = firstPendingIn(ledger, run);
    Database::Transaction write(ledger.db);
    Run described = ledger.runs.get(run);
    described.hasInvoices = true;
    ledger.runs.put(described);
    ledger.runs.addFile(run, Bytes(32, 1));
    ledger.runs.noteImport(run);
    ledger.runs.request(run, waiting.id, byBo);
    ledger.runs.pauseAssetOf(waiting, "its issuer has paused it");
    ledger.runs.pause(run, byBo);
    storeParticulars(ledger.db, waiting.id, {"Bo", "bo@example.org", {{"Name", "Bo"}, {"Email", "bo@example.org"}}});
    setPredecessor(ledger, "swap", "deposit");
    write.commit();
}

void writeReplacedRow(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const IntentId old = firstPendingIn(ledger, scribe.addRun("wrong", 1)).id;
    const IntentId successor = firstPendingIn(ledger, scribe.addRun("corrected", 1)).id;
    scribe.fail(old, "the account is frozen");
    Database::Transaction write(ledger.db);
    require(ledger.intents.replace(ledger.intents.find(old).value(), successor, byBo), "it has changed");
    write.commit();
}

void writeRecovered(ScribedLedger& scribe) {
    Ledger& ledger = scribe.ledger();
    const LedgerIdentity& identity = ledger.identity();
    const RunId waiting = ledger.runs.named("corrected").id;
    const RunId recovered = ledger.runs.named(toText(nameOf(RunKind::Recovered))).id;
    Database::Transaction write(ledger.db);
    ledger.recovered.add(ledger.intents.inState(recovered, IntentState::Paid, 1).at(0).id,
                         {identity.tagOfRun("lost"), "f", identity.tagOfCall("lost")});
    ledger.recovered.setApart(waiting);
    ledger.recovered.setWaiting(waiting, 1);
    ledger.payers.noteHistoryRead(scribe.payer, Slot(5000));
    write.commit();
}

} // namespace

void writeDebts(ScribedLedger& scribe) {
    writeTerms(scribe);
    writeReplacedRow(scribe);
    writeRecovered(scribe);
}

} // namespace landfall::test::specimen
