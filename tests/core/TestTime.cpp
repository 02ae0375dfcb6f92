#include "engine/core/Random.h"
#include "engine/core/Time.h"
#include "tests/support/TestMain.h"

#include <QDateTime>

using namespace landfall;

class TestTime : public QObject {
    Q_OBJECT

    static constexpr std::int64_t firstMs = -62'135'596'800'000; // The year 1.
    static constexpr std::int64_t lastMs = 253'402'300'799'999;  // The end of 9999.

private Q_SLOTS:
    void timesAreWrittenAsQtWritesThem() {
        Random random(1);
        std::vector<std::int64_t> times{firstMs, -1, 0, lastMs};
        while (times.size() < 1000)
            times.push_back(firstMs + static_cast<std::int64_t>(random.next() % (lastMs - firstMs)));
        for (const std::int64_t ms : times) {
            const QDateTime expected = QDateTime::fromMSecsSinceEpoch(ms).toUTC();
            QCOMPARE(toRfc3339(Timestamp(Duration(ms))), expected.toString(Qt::ISODateWithMs));
        }
    }

    void aYearWithoutFourDigitsIsNotWritten() {
        QCOMPARE(toRfc3339(Timestamp(Duration(firstMs - 1))), QString());
        QCOMPARE(toRfc3339(Timestamp(Duration(lastMs + 1))), QString());
    }
};

LANDFALL_TEST(TestTime)
#include "TestTime.moc"
