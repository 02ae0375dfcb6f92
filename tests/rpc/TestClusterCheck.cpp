#include "engine/core/SimulatedClock.h"
#include "engine/rpc/RpcClient.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/support/TestMain.h"

using namespace landfall;

/// What stands behind a URL can change.
class TestClusterCheck : public QObject {
    Q_OBJECT

    struct Switch final : Transport {
        SimulatedClock clock;
        Random random{1};
        Sandbox ours{clock, {.seed = 1}};
        Sandbox other{clock, {.seed = 2}};
        Sandbox* behind = &ours;
        RpcClient rpc{clock, *this, random, BackoffShape::FullJitter};

        Switch() {
            rpc.add({Sandbox::url});
            rpc.bindTo(ours.genesis());
        }

        void post(const QString& url, std::string body, Duration timeout,
                  std::function<void(HttpReply)> done) override {
            behind->post(url, std::move(body), timeout, std::move(done));
        }

        Answer<Lifetime> blockhash() { return clock.run(rpc.ask(calls::latestBlockhash({}), {}, {})); }
    };

    enum class Sign { Outage, Leap, Age };

    static void give(Sign sign, Switch& url) {
        if (sign == Sign::Outage) {
            url.behind->faults().outage = Outage::Reset;
            QVERIFY(!url.blockhash().value);
            url.behind->faults().outage = Outage::None;
        } else if (sign == Sign::Leap) {
            url.behind->advance(1100);
        } else {
            url.ours.halt();
            url.other.halt();
            url.clock.advance(55s);
        }
    }

private Q_SLOTS:
    void anotherClustersReplyIsNeverHandedOn_data() {
        QTest::addColumn<Sign>("sign");
        QTest::newRow("after an outage") << Sign::Outage;
        QTest::newRow("the reply whose slot leaps") << Sign::Leap;
        QTest::newRow("within a minute") << Sign::Age;
    }

    void anotherClustersReplyIsNeverHandedOn() {
        QFETCH(Sign, sign);
        Switch url;
        QVERIFY(url.blockhash().value);
        url.behind = &url.other;
        give(sign, url);
        const Answer<Lifetime> answer = url.blockhash();
        QVERIFY(!answer.value);
        VERIFY_CONTAINS(answer.complaint(), "another cluster");
        QVERIFY_THROWS_EXCEPTION(Refusal, url.clock.run(url.rpc.connect(1s)));

        url.behind = &url.ours;
        url.clock.advance(2min);
        QCOMPARE(url.clock.run(url.rpc.connect(1s)), url.ours.genesis());
        QVERIFY(url.blockhash().value);
    }

    void theSameClusterCarriesOn_data() { anotherClustersReplyIsNeverHandedOn_data(); }

    void theSameClusterCarriesOn() {
        QFETCH(Sign, sign);
        Switch url;
        QVERIFY(url.blockhash().value);
        give(sign, url);
        QVERIFY(url.blockhash().value);
    }
};

LANDFALL_TEST(TestClusterCheck)
#include "TestClusterCheck.moc"
