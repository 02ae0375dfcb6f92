#include "tests/sandbox/Caller.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

Q_DECLARE_METATYPE(EndpointFaults)

class TestFaults : public QObject {
    Q_OBJECT

    const Address m_bob = addressOf(11);

private Q_SLOTS:
    void theReplySaysNothingOfTheOutcome_data() {
        QTest::addColumn<EndpointFaults>("faults");
        QTest::addColumn<bool>("accepted");
        QTest::addColumn<bool>("lands");
        QTest::newRow("lost request") << EndpointFaults{.lostRequests = 100} << false << false;
        QTest::newRow("lost request, doubled")
            << EndpointFaults{.lostRequests = 100, .doubledRequests = 100, .lateBy = 1s} << false << true;
        QTest::newRow("lost reply") << EndpointFaults{.lostReplies = 100} << false << true;
        QTest::newRow("late reply") << EndpointFaults{.lateReplies = 100, .lateBy = 1000h} << false << true;
        QTest::newRow("late request") << EndpointFaults{.lateRequests = 100, .lateBy = 1000h} << false << false;
        QTest::newRow("lost broadcast") << EndpointFaults{.lostBroadcasts = 100} << true << false;
        QTest::newRow("false rejection") << EndpointFaults{.falseRejections = 100} << false << true;
        QTest::newRow("refused") << EndpointFaults{.outage = Outage::Refused} << false << false;
        QTest::newRow("silent") << EndpointFaults{.outage = Outage::Silent} << false << false;
    }

    void theReplySaysNothingOfTheOutcome() {
        QFETCH(EndpointFaults, faults);
        Caller caller;
        caller.sandbox.faults() = faults;
        const Transaction payment = caller.signedPayment(m_bob);
        QTEST(caller.send(payment).body.find("\"result\"") != std::string::npos, "accepted");
        QVERIFY(caller.clock.now() <= Instant(10s));
        caller.clock.advance(1min);
        QTEST(caller.landed(payment), "lands");
    }

    void holdsATransactionForItsLastBlock() {
        Caller caller;
        caller.sandbox.faults().lastBlock = 100;
        const Lifetime lifetime = caller.sandbox.lifetime();
        const Transaction payment = caller.signedPayment(m_bob);
        caller.send(payment);
        caller.clock.advance(1min);
        QCOMPARE(caller.sandbox.execution(payment.signatures[0])->height, lifetime.lastValidHeight + 1);
    }

    void throttlesSendsApartFromCalls() {
        Caller caller;
        caller.sandbox.faults() = {.callsPerSecond = 3, .sendsPerSecond = 1, .retryAfter = 2s};
        QCOMPARE(caller.send(caller.signedPayment(m_bob)).status, 200);
        const Transaction second = caller.signedPayment(m_bob, "second");
        const HttpReply refused = caller.send(second);
        QVERIFY(refused.status == 429 && refused.retryAfter == 2s);
        QCOMPARE(caller.post("getEpochInfo", {}).status, 200);
        QCOMPARE(caller.post("getEpochInfo", {}).status, 429);
        caller.clock.advance(1s);
        QCOMPARE(caller.status(second), "null");
    }

    void aNodeThatLacksTheBlockSaysNull() {
        Caller caller;
        const Transaction payment = caller.signedPayment(m_bob);
        const Execution execution = *caller.sandbox.execute(payment);
        caller.growTo(execution.height + 400);
        for (const auto& [node, code] : {std::pair(NodeFaults{.lagBlocks = 401}, -32004),
                                         {{.keptBlocks = 100}, -32001},
                                         {{.gap = std::pair(execution.height, execution.height)}, -32007}}) {
            caller.sandbox.faults().nodes = {node};
            QCOMPARE(caller.status(payment, true), "null");
            QCOMPARE(caller.errorCode("getBlock", Caller::blockAt(execution.slot)), code);
        }
        caller.url = Sandbox::archiveUrl;
        QCOMPARE(caller.status(payment, true), "finalized");
    }

    void aForkHidesWhatLandedAndShowsWhatDidNot() {
        Caller caller;
        const BlockHeight fork = caller.sandbox.tipHeight();
        const Transaction real = caller.signedPayment(m_bob);
        const Transaction lost = caller.signedPayment(m_bob, "lost");
        caller.sandbox.faults() = {.lostBroadcasts = 100, .nodes = {{.forkedAt = fork, .phantom = Phantom::Success}}};
        caller.send(lost);
        caller.growTo(caller.sandbox.execute(real)->height + 250);
        QCOMPARE(caller.status(real, true), "null");
        QCOMPARE(caller.status(lost), "processed");

        const Slot forkSlot(
            caller.result("getEpochInfo", Json::array({{{"commitment", "processed"}}}))["absoluteSlot"]);
        caller.url = Sandbox::archiveUrl;
        caller.growTo(fork + 300);
        QCOMPARE(caller.errorCode("getBlock", Caller::blockAt(forkSlot)), -32007);
    }

    void aHaltedChainAnswersAndStandsStill() {
        Caller caller({.skipPercent = 0});
        caller.sandbox.halt();
        const Json before = caller.result("getEpochInfo");
        caller.clock.advance(1h);
        QVERIFY(caller.result("getEpochInfo") == before);
        caller.sandbox.halt(false);
        caller.clock.advance(1s);
        QCOMPARE(caller.sandbox.finalizedHeight(), BlockHeight(before["blockHeight"]) + 20);
    }

    void theOutageLandsOneOfTwoAndNeverSaysWhich() {
        Caller caller;
        caller.sandbox.setFault(SandboxFault::Outage, true);
        const Transaction first = caller.signedPayment(m_bob);
        const Transaction second = caller.signedPayment(m_bob, "second");
        QCOMPARE(caller.send(first).status, 200);
        QCOMPARE(caller.post("getSignatureStatuses", {}).status, 0);
        QCOMPARE(caller.send(second).status, 200);
        QCOMPARE(caller.post("getEpochInfo", {}).status, 0);
        caller.clock.advance(1min);
        caller.sandbox.setFault(SandboxFault::Outage, false);
        QCOMPARE(caller.status(first, true), "finalized");
        QCOMPARE(caller.status(second, true), "null");
    }
};

LANDFALL_TEST(TestFaults)
#include "TestFaults.moc"
