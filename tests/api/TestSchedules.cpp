#include "tests/api/Recurring.h"

namespace landfall::test {

class TestSchedules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void collectPaysTheDuePeriod() {
        Rig rig;
        rig.pauseScheduler();
        const Reply created = rig.send(rig.schedule("create"));
        VERIFY_GIST(created, "201");
        QCOMPARE(created.text("data.recurringPayment.status"), "pending_activation");
        const Recurring schedule(rig);
        VERIFY_GIST(rig.send(schedule.action("collect")), "409 CONFLICT");
        VERIFY_GIST(rig.send(schedule.action("activate")), "200");
        VERIFY_GIST(rig.send(schedule.action("collect")), "400 BAD_REQUEST");
        const Timestamp due = schedule.due();

        rig.leap(24h);
        const Reply collected = rig.send(schedule.action("collect"));
        QCOMPARE(collected.text("data.collectionAttempt.status"), "confirmed");
        QCOMPARE(collected.text("data.recurringPayment.nextCollectionDueAt"), toRfc3339(due + 24h));
        VERIFY_GIST(rig.send(schedule.action("collect", "again")), "400 BAD_REQUEST");
        rig.leap(24h);
        VERIFY_GIST(rig.send(schedule.action("collect")), "200 replayed");
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void collectRacingTheSchedulerPaysOnce_data() {
        QTest::addColumn<int>("schedulersTurnMs");
        for (const int turn : {-5, 0, 5, 40})
            QTest::addRow("%d", turn) << turn;
    }

    void collectRacingTheSchedulerPaysOnce() {
        QFETCH(int, schedulersTurnMs);
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        const Timestamp due = schedule.due();
        rig.restart();
        rig.clock.advance(rig.options.scheduleInterval - 50ms);
        rig.clock.shiftCalendar(24h);
        rig.clock.advance(50ms - Duration(schedulersTurnMs));
        const QString answer = rig.send(schedule.action("collect")).gist();
        QVERIFY2(answer == u"200" || answer == u"409 CONFLICT", qPrintable(answer));
        rig.clock.advance(10s);
        QCOMPARE(schedule.attempts(), "confirmed");
        QCOMPARE(schedule.due(), due + 24h);
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aLateRetryUndoesNoLaterChange() {
        Rig rig;
        rig.pauseScheduler();
        const Ask create = rig.schedule("create").with("firstCollectionAt", toRfc3339(rig.clock.calendarTime() + 1h));
        const Recurring schedule(rig, create);
        for (const Ask& step : {schedule.action("activate"), schedule.action("cancel", "A"),
                                schedule.action("cancel", "B"), schedule.action("resume", "C")})
            VERIFY_GIST(rig.send(step), "200");
        for (const Duration wait : {2h, 23h}) {
            rig.leap(wait);
            VERIFY_GIST(rig.send(schedule.action("cancel", "A")), "200 replayed");
            VERIFY_GIST(rig.send(schedule.action("cancel", "B")), "200 replayed");
            QCOMPARE(schedule.shown("status"), "active");
            QCOMPARE(Recurring(rig, create).path, schedule.path);
        }
        VERIFY_GIST(rig.send(create.under("new")), "400 BAD_REQUEST");
    }

    void aKillLeavesAllOfAChangeOrNone_data() {
        QTest::addColumn<bool>("committed");
        QTest::newRow("before the commit") << false;
        QTest::newRow("after it") << true;
    }

    void aKillLeavesAllOfAChangeOrNone() {
        QFETCH(bool, committed);
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        const auto terms = [&] { return schedule.shown("amount") + u' ' + schedule.shown("destinationAddress"); };
        const QString before = terms();
        const QString after = "2 " + toText(Rig::person(1));
        const Ask change{"PATCH", schedule.path, {{"amount", "2"}, {"counterpartyAccountId", rig.account(1)}}, "k"};
        const std::int64_t commits = rig.ledger().changeCounter();
        rig.beginUntil(change, [&] { return !committed || rig.ledger().changeCounter() != commits; });
        rig.restart();
        QCOMPARE(terms(), committed ? after : before);
        QCOMPARE(schedule.shown("status"), "active");
        VERIFY_GIST(rig.send(change), committed ? QString("200 replayed") : "200");
        QCOMPARE(terms(), after);
    }

    void aMonthlyScheduleKeepsItsDayThroughShortMonths() {
        Rig rig;
        Ask create = rig.schedule("create").with("landfall", QJsonObject{{"dayOfMonth", 31}});
        VERIFY_GIST(rig.send(create), "400 BAD_REQUEST");
        create.body.remove("periodHours");
        const Recurring schedule(rig, create);
        rig.send(schedule.action("activate"));
        for (const QString& date : QStringList{"2026-12-31", "2027-01-31", "2027-02-28", "2027-03-31"}) {
            QCOMPARE(schedule.shown("nextCollectionDueAt"), date + "T00:00:00.000Z");
            rig.leap(schedule.due() - rig.clock.calendarTime());
            rig.settle();
        }
        QCOMPARE(rig.paidTo(0), sol(4));
    }

    void afterDowntimeOnlyTheLatestPeriodIsPaid() {
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        const Timestamp due = schedule.due();
        rig.kill();
        rig.leap(73h);
        rig.restart();
        rig.clock.advance(10s);
        QCOMPARE(schedule.attempts(), "confirmed skipped skipped");
        QCOMPARE(schedule.due(), due + 72h);
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aFailedPeriodIsTriedAgainEachHalfHour() {
        Rig rig;
        const Recurring schedule(rig, rig.schedule("create").with("token", "USDC"));
        rig.send(schedule.action("activate"));
        const auto setFrozen = [&](bool frozen) {
            rig.chain.createTokenAccount(Rig::person(0), Sandbox::practiceUsdc(), {}, frozen);
        };
        rig.chain.hooks().beforeExecution = [&](const Transaction&) { setFrozen(true); };
        rig.leap(24h);
        rig.settle();
        rig.chain.hooks().beforeExecution = {};
        rig.leap(30min); // Now admission refuses it.
        setFrozen(false);
        rig.leap(29min);
        QCOMPARE(schedule.attempts(), "failed failed");
        rig.leap(1min);
        rig.settle();
        QCOMPARE(schedule.attempts(), "confirmed failed failed");
        QCOMPARE(rig.intents(), 1);
        QCOMPARE(rig.usdcOf(0), Amount(1'000'000));
    }

    void aCancelledPeriodIsNotSignedAgain() {
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.chain.hooks().fate = [](const Transaction&) { return Fate::Never; };
        rig.leap(24h);
        QCOMPARE(schedule.attempts(), "processing");
        VERIFY_GIST(rig.send({"PATCH", schedule.path, {{"amount", "2"}}, "k"}), "409 CONFLICT");
        VERIFY_GIST(rig.send(schedule.action("cancel")), "200");
        rig.chain.hooks().fate = {};
        rig.settle();
        rig.leap(48h);
        QCOMPARE(schedule.attempts(), "failed");
        QCOMPARE(rig.paidTo(0), sol(0));
    }
};

LANDFALL_TEST(TestSchedules)

} // namespace landfall::test

#include "TestSchedules.moc"
