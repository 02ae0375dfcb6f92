#include "engine/rails/chain/Evidence.h"
#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// The rules of evidence, on both sides of every boundary.
class TestEvidence : public QObject {
    Q_OBJECT

    static Blockhash hash(std::uint8_t number) { return {addressOf(number).bytes}; }

private Q_SLOTS:
    void onlyAFinalizedStatusSettles_data() {
        QTest::addColumn<bool>("finalized");
        QTest::addColumn<QString>("error");
        QTest::addColumn<bool>("settles");
        QTest::addColumn<bool>("paid");
        QTest::newRow("confirmed") << false << "" << false << false;
        QTest::newRow("confirmed with an error") << false << "\"AccountInUse\"" << false << false;
        QTest::newRow("finalized") << true << "" << true << true;
        QTest::newRow("finalized with an error") << true << "\"AccountInUse\"" << true << false;
    }

    void onlyAFinalizedStatusSettles() {
        QFETCH(bool, finalized);
        QFETCH(QString, error);
        const auto settlement = settlementOf({Slot(9), finalized, error}, "node");
        QTEST(settlement.has_value(), "settles");
        QTEST(settlement && settlement->paid(), "paid");
    }

    void theDeadlineIsNoLessThanTheBlockhashsOwnBlockGives_data() {
        QTest::addColumn<int>("claimed");
        QTest::addColumn<int>("checked");
        QTest::newRow("one too low") << 1149 << 1150;
        QTest::newRow("right") << 1150 << 1150;
        QTest::newRow("one higher") << 1151 << 1151;
    }

    void theDeadlineIsNoLessThanTheBlockhashsOwnBlockGives() {
        QFETCH(int, claimed);
        QFETCH(int, checked);
        const Lifetime lifetime{hash(1), Slot(2000), BlockHeight(claimed)};
        QCOMPARE(checkedDeadline(lifetime, {Slot(2000), BlockHeight(1000), hash(1)}), BlockHeight(checked));
        QVERIFY(!checkedDeadline(lifetime, {Slot(2000), BlockHeight(1000), hash(2)}));
    }

    void aNullStatusProvesExpiryOnlyInsideTheWindow_data() {
        QTest::addColumn<int>("lastValid");
        QTest::addColumn<int>("saidAt");
        QTest::addColumn<CacheVerdict>("verdict");
        QTest::newRow("L - 1") << 1150 << 1149 << CacheVerdict::TooEarly;
        QTest::newRow("L") << 1150 << 1150 << CacheVerdict::TooEarly;
        QTest::newRow("L + 1") << 1150 << 1151 << CacheVerdict::Proves;
        QTest::newRow("L + 120") << 1150 << 1270 << CacheVerdict::Proves;
        QTest::newRow("L + 121") << 1150 << 1271 << CacheVerdict::TooLate;
        QTest::newRow("a later claim opens it later") << 1200 << 1200 << CacheVerdict::TooEarly;
        QTest::newRow("and does not close it later") << 1200 << 1271 << CacheVerdict::TooLate;
    }

    void aNullStatusProvesExpiryOnlyInsideTheWindow() {
        QFETCH(int, lastValid);
        QFETCH(int, saidAt);
        QTEST(judgeCache(BlockHeight(1000), BlockHeight(lastValid), BlockHeight(saidAt)), "verdict");
    }

    void blocksFollowByHashAndHeight_data() {
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("previous");
        QTest::addColumn<bool>("linked");
        QTest::newRow("the next") << 11 << 1 << true;
        QTest::newRow("another parent") << 11 << 2 << false;
        QTest::newRow("the same height") << 10 << 1 << false;
        QTest::newRow("one left out") << 12 << 1 << false;
    }

    void blocksFollowByHashAndHeight() {
        QFETCH(int, height);
        QFETCH(int, previous);
        const Block child{Slot(25), BlockHeight(height), hash(3), hash(static_cast<std::uint8_t>(previous))};
        QTEST(follows({Slot(20), BlockHeight(10), hash(1)}, child), "linked");
    }

