#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// Paying a file twice.
class TestRuns : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSameRowsInAnyOrderSendNothing() {
        Office office;
        office.pay(Office::rows(1, 6));
        const Plan again = office.plan(Office::rows(4, 6) + Office::rows(1, 3, "1.0"));
        QCOMPARE(again.count(IntentState::Paid), 6);
        QVERIFY(again.paidAt);
        office.pay(again);
        QCOMPARE(office.posts.size(), 1U);
    }

    void moreRowsPayOnlyTheNewOnesAndRepeatsAreCounted() {
        Office office;
        office.pay(Office::rows(1, 3));
        office.pay(Office::rows(1, 5) + Office::rows(1, 1));
        QVERIFY(office.eachHolds(1, 1, Lamports(2 * oneSol.value)) && office.eachHolds(2, 5));
    }

    void aPendingRowThatIsGoneIsCancelledAndComesBackOnlyByRetry() {
        Office office;
        office.store(office.plan(Office::rows(1, 3)));
        office.pay(Office::rows(1, 2));
        QCOMPARE(office.intent(3).state, IntentState::Cancelled);
        const Plan back = office.plan(Office::rows(1, 3));
        VERIFY_CONTAINS(warningsOf(back), "payouts.csv:3: this payment was cancelled");
        office.pay(back);
        QVERIFY(office.eachHolds(3, 3, {}));
        office.retry(IntentId(3));
        office.resume();
        QVERIFY(office.eachHolds(1, 3));
    }

    void aPaidRowThatIsChangedRefusesTheFile() {
        Office office;
        office.pay(Office::rows(1, 3));
        const Plan changed = office.plan(Office::rows(1, 2) + Office::rows(3, 3, "2"));
        VERIFY_CONTAINS(problemsOf(changed), "payouts.csv:3: 1 SOL to " + toText(Office::person(3)));
        QVERIFY_THROWS_EXCEPTION(Refusal, office.store(changed));
        QCOMPARE(office.ledger().runs.totals().count(), 3);
    }

    void aDefaultNameGoesStaleAfterTwelveHours() {
        Office office;
        office.pay(Office::rows(1, 3));
        office.clock.shiftCalendar(12h - 1min);
        QCOMPARE(problemsOf(office.plan(Office::rows(1, 3))), "");
        office.clock.shiftCalendar(2min);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 3))), "--run");
        QCOMPARE(problemsOf(office.plan(Office::rows(1, 3), {.run = "payouts"})), "");
    }

    void repeatsOfAnotherRun_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("last");
        QTest::addColumn<bool>("refused");
        QTest::newRow("half of both") << 6 << 15 << false;
        QTest::newRow("over half of the file") << 6 << 14 << true;
        QTest::newRow("over half of the run") << 5 << 40 << true;
    }

    void repeatsOfAnotherRun() {
        QFETCH(int, first);
        QFETCH(int, last);
        QFETCH(bool, refused);
        Office office;
        office.pay(Office::rows(1, 10), {.run = "may"});
        const Plan june = office.plan(Office::rows(first, last), {.run = "june"});
        QCOMPARE(!june.problems.empty(), refused);
        VERIFY_CONTAINS(refused ? problemsOf(june) : warningsOf(june), "\"may\" already paid");
        office.pay(Office::rows(first, last), {.run = "june", .allowRepeat = true});
        QVERIFY(office.eachHolds(first, 10, Lamports(2 * oneSol.value)));
    }

    void oneUnsettledRowOfAnotherRunRefusesTheFile() {
        Office office;
        office.store(office.plan(Office::rows(1, 10), {.run = "may"}));
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(10, 30), {.run = "june"})),
                        "has not settled what this file repeats in 1 row (line 1)");
    }

    void aNewRowTakesThePlaceOfAnotherRunsFailedOne() {
        Office office;
        office.store(office.plan(Office::rows(1, 1), {.run = "may"}));
        office.failRow(1);
        office.pay(Office::rows(1, 1), {.run = "corrections"});
        QVERIFY_THROWS_EXCEPTION(Refusal, office.retry(IntentId(1)));
        QCOMPARE(office.retry(office.intent(1).run), 0);
        office.resume();
        QVERIFY(office.eachHolds(1, 1));
    }

    void aPlanIsStoredOnce() {
        Office office;
        const Plan plan = office.plan(Office::rows(1, 3));
        office.store(plan);
        QVERIFY_THROWS_EXCEPTION(Refusal, office.store(plan));
        QCOMPARE(office.count(IntentState::Pending), 3);
    }

    void anotherLedgersMarkerRefusesTheFile() {
        Office office;
        office.pay(Office::rows(1, 3));
        office.restart("another");
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 3))), "from another ledger");
        QVERIFY(!office.engine->hasLedger());
        office.pay(Office::rows(1, 3), {.allowRepeat = true});
        QVERIFY(office.eachHolds(1, 3, Lamports(2 * oneSol.value)));
    }

    void aMarkerThatThePayerDidNotSignCountsForNothing() {
        Office office;
        const std::string marker = "LF1:other:" + office.plan(Office::rows(1, 3)).run.fingerprint.toStdString() + ":1";
        const Keypair stranger(addressOf(2).bytes);
        office.sandbox.setBalance(stranger.address(), oneSol);
        MessageDraft draft =
            office.draft({instructions::transfer(stranger.address(), office.payer.address(), Lamports(1)),
                          instructions::memo(marker)});
        draft.payer = stranger.address();
        QVERIFY(office.sandbox.execute(sign(compile(draft).value(), stranger)));
        office.clock.advance(5s);
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
    }
};

LANDFALL_TEST(TestRuns)
#include "TestRuns.moc"
