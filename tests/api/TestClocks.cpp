#include "tests/api/Recurring.h"

namespace landfall::test {

class TestClocks : public QObject {
    Q_OBJECT

    static constexpr Duration year = 365 * 24h;

    static void addWitnesses() {
        QTest::addColumn<bool>("chainTellsTime");
        QTest::addColumn<bool>("fromTheStart");
        QTest::newRow("while it runs") << true << false;
        QTest::newRow("from the start") << true << true;
        QTest::newRow("while it runs, with no time from the chain") << false << false;
        QTest::newRow("from the start, with no time from the chain") << false << true;
    }

private Q_SLOTS:
    void aCalendarThatIsAheadNeitherPaysNorSilences_data() { addWitnesses(); }

    void aCalendarThatIsAheadNeitherPaysNorSilences() {
        QFETCH(bool, chainTellsTime);
        QFETCH(bool, fromTheStart);
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        const Timestamp due = schedule.due();
        rig.chainClock.tellsTime = chainTellsTime;
        rig.setCalendarError(year);
        if (fromTheStart)
            rig.restart();
        rig.clock.advance(20s);
        QVERIFY(rig.send(schedule.action("collect")).status >= 400);
        QCOMPARE(schedule.due(), due);
        rig.setCalendarError(0s);
        rig.clock.advance(20s);
        QCOMPARE(rig.intents(), 0);

        rig.leap(24h);
        rig.clock.advance(90s);
        QCOMPARE(schedule.attempts(), "confirmed");
        QCOMPARE(schedule.due(), due + 24h);
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aDueTimeIsNotCountedFromAWrongCalendar_data() {
        QTest::addColumn<int>("years");
        QTest::addColumn<bool>("fromTheStart");
        for (const int years : {-1, 1}) {
            QTest::addRow("%d while it runs", years) << years << false;
            QTest::addRow("%d from the start", years) << years << true;
        }
    }

    void aDueTimeIsNotCountedFromAWrongCalendar() {
        QFETCH(int, years);
        QFETCH(bool, fromTheStart);
        Rig rig;
        const Recurring schedule(rig);
        const Timestamp expected = rig.clock.calendarTime() + 24h;
        rig.setCalendarError(years * year);
        if (fromTheStart)
            rig.restart();
        VERIFY_GIST(rig.send(schedule.action("activate")), "200");
        rig.setCalendarError(0s);
        rig.clock.advance(20s);
        QVERIFY(std::chrono::abs(schedule.due() - expected) < 5s);
        QCOMPARE(rig.intents(), 0);
    }

    void aChainThatIsAheadPaysNothingEarly() {
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.chainClock.calendarError = -year;
        rig.restart();
        rig.clock.advance(2min);
        QCOMPARE(schedule.attempts(), "");
    }
};

LANDFALL_TEST(TestClocks)

} // namespace landfall::test

#include "TestClocks.moc"
