#include "engine/sandbox/Sandbox.h"
#include "engine/service/EngineParts.h"
#include "engine/solana/Programs.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"
#include "ui/session/Preferences.h"
#include "ui/shell/Workspace.h"

#include <QAbstractButton>
#include <QLabel>

using namespace landfall;
using namespace landfall::test;

class TestOperator : public QObject {
    Q_OBJECT

    /// Leaves a run of 30 whose transactions cannot settle, as the chain has halted.
    static void startOnHaltedChain(ConsoleUser& user) {
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(30)));
        user.click("pay");
        user.onEngine([](Host& host) { host.sandbox()->halt(); });
        user.click("submit");
        user.expectCount(IntentState::InFlight, 30);
    }

private Q_SLOTS:
    void paysAFileOnceThroughFaults() {
        ConsoleUser user;
        user.openSandbox(30ms); // A blockhash must outlive a few lost calls in a row.
        user.expectText("cluster", "Sandbox");
        for (const char* fault : {"lost-broadcasts", "lost-replies"})
            user.trigger(QString::fromLatin1(fault));
        user.click("openFile");
        user.pickFile(user.write("march.csv", payouts(100)));
        user.expectText("planHeadline", "100 payments, 1.00 SOL");
        user.expectText("preview", "REF-100");
        user.pay();
        user.expectText("notice", "Paid in “march”: 100 payments, 1.00 SOL.");
        verifyPaidOnce(user, 100);
        QCOMPARE(user.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Console);

        user.drop(user.path("march.csv"));
        user.expectText("previewVerdict", "Already paid");
        QVERIFY(!user.canClick("pay"));
    }

    void aWarningOfSilenceGoesWhenTheEndpointAnswers() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(3)));
        user.click("pay");
        user.onEngine([](Host& host) {
            host.sandbox()->halt();
            host.sandbox()->faults().outage = Outage::Reset;
        });
        user.click("submit");
        user.expectText("notice", "No endpoint gave an answer");
        user.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::None; });
        user.expectCount(IntentState::InFlight, 3);
        user.expect([&] { return !user.find("notice"); }, "the warning to go");
    }

    void confirmationDefaultsToCancel() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(3)));
        user.click("pay");
        user.expectText("confirmPay", "3 payments, 0.03 SOL");
        user.expectText("confirmPay", "sandbox");
        user.press(Qt::Key_Return);
        user.expectNoDialog();
        user.click("pay");
        user.press(Qt::Key_Space);
        user.expectNoDialog();
        user.onEngine([](Host&) {});
        QCOMPARE(user.ledger()->runs.totals().count(), 0);
    }

    void doubleClicksPayOnce() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(3)));
        for (const QString& name : {QString("pay"), QString("submit")}) {
            user.expect([&] { return user.canClick(name); }, name);
            auto* button = qobject_cast<QAbstractButton*>(user.find(name));
            QVERIFY(button);
            button->click();
            button->click();
        }
        user.expectNoDialog();
        verifyPaidOnce(user, 3);
        QCOMPARE(user.ledger()->runs.totals().count(), 3);
    }

    void typedPaymentRepeatedAfterACrashPaysOnce() {
        ConsoleUser user;
        const auto typeIn = [&](const QString& amount) {
            user.openSandbox();
            user.press(Qt::Key_T, Qt::ControlModifier);
            user.type("recipient", "nobody");
            user.type("amount", amount);
            user.click("submit");
            user.expectText("dialogError", "nobody");
            user.type("recipient", toText(wallet(1)));
            user.click("submit");
        };
        typeIn("0.01");
        user.pay();
        user.expect([&] { return user.lamportsOf(wallet(1)) > 0; }, "the money to move");
        user.restart();
        typeIn("0.010");
        verifyPaidOnce(user, 1);
        user.click("checkFile");
        user.expectText("previewVerdict", "Already paid");
        QVERIFY(!user.canClick("pay"));
        QCOMPARE(user.ledger()->runs.totals().count(), 1);
    }

    void showsProblemsInPlaceAsText() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("bad.csv", payouts(2) + "<b>nobody</b>,1,x\n" + toText(wallet(3)).toUtf8() + ",-1,y\n"));
        user.expectText("previewVerdict", "Problems in the rows: 2");
        user.expectText("rowRemarks", "<b>nobody</b>");
        QVERIFY(!user.canClick("pay"));
        QCOMPARE(qobject_cast<QLabel*>(user.find("rowRemarks"))->textFormat(), Qt::PlainText);
        user.expectText("preview", "REF-1");
        user.click("remarksOnly");
        QVERIFY(!user.textOf("preview").contains("REF-1"));

        user.write("bad.csv", payouts(2));
        user.click("checkFile");
        user.expectText("planHeadline", "2 payments");

        user.drop(user.path("missing.csv"));
        user.expectText("previewState", "missing.csv");
        QVERIFY(!user.canClick("pay"));
    }

    void optionsSettleAFileAndLimitIt() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("eu.csv", fill("recipient;amount\n%1;1,250\n", wallet(1)).toUtf8()));
        user.expectText("rowRemarks", "choose the decimal mark");
        user.choose("decimal-mark", 2);
        user.expectText("planHeadline", "1.25 SOL");
        user.type("max-payment", "1");
        QVERIFY(!user.canClick("pay"));
        user.expectText("planHeadline", "Nothing can be paid");
        user.type("max-payment", "2");
        user.type("mint", "USDC");
        user.expectText("planHeadline", "1.25 USDC");
        user.pay();
        user.expectCount(IntentState::Paid, 1);
        Amount received;
        user.onEngine([&](Host& host) { received = host.sandbox()->tokenBalance(wallet(1), Sandbox::practiceUsdc()); });
        QCOMPARE(received.value, 1'250'000U);

        user.drop(user.write("next.csv", payouts(2)));
        user.expectText("planHeadline", "0.02 SOL");
    }

    void anEncodingCanBeNamed() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("old.csv", payouts(1).replace("REF", "\x80")));
        user.expectText({}, "choose its encoding");
        user.choose("encoding", 1);
        user.expectText("preview", "€-1");
    }

    void pausingBeforeClosingDrains() {
        ConsoleUser user;
        startOnHaltedChain(user);
        QVERIFY(!user.window().close());
        user.expectText("leave", "Closing now is safe too");
        user.click("submit");
        QVERIFY(user.window().isVisible());
        user.onEngine([](Host& host) { host.sandbox()->halt(false); });
        user.expect([&] { return !user.window().isVisible(); }, "the window to close");
        QCOMPARE(user.ledger()->runs.totals().count(IntentState::InFlight), 0);
    }

    void closingAtOnceIsRecoveredAtTheNextStart() {
        ConsoleUser user;
        startOnHaltedChain(user);
        user.click("pause");
        user.expectText("activity", "Pausing");
        user.window().close();
        user.click("closeNow");
        QVERIFY(!user.window().isVisible());
        QCOMPARE(user.ledger()->runs.totals().count(IntentState::InFlight), 30);
        const TransactionId next = user.ledger()->transactions.nextId();

        user.restart();
        user.openSandbox();
        user.expectText("notice", "Recovery is complete");
        QCOMPARE(user.ledger()->transactions.nextId(), next);
        // On a slow machine the transactions have expired by now.
        if (user.ledger()->runs.totals().open() > 0) {
            user.follow("notice");
            user.click("submit");
        }
        verifyPaidOnce(user, 30);
    }

    void pausingOneRunStopsNoOtherAndIsSigned() {
        ConsoleUser user;
        preferences::operatorName.set("Ana");
        startOnHaltedChain(user);
        user.drop(user.write("april.csv", fill("recipient,amount\n%1,0.01\n", wallet(31)).toUtf8()));
        user.pay();
        user.expectCount(IntentState::InFlight, 31);
        user.window().workspace()->session()->pause(RunId(1));
        user.expect([&] { return user.ledger()->runs.named("march").pausedBy == u"Ana"; }, "the pause");
        QVERIFY(user.ledger()->runs.named("april").pauseReason.isEmpty());
        user.expectText("activity", "Sending");
        user.onEngine([](Host& host) { host.sandbox()->halt(false); });
        user.expectAtRest();
        QCOMPARE(user.lamportsOf(wallet(31)), payoutLamports);
    }

    void asksForANameOnceAndListsWhatThatPersonDid() {
        ConsoleUser user;
        preferences::operatorName.set({});
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(5)));
        user.type("first", "2");
        user.click("pay");
        user.expectText("confirmPay", "Your name");
        QVERIFY(!user.canClick("submit"));
        user.type("userName", "Ana");
        user.click("submit");
        verifyPaidOnce(user, 2);
        user.click("cancelRest");
        user.type("reason", "Wrong month");
        QVERIFY(!user.find("userName"));
        user.click("submit");
        user.expectNoDialog();

        user.click("activityPageButton");
        user.expectText("acts", "Ana|Cancelled|3 payments of march|Wrong month");
        user.expectText("acts", "Ana|Imported|march|");
        user.expectText("acts", "Landfall|Paused|march|");
        user.type("search", "WRONG");
        QVERIFY(!user.textOf("acts").contains(u"Imported"));
    }

    void aRepeatedInvoiceIsLeftOutWithAClick() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(2)));
        user.pay();
        verifyPaidOnce(user, 2);
        user.drop(user.write("april.csv", payouts(3)));
        user.expectText("planHeadline", "Nothing can be paid");
        user.follow("previewVerdict");
        user.expectText("planHeadline", "1 payment,");
        user.click("pay");
        user.expectText("confirmPay", "as paid before: 2 rows");
        user.click("submit");
        verifyPaidOnce(user, 3);
    }

    void aPlanThatIsOutdatedIsMadeAgain() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(2)));
        user.click("pay");
        user.write("march.csv", payouts(3));
        user.expectNoDialog();
        user.expectText("notice", "changed on disk");
        user.expectText("planHeadline", "3 payments");

        user.click("pay");
        user.onEngine([](Host& host) { host.engine().parts().ledger().intents.revise(); });
        user.click("submit");
        user.expectText("notice", "nothing was sent");
        QCOMPARE(user.ledger()->runs.totals().count(), 0);
        user.pay();
        verifyPaidOnce(user, 3);
    }

    void submitsAnInstructionFile() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("notes.jsonl", fill(R"({"reference":"NOTE-1","instructions":[{"program":"%1",)"
                                                 R"("accounts":[],"data":"aGk="}]})",
                                                 programs::memo)
                                                .toUtf8()));
        user.expectText("preview", "NOTE-1");
        QVERIFY(!user.find("decimal-mark"));
        user.pay();
        user.expectCount(IntentState::Paid, 1);
    }
};

LANDFALL_TEST(TestOperator)
#include "TestOperator.moc"
