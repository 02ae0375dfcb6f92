#include "engine/rails/chain/Evidence.h"
#include "tests/engine/Office.h"
#include "tests/engine/Provider.h"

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

    void theDeadlineIsKeptWithinWhatTheBlockhashsOwnBlockAllows_data() {
        QTest::addColumn<int>("claimed");
        QTest::addColumn<int>("checked");
        QTest::newRow("one too low") << 1149 << 1150;
        QTest::newRow("right") << 1150 << 1150;
        QTest::newRow("one higher") << 1151 << 1151;
        QTest::newRow("the highest") << 1300 << 1300;
        QTest::newRow("one too high") << 1301 << 1300;
    }

    void theDeadlineIsKeptWithinWhatTheBlockhashsOwnBlockAllows() {
        QFETCH(int, claimed);
        QFETCH(int, checked);
        const Lifetime lifetime{hash(1), Slot(2000), BlockHeight(claimed)};
        QCOMPARE(checkedDeadline(lifetime, BlockHeight(1000)), BlockHeight(checked));
    }

    void withoutThatBlockAnyFinalizedOneBoundsTheDeadline() {
        const Lifetime lifetime{hash(1), Slot(2000), BlockHeight(9'000'000)};
        QCOMPARE(latestDeadline(lifetime, {Slot(5000), BlockHeight(4000)}), BlockHeight(4300));
        // Its block may be 128 slots after the named one, which is 228 after this tip.
        QCOMPARE(latestDeadline(lifetime, {Slot(1900), BlockHeight(900)}), BlockHeight(1428));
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

    void aTransactionMayLandInTheLastBlock() {
        Office office;
        office.sandbox.faults().lastBlock = 100;
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
        QCOMPARE(office.transactions().size(), 1U);
        const TransactionRecord record = office.transactions().front();
        QCOMPARE(office.sandbox.execution(record.signature)->height, record.lifetime.lastValidHeight + 1);
    }

    void aLostTransactionIsReplacedOnlyAfterProof() {
        Office office;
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
        QCOMPARE(records[0].settlement->evidence, Evidence::Blocks);
        QVERIFY(replacedAt > records[0].lifetime.lastValidHeight);
        QVERIFY(replacedAt < records[0].lifetime.lastValidHeight + 12); // The blocks were read ahead.
        QCOMPARE(records[1].reason, BuildReason::Expired);
        QCOMPARE(records[1].replaces, records[0].id);
        QVERIFY(records[1].fee > records[0].fee);
    }

    void aNodesWordForTheLifetimeIsChecked_data() {
        QTest::addColumn<int>("heightError");
        QTest::addColumn<int>("slotError");
        QTest::newRow("a deadline that is millions too high") << 20'000'000 << 0;
        QTest::newRow("a deadline that is too low") << -100 << 0;
        QTest::newRow("a later slot") << 0 << 33;
        QTest::newRow("an earlier slot") << 0 << -20;
    }

    void aNodesWordForTheLifetimeIsChecked() {
        QFETCH(int, heightError);
        QFETCH(int, slotError);
        Office office;
        office.clock.advance(20s);
        Provider provider(office.sandbox);
        provider.rewrite("getLatestBlockhash", [&](const Json&, Json& result) {
            shift(result["value"]["lastValidBlockHeight"], heightError);
            shift(result["context"]["slot"], slotError);
        });
        std::vector<Fate> fates{Fate::Never, Fate::LastBlock};
        office.sandbox.hooks().fate = [&](const Transaction&) { return fates.at(office.posts.size() - 1); };
        Task<SendResult> sending = office.engine->send({office.store(office.plan(Office::rows(1, 3)))});
        office.clock.advance(60s);
        QVERIFY(sending.done());
        QVERIFY(office.eachHolds(1, 3));
        QCOMPARE(office.transactions().size(), 2U);
    }

    void anOverstatedDeadlineDoesNotOutliveAVerdict_data() {
        QTest::addColumn<NodeFaults>("node");
        QTest::newRow("with its block") << NodeFaults{};
        QTest::newRow("pruned") << NodeFaults{.keptBlocks = 100};
    }

    void anOverstatedDeadlineDoesNotOutliveAVerdict() {
        QFETCH(NodeFaults, node);
        Office office({.patience = 5s});
        {
            Provider provider(office.sandbox);
            provider.rewrite("getLatestBlockhash", [](const Json&, Json& result) {
                shift(result["value"]["lastValidBlockHeight"], 20'000'000);
            });
            office.loseTrackOf(Office::rows(1, 3), Fate::Never);
        }
        const Decision risky{"on-call", "guessed", true};
        office.clock.run(office.engine->resolve(office.transactions().front().signature, Verdict::Expired, risky));
        office.clock.run(office.engine->clear(office.payer.address(), risky));
        office.clock.advance(2min);
        office.sandbox.faults() = {.nodes = {node}};
        office.restart();
        const Task<SendResult> sending = office.engine->send({});
        office.clock.advance(60s);
        QVERIFY(office.eachHolds(1, 3));
    }

    void aHitInHistoryIsOnlyALead_data() {
        QTest::addColumn<Fate>("fate");
        QTest::addColumn<bool>("hasBlocks");
        QTest::addColumn<int>("paid");
        QTest::addColumn<int>("signatures");
        QTest::newRow("it never landed") << Fate::Never << true << 3 << 2;
        QTest::newRow("the same bytes landed later") << Fate::LastBlock << true << 3 << 1;
        QTest::newRow("no block can say") << Fate::Never << false << 0 << 1;
    }

    void aHitInHistoryIsOnlyALead() {
        QFETCH(Fate, fate);
        QFETCH(bool, hasBlocks);
        Office office({.patience = 5s});
        office.sandbox.hooks().fate = [&](const Transaction&) { return office.posts.size() == 1 ? fate : Fate::Soon; };
        office.store(office.plan(Office::rows(1, 3)));
        office.crashWhen([&] { return !office.posts.empty(); });
        const TransactionRecord first = office.transactions().front();
        office.clock.advance(2min);
        if (!hasBlocks)
            office.sandbox.faults().nodes = {{.keptBlocks = 100}};

        Provider provider(office.sandbox);
        provider.rewrite("getTransaction", [](const Json&, Json& result) { result = nullptr; });
        provider.rewrite("getSignatureStatuses", [&](const Json& params, Json& result) {
            if (params[1]["searchTransactionHistory"] == true && params[0][0] == first.signature.base58())
                result["value"][0] = {
                    {"slot", first.lifetime.slot.value + 3}, {"err", nullptr}, {"confirmationStatus", "finalized"}};
        });
        office.resume();
        QTEST(static_cast<int>(office.count(IntentState::Paid)), "paid");
        QTEST(static_cast<int>(office.posts.size()), "signatures");
        QVERIFY(office.eachHolds(1, 3, hasBlocks ? oneSol : Lamports()));
    }

    void aNodeThatForgetsAtOnceMakesNobodyBePaidTwice() {
        Office office;
        Provider provider(office.sandbox);
        provider.rewrite("getSignatureStatuses", [](const Json&, Json& result) {
            for (Json& status : result["value"])
                status = nullptr;
        });
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
        QCOMPARE(office.count(IntentState::Paid), 3);
    }

    void anAuditWalksAgainOnlyWhenAsked() {
        Office office;
        office.sandbox.hooks().fate = [&](const Transaction&) {
            return office.posts.size() == 1 ? Fate::Never : Fate::Soon;
        };
        office.pay(Office::rows(1, 3));
        office.restart();
        Provider provider(office.sandbox);
        QVERIFY(office.clock.run(office.engine->auditChain()).unverified.empty());
        QCOMPARE(provider.calls["getBlock"], 0);
        QVERIFY(office.clock.run(office.engine->auditChain(true)).unverified.empty());
        QCOMPARE(provider.calls["getBlock"], 152);
    }

    void proofOfExpiryWaitsForThePerson() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Never);
        office.clock.advance(60s);
        office.sandbox.faults() = {};
        office.restart();
        office.resume();
        QCOMPARE(office.count(IntentState::Unknown), 3);
        office.sandbox.faults().outage = Outage::Refused;
        office.restart();
        office.clock.run(office.engine->clear(office.payer.address(), {"on-call", "looked"}));
        QCOMPARE(office.transactions().front().settlement->evidence, Evidence::Blocks);
    }

    void aQuarantineIsOneWarning() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 150), Fate::Never);
        QVERIFY(office.ledger().transactions.unknown().size() > 1);
        QCOMPARE(office.warnings.filter("quarantine").size(), 1);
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
