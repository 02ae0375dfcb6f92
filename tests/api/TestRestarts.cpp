#include "tests/api/Rig.h"

namespace landfall::test {

class TestRestarts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledServerPaysOnce_data() {
        QTest::addColumn<QString>("moment");
        for (const char* moment : {"read", "committed", "signed", "broadcast", "landed", "answered"})
            QTest::newRow(moment) << QString::fromLatin1(moment);
    }

    void aKilledServerPaysOnce() {
        QFETCH(QString, moment);
        Rig rig;
        const auto count = [&](IntentState state) { return rig.ledger().runs.totals().count(state); };
        const std::map<QString, Rig::Condition> moments{
            {"read", [] { return true; }},
            {"committed", [&] { return count(IntentState::Pending) > 0; }},
            {"signed", [&] { return count(IntentState::InFlight) > 0; }},
            {"broadcast", [&] { return rig.paidTo(0) > sol(0); }},
            {"landed", [&] { return count(IntentState::Paid) > 0; }},
            {"answered", [&] { return rig.server().api().openRequests() == 0; }}};
        rig.beginUntil(rig.transfer("k"), moments.at(moment));
        rig.restart();
        const Reply reply = rig.retry([&] { return rig.send(rig.transfer("k")); });
        VERIFY_GIST(reply, moment == u"read" ? QString("200") : "200 replayed");
        QCOMPARE(rig.send(rig.transfer("k")).body, reply.body);
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void paymentsAreAcceptedDuringARecovery() {
        Rig rig;
        rig.chain.hooks().fate = [](const Transaction&) { return Fate::Never; };
        rig.beginUntil(rig.transfer("lost"),
                       [&] { return rig.ledger().runs.totals().count(IntentState::InFlight) > 0; });
        rig.restart();
        rig.runUntil([&] { return rig.engine().status().activity == Activity::Recovering; });
        const Reply accepted = rig.send(rig.transfer("k", 1).withHeader("Prefer", "respond-async"));
        QCOMPARE(accepted.text("data.transfer.status"), "pending");
        VERIFY_GIST(rig.get("/readyz"), "200");
        rig.chain.hooks().fate = {};
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
        QCOMPARE(rig.paidTo(1), sol(1));
    }

    void stoppingSettlesAndAnswersWhatIsOpen() {
        Rig rig;
        const auto open = rig.beginUntil(rig.transfer("open"), [&] { return rig.paidTo(0) > sol(0); });
        rig.server().api().stop();
        const auto late = rig.begin(rig.transfer("late", 1));
        Rig::deliverUntil([&] { return late->isReady(); });
        VERIFY_GIST(rig.await(*late), "503 SERVICE_UNAVAILABLE");
        rig.runUntil([&] { return rig.hasStopped(); });
        QCOMPARE(rig.await(*open).text("data.transfer.status"), "finalized");
        QCOMPARE(rig.ledger().runs.totals().count(IntentState::Paid), 1);
        QCOMPARE(rig.intents(), 1);
        QCOMPARE(rig.ledger().audits.last().value().trigger, AuditTrigger::Api);
    }

    void whatWasUnsignedAtTheStopIsPaidAtTheStart() {
        Rig rig;
        const auto open = rig.beginUntil(rig.transfer("k"), [&] { return rig.intents() > 0; });
        rig.server().api().stop();
        rig.runUntil([&] { return rig.hasStopped(); });
        QCOMPARE(rig.await(*open).text("data.transfer.status"), "pending");
        rig.restart();
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aPaymentOutlastsAnEndpointThatIsDownAtTheStart() {
        Rig rig;
        rig.beginUntil(rig.transfer("k"), [&] { return rig.intents() > 0; });
        rig.chain.faults().outage = Outage::Refused;
        rig.restart();
        rig.clock.advance(2min);
        rig.chain.faults().outage = Outage::None;
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }
};

LANDFALL_TEST(TestRestarts)

} // namespace landfall::test

#include "TestRestarts.moc"