    void theWalkNeedsEveryBlockThatCouldExecuteIt_data() {
        QTest::addColumn<int>("missing"); // Counted from the blockhash's own block.
        QTest::addColumn<bool>("proven");
        QTest::newRow("before the blockhash") << -1 << true;
        QTest::newRow("the blockhash's own") << 0 << false;
        QTest::newRow("the first") << 1 << false;
        QTest::newRow("L") << 150 << false;
        QTest::newRow("L + 1") << 151 << false;
        QTest::newRow("L + 2") << 152 << true;
    }

    void theWalkNeedsEveryBlockThatCouldExecuteIt() {
        QFETCH(int, missing);
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 1), Fate::Never);
        office.clock.advance(60s);
        const TransactionRecord record = office.transactions().front();
        const BlockHeight gap(record.lifetime.lastValidHeight.value - blockhashLife + missing);
        office.sandbox.faults() = {.nodes = {{.gap = std::pair(gap, gap)}}};
        office.restart();
        const Finding finding = office.clock.run(office.engine->investigate(record.signature));
        QTEST(finding.proof.has_value(), "proven");
        QVERIFY(!finding.proof || finding.proof->evidence == Evidence::Blocks);
    }

    void aTransactionMayLandInTheLastBlock_data() {
        QTest::addColumn<bool>("blocksOnly");
        QTest::newRow("cache") << false;
        QTest::newRow("blocks") << true;
    }

    void aTransactionMayLandInTheLastBlock() {
        QFETCH(bool, blocksOnly);
        Office office({.proofByBlocksOnly = blocksOnly});
        office.sandbox.faults().lastBlock = 100;
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
        QCOMPARE(office.transactions().size(), 1U);
        const TransactionRecord record = office.transactions().front();
        QCOMPARE(office.sandbox.execution(record.signature)->height, record.lifetime.lastValidHeight + 1);
    }

    void aLostTransactionIsReplacedOnlyAfterProof_data() { aTransactionMayLandInTheLastBlock_data(); }

    void aLostTransactionIsReplacedOnlyAfterProof() {
        QFETCH(bool, blocksOnly);
        Office office({.proofByBlocksOnly = blocksOnly});
        std::optional<BlockHeight> replacedAt;
        office.sandbox.hooks().fate = [&](const Transaction&) {
            if (office.posts.size() == 1)
                return Fate::Never;
            replacedAt = replacedAt.value_or(office.sandbox.finalizedHeight());
            return Fate::Soon;
        };
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
        const auto records = office.transactions();
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records[0].settlement->evidence, blocksOnly ? Evidence::Blocks : Evidence::Cache);
        QVERIFY(replacedAt > records[0].lifetime.lastValidHeight);
        QCOMPARE(records[1].reason, BuildReason::Expired);
        QCOMPARE(records[1].replaces, records[0].id);
        QVERIFY(records[1].fee > records[0].fee);
    }

    void aNullFromAPrunedHistoryProvesNothing() {
        Office office({.patience = 5s});
        office.store(office.plan(Office::rows(1, 3)));
        office.crashWhen([&] { return office.eachHolds(1, 3); });
        office.clock.advance(5min);
        office.sandbox.faults().nodes = {{.keptBlocks = 100}};
        office.resume();
        QCOMPARE(office.count(IntentState::Unknown), 3);
        QCOMPARE(office.posts.size(), 1U);
    }

    void aHaltedChainIsWaitedFor() {
        Office office({.patience = 5s});
        const RunId run = office.store(office.plan(Office::rows(1, 3)));
        office.sandbox.halt();
        Task<SendResult> sending = office.engine->send({run});
        office.clock.advance(60s);
        QCOMPARE(office.count(IntentState::InFlight), 3);
        office.sandbox.halt(false);
        office.clock.run(std::move(sending));
        QVERIFY(office.eachHolds(1, 3));
    }

    void aSuspendedProcessKeepsItsPatience() {
        Office office({.patience = 5s});
        office.sandbox.faults().lostBroadcasts = 100;
        Task<SendResult> sending = office.engine->send({office.store(office.plan(Office::rows(1, 3)))});
        office.clock.advance(1s);
        office.clock.suspend(2min);
        office.sandbox.faults() = {};
        office.clock.run(std::move(sending));
        QVERIFY(office.eachHolds(1, 3));
        QVERIFY(office.ledger().quarantines.open().empty());
    }
};

LANDFALL_TEST(TestEvidence)
#include "TestEvidence.moc"
