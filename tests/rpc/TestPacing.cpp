#include "engine/core/SimulatedClock.h"
#include "engine/rpc/RpcClient.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/support/TestMain.h"

using namespace landfall;

class TestPacing : public QObject {
    Q_OBJECT

    struct Tally {
        Duration elapsed{};
        int throttled = 0;
    };

    static Task<> call(RpcClient& rpc) {
        const Task<Tip> task = rpc.get(calls::finalizedTip(), 10s);
        co_await task;
    }

    static Task<> pollForEver(RpcClient& rpc) {
        for (;;) {
            const Task<Answer<Tip>> task = rpc.once(calls::finalizedTip(), {Priority::Settle});
            co_await task;
        }
    }

    /// Simulated time for 1,000 calls to an endpoint that allows 20 a second.
    static Tally callMany(std::optional<int> toldRate) {
        SimulatedClock clock;
        Random random(1);
        Sandbox sandbox(clock);
        Tally tally;
        sandbox.faults().callsPerSecond = 20;
        sandbox.hooks().onCall = [&](const SandboxCall&, HttpReply& reply) { tally.throttled += reply.status == 429; };
        RpcClient rpc(clock, sandbox, random, BackoffShape::FullJitter);
        rpc.add({Sandbox::url, toldRate});
        clock.run(forEachConcurrently(1000, 8, [&](std::size_t) { return call(rpc); }));
        tally.elapsed = clock.now().time_since_epoch();
        return tally;
    }

private Q_SLOTS:
    void aToldRateIsUsedAndNeverPassed() {
        const Tally tally = callMany(20);
        QCOMPARE(tally.throttled, 0);
        QVERIFY(tally.elapsed < 51s);
    }

    void anUnannouncedRateIsFound() {
        const Tally tally = callMany(std::nullopt);
        QVERIFY2(tally.throttled < 30 && tally.elapsed < 62s,
                 qPrintable(fill("%1 in %2", tally.throttled, toText(tally.elapsed))));
    }

    void pollsThatUseUpTheRateStarveNoOtherCall() {
        SimulatedClock clock;
        Random random(1);
        Sandbox sandbox(clock);
        RpcClient rpc(clock, sandbox, random, BackoffShape::FullJitter);
        rpc.add({Sandbox::url, 1});
        const Task<> polling = pollForEver(rpc);
        clock.run(clock.sleep(2s));
        clock.run(call(rpc), 1min);
        QVERIFY(clock.now() < Instant(15s));
    }

    void retryAfterPausesEveryCall() {
        Endpoint endpoint({"https://rpc.example"});
        endpoint.begin(Instant(1s), CallKind::Read);
        endpoint.end(Instant(1s), Instant(2s), CallKind::Read,
                     RpcFailure{ErrorClass::Throttle, Trouble::Call, {}, 30s});
        QCOMPARE(endpoint.readyAt(Instant(3s), CallKind::Read), Instant(32s));
        QCOMPARE(endpoint.readyAt(Instant(3s), CallKind::Send), Instant(32s));
    }

    void backoffKeepsWithinItsShape() {
        Random random(3);
        Backoff full(BackoffShape::FullJitter);
        Backoff decorrelated(BackoffShape::Decorrelated);
        Duration previous = 100ms;
        Duration longest{};
        for (int i = 0; i < 200; ++i) {
            const Duration wait = full.next(random, 100ms, 5s);
            QVERIFY(wait <= std::min<Duration>(5s, 100ms * (1 << std::min(i, 10))));
            longest = std::max(longest, wait);
            const Duration next = decorrelated.next(random, 100ms, 5s);
            QVERIFY(next >= 100ms && next <= std::min<Duration>(5s, 3 * previous));
            previous = next;
        }
        QVERIFY(longest > 4s);
    }

    void aWaitThatWouldEndAfterTheDeadlineIsNotTaken() {
        Random random(3);
        QCOMPARE(Backoff(BackoffShape::Decorrelated).nextWithin(101ms, random, 100ms, 100ms), 100ms);
        QVERIFY(!Backoff(BackoffShape::Decorrelated).nextWithin(100ms, random, 100ms, 100ms));
    }
};

LANDFALL_TEST(TestPacing)
#include "TestPacing.moc"
