#include "tests/engine/Office.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace landfall;
using namespace landfall::test;

class TestSending : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paysEveryoneOnceThroughFaults_data() {
        QTest::addColumn<EndpointFaults>("faults");
        QTest::newRow("none") << EndpointFaults{};
        QTest::newRow("lost broadcasts") << EndpointFaults{.lostBroadcasts = 80};
        QTest::newRow("lost replies") << EndpointFaults{.lostReplies = 30};
        QTest::newRow("late and doubled") << EndpointFaults{.lateRequests = 20, .doubledRequests = 50};
        QTest::newRow("false rejections") << EndpointFaults{.falseRejections = 100};
        QTest::newRow("throttled") << EndpointFaults{.callsPerSecond = 3};
        QTest::newRow("a lagging node") << EndpointFaults{.nodes = {{}, {.lagBlocks = 200}}};
    }

    void paysEveryoneOnceThroughFaults() {
        QFETCH(EndpointFaults, faults);
        Office office;
        office.clock.advance(20s);
        const Plan plan = office.plan(Office::rows(1, 150));
        office.sandbox.faults() = faults;
        const SendResult result = office.pay(plan);
        QVERIFY(office.eachHolds(1, 150));
        QCOMPARE(office.count(IntentState::Paid), 150);
        QCOMPARE(result.obstacles, Reasons());
        QCOMPARE(office.ledger().audits.last()->intents, 150);
        QCOMPARE(office.ledger().runs.totals().fees + office.sandbox.balance(office.payer.address()),
                 Total(Lamports(9850 * oneSol.value)));
    }

    void bytesAreDurableBeforeTheyLeave() {
        Office office;
        int found = 0;
        office.sandbox.hooks().onSigned = [&](const Transaction& transaction) {
            const auto reader = Ledger::open(office.folder.filePath("ledger"), office.clock, Access::Read);
            found += reader->transactions.find(transaction.signatures.front()) ? 1 : -1000;
        };
        office.pay(Office::rows(1, 150));
        QCOMPARE(found, 3);
    }

    void ofManyThatWaitToBecomeFinalOnlyTheOldestArePolled() {
        Office office;
        const RunId run =
            office.store(office.plan("recipient,amount,memo\n" + Office::rows(1, 200, "1,travels alone")));
        const Task<SendResult> sending = office.engine->send({run});
        int executed = 0;
        office.sandbox.hooks().beforeExecution = [&](const Transaction&) { ++executed; };
        office.waitFor([&] { return executed == 200; });
        office.sandbox.halt();
        office.clock.advance(1s);
        std::set<qsizetype> sizes;
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply&) {
            if (call.method == "getSignatureStatuses")
                sizes.insert(QJsonDocument::fromJson(call.body.c_str())["params"][0].toArray().size());
        };
        office.clock.advance(2s);
        QCOMPARE(sizes, std::set<qsizetype>{128});

        office.sandbox.halt(false);
        office.waitFor([&] { return sending.done(); });
        QCOMPARE(office.count(IntentState::Paid), 200);
        QVERIFY(office.eachHolds(1, 200));
    }

    void equalRowsAreSeparatePayments() {
        Office office;
        office.pay(Office::rows(1, 1).repeated(200));
        QVERIFY(office.eachHolds(1, 1, Lamports(200 * oneSol.value)));
    }

    void recoveryResendsTheSameBytesBeforeSigningMore() {
        Office office({.maxInFlight = 1});
        office.store(office.plan(Office::rows(1, 100)));
        office.sandbox.faults().lostBroadcasts = 100;
        office.crashWhen([&] { return !office.posts.empty(); });
        office.clock.advance(1s);
        office.settings = {.urls = {Sandbox::archiveUrl}};
        office.restart();
        office.resume();
        const auto records = office.transactions();
        QCOMPARE(records.size(), 2U);
        QVERIFY(office.posts.at(records[0].signature) > 1);
        QVERIFY(records[1].signedAt >= records[0].settledAt);
        QVERIFY(office.eachHolds(1, 100));
    }

    void aDeadEndpointIsPassedOver() {
        Office office({.urls = {Sandbox::url, Sandbox::archiveUrl}});
        office.sandbox.faults().outage = Outage::Refused;
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
    }

    void theCulpritFailsAndItsNeighboursArePaid() {
        Office office;
        office.sandbox.setBalance(Office::person(2), oneSol);
        const Plan plan = office.plan(Office::rows(1, 1) + Office::rows(2, 2, "0.000000001") + Office::rows(3, 3));
        office.sandbox.setBalance(Office::person(2), {});
        office.pay(plan);
        QCOMPARE(office.intent(2).state, IntentState::Failed);
        VERIFY_CONTAINS(office.intent(2).error, "rent minimum");
        QVERIFY(office.eachHolds(1, 1) && office.eachHolds(3, 3));

        office.sandbox.setBalance(Office::person(2), oneSol);
        office.retry(office.intent(2).run);
        office.resume();
        QCOMPARE(office.transactions().back().reason, BuildReason::Retry);
        QVERIFY(office.eachHolds(2, 2, oneSol + 1));
    }

    void anEmptyPayerPausesTheRun() {
        Office office;
        const Plan plan = office.plan(Office::rows(1, 10));
        office.sandbox.hooks().beforeExecution = [&](const Transaction&) {
            office.sandbox.setBalance(office.payer.address(), oneSol);
        };
        VERIFY_CONTAINS(toText(asLines(office.pay(plan).obstacles)), "too little SOL");
        QCOMPARE(office.count(IntentState::Pending), 10);
        QCOMPARE(office.transactions().size(), 1U);
        QCOMPARE(office.ledger().runs.totals().failedFees, Total(office.transactions().front().fee));

        office.sandbox.hooks().beforeExecution = {};
        office.resume();
        QCOMPARE(office.transactions().size(), 1U);
        office.sandbox.setBalance(office.payer.address(), Lamports(11 * oneSol.value));
        office.resume();
        QVERIFY(office.eachHolds(1, 10));
    }

    void fiveExpiriesPauseTheRunAndFeesKeepUnderTheCeiling() {
        Office office({.maxFee = Lamports(5100)});
        office.sandbox.faults().lostBroadcasts = 100;
        VERIFY_CONTAINS(toText(asLines(office.pay(Office::rows(1, 1)).obstacles)), "expired five times");
        QCOMPARE(office.transactions().size(), 5U);
        QCOMPARE(office.transactions().back().fee, Lamports(5100));
    }

    void oneResendIsOneResend() {
        Office office({.maxResends = 1});
        office.sandbox.hooks().fate = [&](const Transaction&) {
            return office.posts.size() == 1 ? Fate::Never : Fate::Soon;
        };
        office.pay(Office::rows(1, 1));
        QCOMPARE(office.posts.at(office.transactions().front().signature), 2);
    }

    void nothingIsSignedOrResentAfterAPaymentsDeadline() {
        Office office;
        const Timestamp deadline = office.clock.calendarTime() + 2s;
        Timestamp lastPost;
        office.sandbox.hooks().onSigned = [&](const Transaction&) { lastPost = office.clock.calendarTime(); };
        office.sandbox.faults().lostBroadcasts = 100;
        office.pay(office.plan(Office::rows(1, 2), {}, {.notAfter = deadline}));
        QCOMPARE(office.count(IntentState::Failed), 2);
        QCOMPARE(office.transactions().size(), 1U);
        QCOMPARE(office.transactions().front().settlement->outcome, Outcome::Expired);
        QVERIFY(lastPost <= deadline);
    }

    void aGatewayThatRefusesV1GetsLegacy() {
        Office office;
        office.sandbox.hooks().onCall = [](const SandboxCall& call, HttpReply& reply) {
            if (call.method == "simulateTransaction" && call.body.size() > 2000)
                reply.body = R"({"jsonrpc":"2.0","id":1,"error":{"code":-32602,"message":"too large"}})";
        };
        office.pay(Office::rows(1, 57));
        QVERIFY(office.eachHolds(1, 57));
        QCOMPARE(office.transactions().size(), 3U);
        VERIFY_CONTAINS(office.warnings.join(u' '), "legacy");
    }

    void aTrialPaysTheFirstRowsAndPauses() {
        Office office;
        const RunId run = office.store(office.plan(Office::rows(1, 10)));
        for (int times = 0; times < 2; ++times) {
            QCOMPARE(office.clock.run(office.engine->send({run, 3})).obstacles.size(), 1U);
            QVERIFY(office.eachHolds(1, 3) && office.eachHolds(4, 10, {}));
        }
        office.resume();
        QVERIFY(office.eachHolds(1, 10));
    }

    void aPauseSettlesWhatIsInFlight() {
        Office office({.maxInFlight = 1});
        Task<SendResult> sending = office.engine->send({office.store(office.plan(Office::rows(1, 150)))});
        office.waitFor([&] { return !office.posts.empty(); });
        office.engine->stop();
        office.clock.run(std::move(sending));
        QCOMPARE(office.count(IntentState::InFlight), 0);
        QCOMPARE(office.count(IntentState::Paid), office.transactions().front().intentCount);
    }

    void aTightSendLimitLetsNoSignedTransactionAge() {
        Office office({.version = MessageVersion::Legacy});
        office.sandbox.faults().sendsPerSecond = 1;
        office.pay(Office::rows(1, 19 * 30));
        QVERIFY(office.eachHolds(1, 19 * 30));
        QCOMPARE(office.transactions().size(), 30U); // They take four lifetimes of a blockhash, and none expired.
    }

    void aUrlsSecretStaysOutOfTheLedger() {
        Office office({.urls = {"sandbox://node/?api-key=hunter2secret"}});
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply& reply) {
            if (call.method == "sendTransaction")
                reply = {500, R"({"error":"bad key hunter2secret"})"};
        };
        office.pay(Office::rows(1, 1));
        const Attempt attempt = office.ledger().transactions.attemptsOf(TransactionId(1)).front();
        QCOMPARE(attempt.endpoint, "sandbox://node");
        VERIFY_CONTAINS(attempt.result, "bad key");
        QVERIFY(!toText(attempt.result).contains("hunter2"));
    }

    void onlyTheLastTransactionsOfARunGoTwiceUnasked() {
        for (const std::optional<int> maxResends : {std::optional<int>(), std::optional(5)}) {
            Office office;
            office.settings.maxResends = maxResends;
            office.restart();
            office.pay(Office::rows(1, 1).repeated(1500));
            const auto records = office.transactions();
            QVERIFY(records.size() >= 20);
            const std::size_t hurried = maxResends ? 0 : records.size() / 10;
            for (std::size_t i = 0; i < records.size(); ++i)
                QCOMPARE(office.posts.at(records[i].signature), i + hurried < records.size() ? 1 : 2);
            QVERIFY(office.eachHolds(1, 1, Lamports(1500 * oneSol.value)));
        }
    }

    void nothingNewIsSignedWhileAProofUsesUpTheRate() {
        Office office;
        office.sandbox.setFault(SandboxFault::Throttle, true);
        std::optional<Signature> first;
        office.sandbox.hooks().fate = [&](const Transaction& transaction) {
            first = first.value_or(transaction.signatures.front());
            return first == transaction.signatures.front() ? Fate::Never : Fate::Soon;
        };
        office.pay(Office::rows(1, 1).repeated(3000));
        QVERIFY(office.eachHolds(1, 1, Lamports(3000 * oneSol.value)));

        const auto records = office.transactions();
        const TransactionRecord& lost = records.front();
        QCOMPARE(lost.settlement.value().outcome, Outcome::Expired);
        const Timestamp overdueAt = lost.signedAt + 8s;
        const auto countSigned = [&](Timestamp from, Timestamp to) {
            return std::ranges::count_if(records,
                                         [&](const auto& each) { return each.signedAt > from && each.signedAt < to; });
        };
        QCOMPARE(countSigned(overdueAt, lost.settledAt.value()), 0);
        QVERIFY(countSigned(lost.settledAt.value(), Timestamp::max()) > 10);
    }
};

LANDFALL_TEST(TestSending)
#include "TestSending.moc"
