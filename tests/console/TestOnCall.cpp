#include "engine/ledger/LedgerLock.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"
#include "ui/quarantine/UnknownDetail.h"

#include <QLabel>
#include <QSignalSpy>

using namespace landfall;
using namespace landfall::test;

class TestOnCall : public QObject {
    Q_OBJECT

    static void drill(ConsoleUser& user) {
        user.trigger("drill");
        user.expectCount(IntentState::Unknown, 2);
        user.expectText("nextStep", "2 transactions");
        user.expectAtRest();
    }

    static void signOff(ConsoleUser& user, const QString& name) {
        user.type("name", name);
        QVERIFY(!user.canClick("submit"));
        user.type("note", "Asked the archive");
        user.click("submit");
    }

    static void findProof(ConsoleUser& user) {
        user.click("checkElsewhere");
        user.click("submit");
        user.expectText("nextStep", "safe");
        user.expect([&] { return user.canClick("clear"); }, "proof of every transaction");
    }

    /// The backup has 2 of the 6 payments of "march".
    static void payPastABackup(ConsoleUser& user) {
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(6)));
        user.type("first", "2");
        user.pay();
        user.expectCount(IntentState::Paid, 2);
        user.expectAtRest();
        user.trigger("backUp");
        user.pickFile(user.path("backup.db"));
        user.expectText("notice", "backed up");
        user.click("resume");
        user.click("submit");
        user.expectCount(IntentState::Paid, 6);
        user.expectAtRest();
    }

    static void restore(ConsoleUser& user) {
        user.trigger("restoreBackup");
        user.expectText("restore", "tokens that were revoked");
        user.type("backup", user.path("backup.db"));
        signOff(user, "Ana");
    }

    /// Pays a file that the backup never saw, and then restores that backup.
    static void payAndLose(ConsoleUser& user, const QString& path, int paidInAll) {
        user.drop(path);
        user.pay();
        user.expectCount(IntentState::Paid, paidInAll);
        user.expectAtRest();
        restore(user);
        user.expectText("restored", "Not all is accounted for");
        user.click("submit");
    }

