#include "engine/core/SecondCore.h"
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
        std::latch hasReachedTheFront(1);
        std::atomic<int> timesForTheLast = 0;
        SecondCore<bool> isOdd(100, 1, [&](std::size_t i) {
            timesForTheLast += i == 99 ? 1 : 0;
            if (i == 1)
                hasReachedTheFront.count_down();
            return i % 2 == 1;
        });
        hasReachedTheFront.wait();
        QVERIFY(isOdd.at(99) && !isOdd.at(98));
        QCOMPARE(timesForTheLast.load(), 1);
    }
};

LANDFALL_TEST(TestSecondCore)
#include "TestSecondCore.moc"
