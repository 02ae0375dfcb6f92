#include "engine/core/SimulatedClock.h"
#include "tests/support/TestMain.h"

using namespace landfall;

namespace {

Task<int> valueAfter(Clock& clock, Duration delay, int value, int* finished = nullptr) {
    co_await clock.sleep(delay);
    if (finished)
        ++*finished;
    if (value < 0)
        throw Refusal("negative");
    co_return value;
}

Task<> discard(Task<int> task) {
    co_await task;
}

} // namespace

class TestTask : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesItsValueOrItsException() {
        SimulatedClock clock;
        QCOMPARE(clock.run(valueAfter(clock, 5s, 7)), 7);
        QCOMPARE(clock.now(), Instant(5s));
        QVERIFY_THROWS_EXCEPTION(Refusal, clock.run(valueAfter(clock, 1s, -1)));
    }

    void destroyingATaskCancelsIt() {
        SimulatedClock clock;
        int finished = 0;
        { const Task<> task = discard(valueAfter(clock, 1s, 1, &finished)); }
        clock.advance(2s);
        QCOMPARE(finished, 0);
    }

    void aGroupKeepsTheFirstFailure() {
        SimulatedClock clock;
        TaskGroup group;
        group.add(discard(valueAfter(clock, 1s, -1)));
        group.add(discard(valueAfter(clock, 3s, 1)));
        clock.advance(2s);
        QVERIFY(!group.idle());
        QVERIFY_THROWS_EXCEPTION(Refusal, group.rethrow());
        clock.advance(2s);
        QVERIFY(group.idle());
    }

    void concurrencyIsBounded() {
        SimulatedClock clock;
        clock.run(forEachConcurrently(10, 4, [&](std::size_t) { return clock.sleep(1s); }));
        QCOMPARE(clock.now(), Instant(3s));
    }

    void aRingIsNotLost() {
        SimulatedClock clock;
        Signal bell(clock);
        bell.notify();
        clock.run(bell.wait(1h));
        clock.after(2s, [&] { bell.notify(); });
        clock.run(bell.wait(1h));
        QCOMPARE(clock.now(), Instant(2s));
    }
};

LANDFALL_TEST(TestTask)
#include "TestTask.moc"
