#include "engine/ledger/LedgerLock.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/console/support/Desk.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

using namespace landfall;
using namespace landfall::test;

class TestOnCall : public QObject {
    Q_OBJECT

    static void drill(Desk& desk) {
        desk.trigger("drill");
        desk.expectCount(IntentState::Unknown, 2);
        desk.expectText("nextStep", "2 transactions");
        desk.expectAtRest();
    }

    static void signOff(Desk& desk, const QString& name) {
        desk.type("name", name);
        QVERIFY(!desk.canClick("submit"));
        desk.type("note", "Asked the archive");
        desk.click("submit");
    }

    static void findProof(Desk& desk) {
        desk.click("checkElsewhere");
        desk.click("submit");
        desk.expectText("nextStep", "safe");
        desk.expect([&] { return desk.canClick("clear"); }, "proof of every transaction");
    }

private Q_SLOTS:
    void clearsADrillWithProof() {
        Desk desk;
        desk.openSandbox();
        const QSignalSpy notifications(&desk.window(), &MainWindow::notified);
        drill(desk);
        desk.expectText("quarantineBadge", "1");
        QCOMPARE(notifications.size(), 1);
        desk.expectText("unknowns", "0.25 SOL");
        desk.expectText("paymentsAtStake", toText(desk.ledger()->intents.find(IntentId(1)).value().payment.recipient));
        desk.expectText("evidence", Sandbox::url);
        QVERIFY(!desk.canClick("clear"));
        QVERIFY(!desk.find("recordProof"));

        findProof(desk);
        desk.expectText("unknowns", "Proven expired");
        const auto unknown = [&] { return desk.ledger()->transactions.unknown().size(); };
        const std::size_t before = unknown();
        desk.click("recordProof");
        desk.expect([&] { return unknown() == before - 1; }, "one click to resolve it");
        desk.click("clear");
        signOff(desk, "Ana");
        desk.expectText("notice", "Waiting to be sent: 1 payment");
        QVERIFY(!desk.find("quarantineBadge"));
        desk.follow("notice");
        desk.click("submit");
        desk.expectCount(IntentState::Paid, 2);
        for (const Intent& intent : desk.ledger()->intents.inState(RunId(1), IntentState::Paid, 2))
            QCOMPARE(desk.lamportsOf(intent.payment.recipient), intent.payment.amount.value);

        desk.choose("quarantineTabs", 1);
        desk.expectText("clearances", "Ana|Asked the archive");
        desk.expectAtRest();
        drill(desk); // The archive, added above, must not spoil a second one.
    }

    void aVerdictWithoutProofTakesTheAmountAndCannotOverwriteAnother() {
        Desk desk;
        desk.openSandbox();
        drill(desk);
        desk.click("decideWithoutProof");
        desk.expectText("decide", "0.25 SOL is paid twice");
        desk.type("note", "In a hurry");
        desk.type("acknowledgement", "0.2");
        QVERIFY(!desk.canClick("submit"));
        desk.type("acknowledgement", "0.25");
        QVERIFY(desk.canClick("submit"));

        // Somebody else decides first.
        const SystemClock clock;
        const auto other = Ledger::open(desk.ledgerPath(), clock);
        const TransactionRecord seen = other->transactions.unknown().front();
        QVERIFY(other->transactions.settle(seen, {Outcome::Landed, Evidence::Operator, "Seen"}, {"Bea", "Seen"}));
        desk.click("submit");
        desk.expect([&] { return desk.find("dialogError"); }, "a refusal");
        QCOMPARE(other->transactions.get(seen.id).settlement->outcome, Outcome::Landed);
        desk.click("cancel");

        desk.expectText("nextStep", "1 transaction ");
        desk.click("decideWithoutProof");
        desk.type("acknowledgement", "0.5");
        signOff(desk, "Ana");
        desk.expectCount(IntentState::Pending, 1);
        QCOMPARE(other->transactions.get(seen.id + 1).settlement->evidence, Evidence::Operator);
    }

    void worksWhileAnotherProcessHoldsTheLock() {
        Desk desk;
        desk.openSandbox();
        drill(desk);
        desk.restart();
        auto sender = LedgerLock::tryForAccount(desk.ledgerPath(), Sandbox::practiceKey()->address());
        QVERIFY(sender);
        desk.openSandbox();
        desk.click("checkAgain");
        desk.click("clear");
        signOff(desk, "Ana");
        desk.expectCount(IntentState::Unknown, 0);
        desk.follow("notice");
        desk.click("submit");
        QVERIFY(desk.ledger()->quarantines.open().empty());
        QVERIFY(desk.ledger()->transactions.live().empty());
        // The console takes over once the other process is gone.
        sender.reset();
        desk.expectCount(IntentState::Pending, 0);
    }

    void recordsWhatARestoredBackupLacks() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(6)));
        desk.type("first", "2");
        desk.pay();
        desk.expectCount(IntentState::Paid, 2);
        desk.expectAtRest();
        desk.trigger("backUp");
        desk.pickFile(desk.path("backup.db"));
        desk.expectText("notice", "backed up");
        desk.click("resume");
        desk.click("submit");
        desk.expectCount(IntentState::Paid, 6);
        desk.expectAtRest();

        desk.restart();
        for (const char* ending : {"", "-wal", "-shm"})
            QFile::remove(desk.ledgerPath() + QLatin1String(ending));
        QVERIFY(QFile::copy(desk.path("backup.db"), desk.ledgerPath()));
        desk.openSandbox();
        desk.follow("notice");
        desk.click("submit");
        desk.expectText("standingNotice", "in quarantine");
        desk.follow("standingNotice");
        desk.expectText("nextStep", "restored from a backup");
        desk.follow("nextStep");
        desk.expectText("recordStrays", "4 payments");
        desk.expectText("recordStrays", toText(wallet(6)));
        signOff(desk, "Ana");
        desk.expectCount(IntentState::Paid, 6);
        desk.expectText("nextStep", "safe to clear");
        desk.click("clear");
        signOff(desk, "Ana");
        desk.expectText("quarantineReport", "cleared");
        QCOMPARE(desk.lamportsOf(wallet(6)), payoutLamports);
    }
};

LANDFALL_TEST(TestOnCall)
#include "TestOnCall.moc"
