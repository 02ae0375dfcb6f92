#include "engine/sandbox/Sandbox.h"
#include "engine/solana/Programs.h"
#include "tests/console/support/Desk.h"
#include "tests/support/TestMain.h"

#include <QAbstractButton>
#include <QLabel>

using namespace landfall;
using namespace landfall::test;

class TestOperator : public QObject {
    Q_OBJECT

    /// Leaves a run of 30 whose transactions cannot settle, as the chain has halted.
    static void startOnHaltedChain(Desk& desk) {
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(30)));
        desk.click("pay");
        desk.onEngine([](Host& host) { host.sandbox()->halt(); });
        desk.click("submit");
        desk.expectCount(IntentState::InFlight, 30);
    }

    static void verifyPaidOnce(Desk& desk, int count) {
        desk.expectCount(IntentState::Paid, count);
        desk.expectAtRest();
        for (int number = 1; number <= count && !QTest::currentTestFailed(); ++number)
            QCOMPARE(desk.lamportsOf(wallet(number)), payoutLamports);
    }

private Q_SLOTS:
    void paysAFileOnceThroughFaults() {
        Desk desk;
        desk.openSandbox();
        desk.expectText("cluster", "Sandbox");
        for (const char* fault : {"lost-broadcasts", "lost-replies"})
            desk.trigger(QString::fromLatin1(fault));
        desk.click("openFile");
        desk.pickFile(desk.write("march.csv", payouts(100)));
        desk.expectText("planHeadline", "100 payments, 1 SOL");
        desk.expectText("preview", "REF-100");
        desk.pay();
        desk.expectText("notice", "Paid: 100 payments, 1 SOL.");
        verifyPaidOnce(desk, 100);
        QCOMPARE(desk.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Console);

        desk.drop(desk.path("march.csv"));
        desk.expectText("previewVerdict", "Already paid");
        QVERIFY(!desk.canClick("pay"));
    }

    void aWarningOfSilenceGoesWhenTheEndpointAnswers() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.click("pay");
        desk.onEngine([](Host& host) {
            host.sandbox()->halt();
            host.sandbox()->faults().outage = Outage::Reset;
        });
        desk.click("submit");
        desk.expectText("notice", "No endpoint gave an answer");
        desk.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::None; });
        desk.expectCount(IntentState::InFlight, 3);
        desk.expect([&] { return !desk.find("notice"); }, "the warning to go");
    }

    void confirmationDefaultsToCancel() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.click("pay");
        desk.expectText("confirmPay", "3 payments, 0.03 SOL");
        desk.expectText("confirmPay", "sandbox");
        desk.press(Qt::Key_Return);
        desk.expectNoDialog();
        desk.click("pay");
        desk.press(Qt::Key_Space);
        desk.expectNoDialog();
        desk.onEngine([](Host&) {});
        QCOMPARE(desk.ledger()->runs.totals().count(), 0);
    }

    void doubleClicksPayOnce() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        for (const QString& name : {QString("pay"), QString("submit")}) {
            desk.expect([&] { return desk.canClick(name); }, name);
            auto* button = qobject_cast<QAbstractButton*>(desk.find(name));
            QVERIFY(button);
            button->click();
            button->click();
        }
        desk.expectNoDialog();
        verifyPaidOnce(desk, 3);
        QCOMPARE(desk.ledger()->runs.totals().count(), 3);
    }

    void typedPaymentRepeatedAfterACrashPaysOnce() {
        Desk desk;
        const auto typeIn = [&](const QString& amount) {
            desk.openSandbox();
            desk.press(Qt::Key_T, Qt::ControlModifier);
            desk.type("recipient", "nobody");
            desk.type("amount", amount);
            desk.click("submit");
            desk.expectText("dialogError", "nobody");
            desk.type("recipient", toText(wallet(1)));
            desk.click("submit");
        };
        typeIn("0.01");
        desk.pay();
        desk.expectCount(IntentState::Pending, 0);
        desk.restart();
        typeIn("0.010");
        verifyPaidOnce(desk, 1);
        desk.click("checkFile");
        desk.expectText("previewVerdict", "Already paid");
        QVERIFY(!desk.canClick("pay"));
        QCOMPARE(desk.ledger()->runs.totals().count(), 1);
    }

    void showsProblemsInPlaceAsText() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("bad.csv", payouts(2) + "<b>nobody</b>,1,x\n" + toText(wallet(3)).toUtf8() + ",-1,y\n"));
        desk.expectText("previewVerdict", "Problems in the rows: 2");
        desk.expectText("rowRemarks", "<b>nobody</b>");
        QVERIFY(!desk.canClick("pay"));
        QCOMPARE(qobject_cast<QLabel*>(desk.find("rowRemarks"))->textFormat(), Qt::PlainText);
        desk.expectText("preview", "REF-1");
        desk.click("remarksOnly");
        QVERIFY(!desk.textOf("preview").contains("REF-1"));

        desk.write("bad.csv", payouts(2));
        desk.click("checkFile");
        desk.expectText("planHeadline", "2 payments");

        desk.drop(desk.path("missing.csv"));
        desk.expectText("previewState", "missing.csv");
        QVERIFY(!desk.canClick("pay"));
    }

    void optionsSettleAFileAndLimitIt() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("eu.csv", fill("recipient;amount\n%1;1,250\n", wallet(1)).toUtf8()));
        desk.expectText("rowRemarks", "“Decimal mark”");
        desk.choose("decimal-mark", 2);
        desk.expectText("planHeadline", "1.25 SOL");
        desk.type("max-payment", "1");
        QVERIFY(!desk.canClick("pay"));
        desk.expectText("planHeadline", "Nothing can be paid");
        desk.type("max-payment", "2");
        desk.type("mint", "USDC");
        desk.expectText("planHeadline", "1.25 USDC");
        desk.pay();
        desk.expectCount(IntentState::Paid, 1);
        Amount received;
        desk.onEngine([&](Host& host) { received = host.sandbox()->tokenBalance(wallet(1), Sandbox::practiceUsdc()); });
        QCOMPARE(received.value, 1'250'000U);

        desk.drop(desk.write("next.csv", payouts(2)));
        desk.expectText("planHeadline", "0.02 SOL");
    }

    void anEncodingCanBeNamed() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("old.csv", payouts(1).replace("REF", "\x80")));
        desk.expectText({}, "“Encoding”");
        desk.choose("encoding", 1);
        desk.expectText("preview", "€-1");
    }

    void triesTheFirstRowsThenWithdrawsAndRetriesTheRest() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(10)));
        desk.type("first", "3");
        desk.pay();
        verifyPaidOnce(desk, 3);
        desk.expectText("activity", "Paused");
        QCOMPARE(desk.lamportsOf(wallet(4)), 0U);

        desk.click("cancelRest");
        desk.expectText("confirmCancel", "0.07 SOL");
        desk.type("reason", "Wrong month");
        desk.click("submit");
        desk.expectCount(IntentState::Cancelled, 7);
        desk.expect([&] { return !desk.find("notice"); }, "the offer to resume to go");
        desk.click("retryFailed");
        desk.expectText("confirmRetry", "7 payments");
        desk.click("submit");
        verifyPaidOnce(desk, 10);
    }

    void exportsFailedRowsThatCanBePaid() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.type("first", "2");
        desk.pay();
        verifyPaidOnce(desk, 2);
        desk.onEngine([](Host& host) {
            Ledger& ledger = host.engine().ledger();
            Database::Transaction write(ledger.db);
            QVERIFY(ledger.intents.fail(ledger.intents.find(IntentId(3)).value(), {.reason = "Refused"}));
            write.commit();
        });
        desk.click("exportFailed");
        desk.pickFile(desk.path("again.csv"));
        desk.expectText("overviewPage", "Saved");
        desk.drop(desk.path("again.csv"));
        desk.expectText("preview", "REF-3");
        desk.expectText("planHeadline", "1 payment,");
        desk.pay();
        verifyPaidOnce(desk, 3);
    }

    void resumesAPausedRunAfterARestart() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(5)));
        desk.type("first", "1");
        desk.pay();
        verifyPaidOnce(desk, 1);
        desk.restart();
        desk.openSandbox();
        desk.expectText("notice", "Waiting to be sent: 4 payments");
        desk.follow("notice");
        desk.expectText("confirmResume", "0.04 SOL");
        desk.click("submit");
        verifyPaidOnce(desk, 5);
    }

    void pausingBeforeClosingDrains() {
        Desk desk;
        startOnHaltedChain(desk);
        QVERIFY(!desk.window().close());
        desk.expectText("leave", "Closing now is safe too");
        desk.click("submit");
        QVERIFY(desk.window().isVisible());
        desk.onEngine([](Host& host) { host.sandbox()->halt(false); });
        desk.expect([&] { return !desk.window().isVisible(); }, "the window to close");
        QCOMPARE(desk.ledger()->runs.totals().count(IntentState::InFlight), 0);
    }

    void closingAtOnceIsRecoveredAtTheNextStart() {
        Desk desk;
        startOnHaltedChain(desk);
        desk.click("pause");
        desk.expectText("activity", "Pausing");
        desk.window().close();
        desk.click("closeNow");
        QVERIFY(!desk.window().isVisible());
        QCOMPARE(desk.ledger()->runs.totals().count(IntentState::InFlight), 30);
        const TransactionId next = desk.ledger()->transactions.nextId();

        desk.restart();
        desk.openSandbox();
        desk.expectText("notice", "Recovery is complete");
        QCOMPARE(desk.ledger()->transactions.nextId(), next);
        // On a slow machine the transactions have expired by now.
        if (desk.ledger()->runs.totals().open() > 0) {
            desk.follow("notice");
            desk.click("submit");
        }
        verifyPaidOnce(desk, 30);
    }

    void submitsAnInstructionFile() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("notes.jsonl", fill(R"({"reference":"NOTE-1","instructions":[{"program":"%1",)"
                                                 R"("accounts":[],"data":"aGk="}]})",
                                                 programs::memo)
                                                .toUtf8()));
        desk.expectText("preview", "NOTE-1");
        QVERIFY(!desk.find("decimal-mark"));
        desk.pay();
        desk.expectCount(IntentState::Paid, 1);
    }
};

LANDFALL_TEST(TestOperator)
#include "TestOperator.moc"