private Q_SLOTS:
    void clearsADrillWithProof() {
        ConsoleUser user;
        user.openSandbox();
        const QSignalSpy notifications(&user.window(), &MainWindow::notified);
        drill(user);
        user.expectText("quarantineBadge", "1");
        QCOMPARE(notifications.size(), 1);
        user.expectText("unknowns", "0.25 SOL");
        user.expectText("nextStep", "At stake: 0.75 SOL");
        user.expectText("paymentsAtStake", toText(user.ledger()->intents.find(IntentId(1)).value().payment.recipient));
        user.expectText("evidence", Sandbox::url);
        QVERIFY(!user.canClick("clear"));
        QVERIFY(!user.find("recordProof"));

        findProof(user);
        user.expectText("unknowns", "Proven expired");
        const auto unknown = [&] { return user.ledger()->transactions.unknown().size(); };
        const std::size_t before = unknown();
        user.click("recordProof");
        user.expect([&] { return unknown() == before - 1; }, "one click to resolve it");
        user.click("clear");
        signOff(user, "Ana");
        user.expectText("notice", "Waiting to be sent: 1 payment");
        QVERIFY(!user.find("quarantineBadge"));
        user.follow("notice");
        user.click("submit");
        user.expectCount(IntentState::Paid, 2);
        for (const Intent& intent : user.ledger()->intents.inState(RunId(1), IntentState::Paid, 2))
            QCOMPARE(user.lamportsOf(intent.payment.recipient), intent.payment.amount.value);

        user.choose("quarantineTabs", 1);
        user.expectText("clearances", "Ana|Asked the archive");
        user.expectAtRest();
        drill(user); // The archive, added above, must not spoil a second one.
    }

    void aVerdictWithoutProofTakesTheAmountAndCannotOverwriteAnother() {
        ConsoleUser user;
        user.openSandbox();
        drill(user);
        user.click("decideWithoutProof");
        user.type("note", "In a hurry");
        user.type("acknowledgement", "0.25");
        QVERIFY2(!user.canClick("submit"), "no verdict is chosen for the person");
        user.choose("verdict", 1);
        user.expectText("decide", "0.25 SOL is paid twice");
        user.type("acknowledgement", "0.2");
        QVERIFY(!user.canClick("submit"));
        user.type("acknowledgement", "0.25");
        QVERIFY(user.canClick("submit"));

        // Somebody else decides first.
        const SystemClock clock;
        const auto other = Ledger::open(user.ledgerPath(), clock);
        const TransactionRecord seen = other->transactions.unknown().front();
        QVERIFY(other->transactions.settle(seen, {Outcome::Landed, Evidence::Operator, "Seen"}, {"Bea", "Seen"}));
        user.click("submit");
        user.expect([&] { return user.find("dialogError"); }, "a refusal");
        QCOMPARE(other->transactions.get(seen.id).settlement->outcome, Outcome::Landed);
        user.click("cancel");

        user.expectText("nextStep", "1 transaction ");
        user.click("decideWithoutProof");
        user.choose("verdict", 1);
        user.type("acknowledgement", "0.5");
        signOff(user, "Ana");
        user.expectCount(IntentState::Pending, 1);
        QCOMPARE(other->transactions.get(seen.id + 1).settlement->evidence, Evidence::Operator);
    }

    void aSearchForProofCanBeStoppedAndGivesUpOnADeadNode() {
        ConsoleUser user;
        user.openSandbox();
        drill(user);
        user.click("checkAgain");
        user.expectText("nextStep", "0 of 2 transactions checked");
        user.follow("nextStep");
        user.expectText("nextStep", "At stake");
        // The drill's short patience would end the search by itself.
        user.onEngine([](Host& host) { host.engine().setPatience(1h); });
        user.click("checkAgain");
        user.expectText("quarantineReport", "No endpoint answers");
        user.trigger("outage");
        user.expect([&] { return user.canClick("clear"); }, "proof, once the endpoint is back");
    }

    void worksWhileAnotherProcessHoldsTheLock() {
        ConsoleUser user;
        user.openSandbox();
        drill(user);
        user.restart();
        auto sender = LedgerLock::tryForAccount(user.ledgerPath(), Sandbox::practiceKey()->address());
        QVERIFY(sender);
        user.openSandbox();
        // Nobody asks for it: the endpoint is back, so the page looks for proof.
        user.click("clear");
        signOff(user, "Ana");
        user.expectCount(IntentState::Unknown, 0);
        user.follow("notice");
        user.click("submit");
        QVERIFY(user.ledger()->quarantines.open().empty());
        QVERIFY(user.ledger()->transactions.live().empty());
        // The console takes over once the other process is gone.
        sender.reset();
        user.expectCount(IntentState::Pending, 0);
    }

    void aPersonMatchesAndDismissesWhatARestoreLeavesOpen() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(4)));
        user.type("first", "2");
        user.pay();
        user.expectCount(IntentState::Paid, 2);
        user.expectAtRest();
        user.trigger("backUp");
        user.pickFile(user.path("backup.db"));
        user.expectText("notice", "backed up");
        // The file grows after the backup, so the markers name a file that the backup never saw.
        payAndLose(user, user.write("march.csv", payouts(5)), 5);
        user.expectText("quarantineBadge", "3");
        user.expectText("recovered", "march, line 4 REF-3");
        user.selectRow("recovered", 2);
        QVERIFY(!user.canClick("matchRecovered"));
        user.click("dismissRecovered");
        signOff(user, "Ana");
        user.expectText("quarantineBadge", "2");
        user.selectRow("recovered", 0);
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.click("matchRecovered");
        user.expectText("decideRecovered", "0.02 SOL is never paid");
        signOff(user, "Ana");
        user.expectCount(IntentState::Pending, 0);
        user.expectNoDialog();
        QCOMPARE(user.lamportsOf(wallet(3)), payoutLamports);
        // The payments that stood in for the debts are gone, and leave no empty rows.
        user.click("intentsPageButton");
        user.expectText("count", "5 payments");
    }

    void aFileThatTheBackupNeverSawClaimsItsPayments() {
        ConsoleUser user;
        payPastABackup(user);
        const QString april = user.write("april.csv", toText(wallet(9)).toUtf8() + ",0.5\n");
        payAndLose(user, april, 7);

        user.drop(april);
        user.expectText("pay", "Update the run");
        user.pay();
        QVERIFY(user.ledger()->recovered.all().empty());
        QCOMPARE(user.ledger()->runs.totals().count(), 7);
    }

    void restoresABackupInOneDialog() {
        ConsoleUser user;
        payPastABackup(user);
        restore(user);
        user.expectText("restored", "4 payments, 0.04 SOL");
        user.expectText("restored", "Never pay from that file");
        user.click("submit");
        user.expectText("balance", "SOL");
        user.expectCount(IntentState::Paid, 6);
        QCOMPARE(user.ledger()->runs.totals().count(), 6);
    }

    void recordsWhatARestoredBackupLacks() {
        ConsoleUser user;
        payPastABackup(user);

        user.restart();
        for (const char* ending : {"", "-wal", "-shm"})
            QFile::remove(user.ledgerPath() + QLatin1String(ending));
        QVERIFY(QFile::copy(user.path("backup.db"), user.ledgerPath()));
        user.openSandbox();
        user.follow("notice");
        user.click("submit");
        user.expectText("standingNotice", "in quarantine");
        user.follow("standingNotice");
        user.expectText("nextStep", "restored from a backup");
        user.follow("nextStep");
        signOff(user, "Ana");
        user.expectText("restored", "4 payments, 0.04 SOL");
        user.click("submit");
        user.expectText("balance", "SOL");
        user.expectCount(IntentState::Paid, 6);
        QVERIFY(user.ledger()->quarantines.open().empty());
        QCOMPARE(user.lamportsOf(wallet(6)), payoutLamports);
    }

    void anUnknownOrderIsNeverCalledDead() {
        const ConsoleUser user;
        UnknownDetail detail(true);
        detail.showTransaction({.record = {.credential = "hash"}, .run = "march"}, nullptr, false);
        VERIFY_CONTAINS(detail.findChild<QLabel*>("history")->text(), "the provider may still pay it");
    }
};

LANDFALL_TEST(TestOnCall)
#include "TestOnCall.moc"
