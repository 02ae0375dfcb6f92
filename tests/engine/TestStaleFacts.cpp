#include "engine/sandbox/Fixtures.h"
#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// What changes on the chain between a plan and its payments.
class TestStaleFacts : public QObject {
    Q_OBJECT

    static Plan planIn(Office& office, const Token& token, const QString& csv) {
        return office.plan(csv, {}, {.mint = toText(token.mint)});
    }

    static void handOver(Office& office, const Address& owner, const Token& token) {
        const Address strangers = office.sandbox.createTokenAccount(Office::person(99), token);
        office.sandbox.putAccount(associatedTokenAddress(owner, token).address, *office.sandbox.account(strangers));
    }

    static Extensions feeOf(std::uint16_t basisPoints) {
        return {practice::transferFee(basisPoints, Amount(1'000'000))};
    }
    static QString obstaclesOf(const SendResult& result) { return toText(asLines(result.obstacles)); }

private Q_SLOTS:
    void anAccountThatChangedOwnerIsNotPaid_data() {
        QTest::addColumn<QString>("wait");
        for (const char* wait : {"trial", "pause", "restart", "retry", "confirmation", "expiry"})
            QTest::newRow(wait) << QString::fromUtf8(wait);
    }

    void anAccountThatChangedOwnerIsNotPaid() {
        QFETCH(QString, wait);
        Office office;
        const Token token = office.mint(programs::token);
        for (const int number : {1, 2})
            office.sandbox.createTokenAccount(Office::person(number), token);
        const Plan plan = planIn(office, token, Office::rows(1, 2, "0.1"));
        const RunId run = wait == u"trial" ? RunId() : office.store(plan);
        office.clock.advance(1s);
        if (wait == u"trial") {
            office.tryFirstRow(plan);
        } else if (wait == u"pause") {
            office.ledger().runs.pause(run, {"tester", "lunch"});
        } else if (wait == u"restart") {
            office.restart();
        } else if (wait == u"retry") {
            office.cancel(run);
            office.retry(run);
        } else if (wait == u"confirmation") {
            office.clock.advance(2min);
        }
        if (wait == u"expiry") {
            office.sandbox.hooks().fate = [&](const Transaction&) {
                handOver(office, Office::person(2), token);
                return office.posts.size() == 1 ? Fate::Never : Fate::Soon;
            };
        } else {
            handOver(office, Office::person(2), token);
        }
        office.resume();
        QCOMPARE(office.sandbox.tokenBalance(Office::person(1), token), Amount(100'000));
        QCOMPARE(office.sandbox.tokenBalance(Office::person(2), token), Amount());
        VERIFY_CONTAINS(office.intent(2).error, "belongs to someone else");
    }

    void aFilePaidStraightAfterItsPlanIsNotReadAgain() {
        Office office({.version = MessageVersion::Legacy, .maxInFlight = 1});
        const Plan plan = office.plan(Office::rows(1, 1).repeated(qsizetype{19} * 60));
        int reads = 0;
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply&) {
            reads += call.method == "getMultipleAccounts" ? 1 : 0;
        };
        const Instant begun = office.clock.now();
        office.pay(plan);
        QVERIFY(office.clock.now() - begun > 90s);
        QCOMPARE(office.count(IntentState::Paid), 19 * 60);
        QCOMPARE(reads, 0);
    }

    void aWalletThatAProgramHasTakenOverIsNotPaid() {
        Office office;
        office.tryFirstRow(office.plan(Office::rows(1, 3)));
        office.sandbox.putAccount(Office::person(2), {oneSol, addressOf(9)});
        office.resume();
        VERIFY_CONTAINS(office.intent(2).error, "no longer a wallet");
        QVERIFY(office.eachHolds(1, 3));
    }

    void aMintMadeAgainIsAnotherAsset() {
        Office office;
        const Token old = office.mint(programs::token2022);
        office.tryFirstRow(planIn(office, old, Office::rows(1, 2, "0.1")));
        const Token remade{old.mint, old.program, 2};
        office.sandbox.createMint(remade);
        office.resume();
        VERIFY_CONTAINS(office.intent(2).error, "made again");
        office.pay(office.plan(Office::rows(3, 3, "0.1"), {.run = "next"}, {.mint = toText(old.mint)}));
        QCOMPARE(office.sandbox.tokenBalance(Office::person(3), remade), Amount(10));
    }

    void aHigherTransferFeeWaitsForANewPlan_data() {
        QTest::addColumn<int>("before");
        QTest::addColumn<bool>("hasWaited");
        QTest::newRow("after a trial") << 100 << true;
        QTest::newRow("straight after the plan") << 100 << false;
        QTest::newRow("from nothing") << 0 << false;
    }

    void aHigherTransferFeeWaitsForANewPlan() {
        QFETCH(int, before);
        QFETCH(bool, hasWaited);
        Office office;
        const Token token = office.mint(programs::token2022, feeOf(static_cast<std::uint16_t>(before)));
        const QString csv =
            "recipient,amount,mint\n" + Office::rows(1, 3, "0.1," + toText(token.mint)) + Office::rows(4, 4, "1,SOL");
        const Plan plan = office.plan(csv);
        if (hasWaited)
            office.tryFirstRow(plan);
        else
            office.store(plan);
        office.sandbox.createMint(token, feeOf(5000));
        VERIFY_CONTAINS(obstaclesOf(office.resume()), "transfer fee is higher");
        QCOMPARE(office.sandbox.tokenBalance(Office::person(3), token), Amount());
        QVERIFY(office.eachHolds(4, 4));
        QCOMPARE(office.ledger().runs.totals().failedFees, Total());

        const Plan again = office.plan(csv);
        VERIFY_CONTAINS(warningsOf(again), "has changed since the last plan");
        office.pay(again);
        QCOMPARE(office.sandbox.tokenBalance(Office::person(3), token), Amount(50'000));
        for (const int number : {1, 2, 3})
            QCOMPARE(office.intent(number).payment.received,
                     office.sandbox.tokenBalance(Office::person(number), token));
    }

    void aFeeThatRisesInFlightPaysNobody() {
        Office office;
        const Token token = office.mint(programs::token2022, feeOf(100));
        office.sandbox.hooks().beforeExecution = [&](const Transaction&) {
            office.sandbox.createMint(token, feeOf(5000));
        };
        VERIFY_CONTAINS(obstaclesOf(office.pay(planIn(office, token, Office::rows(1, 2, "0.1")))), "fee is higher");
        QCOMPARE(office.count(IntentState::Pending), 2);
        QCOMPARE(office.transactions().size(), 1U);
    }

    void aLowerTransferFeeIsTakenAndRecorded() {
        Office office;
        const Token token = office.mint(programs::token2022, feeOf(5000));
        const Plan plan = planIn(office, token, Office::rows(1, 1, "0.1"));
        office.sandbox.createMint(token, feeOf(100));
        office.pay(plan);
        QCOMPARE(office.sandbox.tokenBalance(Office::person(1), token), Amount(99'000));
        QCOMPARE(office.intent(1).payment.received, Amount(99'000));
    }

    void aStoppedTokenHoldsUpNothingElse_data() {
        QTest::addColumn<bool>("isPaused");
        QTest::addColumn<bool>("inFlight");
        QTest::newRow("frozen before") << false << false;
        QTest::newRow("frozen in flight") << false << true;
        QTest::newRow("paused before") << true << false;
        QTest::newRow("paused in flight") << true << true;
    }

    void aStoppedTokenHoldsUpNothingElse() {
        QFETCH(bool, isPaused);
        QFETCH(bool, inFlight);
        Office office({.maxInFlight = 1});
        const Token token = office.mint(programs::token2022, {practice::paused(false)});
        const Plan plan = office.plan("recipient,amount,mint\n" + Office::rows(1, 2, "0.1," + toText(token.mint)) +
                                      Office::rows(3, 4, "1,SOL"));
        const auto setStopped = [&](bool stopped) {
            office.sandbox.createMint(token, {practice::paused(stopped && isPaused)});
            office.sandbox.createTokenAccount(office.payer.address(), token, Amount(1'000'000), stopped && !isPaused);
        };
        if (inFlight)
            office.sandbox.hooks().beforeExecution = [&](const Transaction&) { setStopped(true); };
        else
            setStopped(true);
        VERIFY_CONTAINS(obstaclesOf(office.pay(plan)), "Payments in " + toText(token.mint) + " are paused");
        QVERIFY(office.eachHolds(3, 4));
        QCOMPARE(office.count(IntentState::Pending), 2);

        office.sandbox.hooks().beforeExecution = {};
        setStopped(false);
        office.resume();
        QCOMPARE(office.count(IntentState::Paid), 4);
    }
};

LANDFALL_TEST(TestStaleFacts)
#include "TestStaleFacts.moc"
