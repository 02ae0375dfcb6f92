#include "engine/service/EngineParts.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

/// A run that has stopped after its first rows, and the ways on from there.
class TestTrials : public QObject {
    Q_OBJECT

    static void payTrial(ConsoleUser& user, int rows, int first) {
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(rows)));
        user.type("first", toText(first));
        user.pay();
        verifyPaidOnce(user, first);
    }

    static void fail(ConsoleUser& user, IntentId payment) {
        user.onEngine([payment](Host& host) {
            Ledger& ledger = host.engine().parts().ledger();
            Database::Transaction write(ledger.db);
            QVERIFY(ledger.intents.fail(ledger.intents.find(payment).value(), {.reason = "Refused"}));
            write.commit();
        });
    }

private Q_SLOTS:
    void triesTheFirstRowsThenWithdrawsAndRetriesTheRest() {
        ConsoleUser user;
        payTrial(user, 10, 3);
        user.expectText("activity", "Paused");
        QCOMPARE(user.lamportsOf(wallet(4)), 0U);

        user.click("cancelRest");
        user.expectText("confirmCancel", "0.07 SOL");
        user.type("reason", "Wrong month");
        user.click("submit");
        user.expectCount(IntentState::Cancelled, 7);
        user.expect([&] { return !user.find("notice"); }, "the offer to resume to go");
        user.click("retryFailed");
        user.expectText("confirmRetry", "7 payments");
        user.click("submit");
        verifyPaidOnce(user, 10);
    }

    void aTrialReportsItsFailureAndALaterDeadlineMendsIt() {
        const auto grants = [](int secondYear) {
            QString text = "recipient,amount,not_after\n";
            for (int row = 1; row <= 3; ++row)
                text += fill("%1,0.01,%2-01-31T17:00:00Z\n", wallet(row), row == 2 ? secondYear : 2099);
            return text.toUtf8();
        };
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("grants.csv", grants(2020)));
        user.type("first", "2");
        user.pay();
        user.expectText("notice", "Failed: 1 payment. Paused after the trial payments.");

        user.drop(user.write("grants.csv", grants(2099)));
        user.pay();
        user.expectCount(IntentState::Paid, 2);
        user.expectAtRest();
        user.click("retryFailed");
        user.click("submit");
        verifyPaidOnce(user, 3);
    }

    void resumesAPausedRunAfterARestart() {
        ConsoleUser user;
        payTrial(user, 5, 1);
        user.restart();
        user.expectText({}, "unfinished run");
        user.openSandbox();
        user.expectText("notice", "Waiting to be sent: 4 payments of “march”");
        user.follow("notice");
        user.expectText("confirmResume", "0.04 SOL");
        user.click("submit");
        verifyPaidOnce(user, 5);
    }

    void aRetryShowsWhatElseItSends() {
        ConsoleUser user;
        payTrial(user, 10, 2);
        fail(user, IntentId(3));
        user.click("retryFailed");
        for (const char* part : {"Retry 1 payment, and send 7 more?", "7 payments, 0.07 SOL", "ends its trial"})
            user.expectText("confirmRetry", QString::fromLatin1(part));
        user.expectText("submit", "Send 8 payments");
        user.click("submit");
        verifyPaidOnce(user, 10);
    }

    void resumingSaysWhyEachRunWaits() {
        ConsoleUser user;
        payTrial(user, 5, 2);
        user.drop(user.write("april.csv", fill("%1,1\n%2,1\n", wallet(8), wallet(9)).toUtf8()));
        user.type("first", "1");
        user.pay();
        user.expectCount(IntentState::Paid, 3);
        user.expectAtRest();
        user.onEngine([](Host& host) { host.engine().pause(RunId(2), {"ana", "Line 2 is in doubt"}); });
        user.press(Qt::Key_R, Qt::ControlModifier);
        user.expectText("confirmResume", "“march”: Paused after the trial payments. This ends its trial");
        user.expectText("confirmResume", "Line 2 is in doubt");
    }

    void failedRowsCanBeCancelledWithTheirRun() {
        ConsoleUser user;
        payTrial(user, 3, 2);
        fail(user, IntentId(3));
        user.expectText("cancelRest", "Cancel failed");
        user.click("cancelRest");
        user.click("submit");
        user.expectCount(IntentState::Cancelled, 1);
    }

    void offersNoRetryThatTheEngineWouldRefuse() {
        ConsoleUser user;
        payTrial(user, 2, 1);
        user.click("cancelRest");
        user.type("reason", "Wrong month");
        user.click("submit");
        user.expect([&] { return user.canClick("retryFailed"); }, "the offer to retry");

        user.restart();
        SystemClock clock;
        Ledger::open(user.ledgerPath(), clock, Access::Write)
            ->db.execute("UPDATE run SET kind = ?", RunKind::Recovered);
        user.openSandbox();
        user.expectText({}, "Cancelled 1");
        QVERIFY(!user.find("retryFailed"));
    }

    void exportsFailedRowsThatCanBePaid() {
        ConsoleUser user;
        payTrial(user, 3, 2);
        fail(user, IntentId(3));
        user.click("exportFailed");
        user.pickFile(user.path("again.csv"));
        user.expectText("overviewPage", "Saved");
        user.drop(user.path("again.csv"));
        user.expectText("preview", "REF-3");
        user.expectText("planHeadline", "1 payment,");
        user.pay();
        verifyPaidOnce(user, 3);
    }
};

LANDFALL_TEST(TestTrials)
#include "TestTrials.moc"
