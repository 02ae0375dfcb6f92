#include "engine/core/SecondCore.h"
#include "engine/core/SystemClock.h"
#include "tests/support/TestMain.h"

#include <latch>

using namespace landfall;

class TestSecondCore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesEachResultWithOrWithoutAThread() {
        for (const std::size_t count : {0, 1, 7, 8, 20'000}) {
            SecondCore<std::size_t> squares(count, 8, [](std::size_t i) { return i * i; });
            for (std::size_t i = 0; i < count; ++i)
                QCOMPARE(squares.at(i), i * i);
        }
    }

    void whatTheOtherThreadHasDoneIsNotDoneAgain() {
        std::latch hasReachedTheEnd(1);
        std::atomic<int> timesForTheFirst = 0;
        SecondCore<bool> isOdd(100, 1, [&](std::size_t i) {
            timesForTheFirst += i == 0 ? 1 : 0;
            if (i == 99)
                hasReachedTheEnd.count_down();
            return i % 2 == 1;
        });
        hasReachedTheEnd.wait();
        QVERIFY(!isOdd.at(0) && isOdd.at(1));
        QCOMPARE(timesForTheFirst.load(), 1);
    }

    void theCallerDoesNotWaitForAThreadThatIsHeldUp() {
        std::latch hasBegun(1);
        std::latch mayGoOn(1);
        const std::thread::id caller = std::this_thread::get_id();
        SecondCore<std::size_t> doubles(50, 1, [&](std::size_t i) {
            if (i == 0 && std::this_thread::get_id() != caller) {
                hasBegun.count_down();
                mayGoOn.wait();
            }
            return 2 * i;
        });
        hasBegun.wait();
        const std::array results{doubles.at(0), doubles.at(1), doubles.at(40), doubles.at(7)};
        mayGoOn.count_down();
        QCOMPARE(results, (std::array<std::size_t, 4>{0, 2, 80, 14}));
    }

    void aClockWorksElsewhereAndCallsBackHere() {
        SystemClock clock;
        std::thread::id worker;
        std::optional<std::thread::id> caller;
        clock.offload([&] { worker = std::this_thread::get_id(); }, [&] { caller = std::this_thread::get_id(); });
        QVERIFY(!caller);
        QTRY_VERIFY(caller);
        QVERIFY(caller == std::this_thread::get_id());
        QVERIFY(worker != std::thread::id() && worker != caller);
    }

    void aClockThatEndsCallsNothingBack() {
        bool wasCalled = false;
        SystemClock().offload([] {}, [&] { wasCalled = true; });
        QCoreApplication::processEvents();
        QVERIFY(!wasCalled);
    }
};

LANDFALL_TEST(TestSecondCore)
#include "TestSecondCore.moc"
