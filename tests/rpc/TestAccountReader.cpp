#include "engine/rpc/AccountReader.h"
#include "tests/sandbox/Stage.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

namespace {

constexpr Duration roundTrip = 200ms;

/// Callers who each want one account from a distant endpoint.
struct Readers : Stage {
    explicit Readers(std::optional<int> rate = {}) : Stage({.latency = roundTrip}) {
        rpc.add({Sandbox::url, rate});
        clock.run(reader.read({addressOf(1)}, 5s)); // The first call also checks the cluster.
        sandbox.hooks().onCall = [this](const SandboxCall&, HttpReply&) { ++calls; };
    }

    void ask(int first, int last) {
        for (int number = first; number <= last; ++number)
            reads.push_back(reader.read({addressOf(static_cast<std::uint8_t>(number))}, 5s));
    }

    void wait(Duration time) { clock.run(clock.sleep(time)); }

    [[nodiscard]] std::ptrdiff_t answered() const { return std::ranges::count_if(reads, &Task<Accounts>::done); }

    Random random{1};
    RpcClient rpc{clock, sandbox, random, BackoffShape::FullJitter};
    ChainPosition position{clock, rpc};
    AccountReader reader{clock, rpc, position};
    std::vector<Task<Accounts>> reads;
    int calls = 0;
};

} // namespace

class TestAccountReader : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsThatComeTogetherShareACallAndGetTheirOwnAccounts() {
        Readers readers;
        for (std::uint8_t number = 1; number <= 40; ++number)
            readers.sandbox.setBalance(addressOf(number), Lamports(oneSol.value + number));
        readers.ask(1, 40);
        readers.wait(2 * roundTrip);
        QCOMPARE(readers.calls, 1);
        for (std::size_t i = 0; i < readers.reads.size(); ++i)
            QCOMPARE(readers.reads[i].result().at(0).value().lamports, Lamports(oneSol.value + i + 1));
    }

    void noReadGetsAnAnswerFromBeforeItWasAsked() {
        Readers readers;
        readers.ask(1, 1);
        while (readers.calls == 0)
            readers.wait(1ms);
        QCOMPARE(readers.answered(), 0);
        readers.sandbox.setBalance(addressOf(1), oneSol);
        readers.ask(1, 1);
        readers.wait(3 * roundTrip);
        QVERIFY(!readers.reads[0].result().at(0));
        QCOMPARE(readers.reads[1].result().at(0).value().lamports, oneSol);
    }

    void whetherLaterReadsWaitForTheCallBefore_data() {
        QTest::addColumn<int>("later");
        QTest::addColumn<bool>("hasRateLimit");
        QTest::addColumn<bool>("waits");
        QTest::newRow("a few") << 15 << false << true;
        QTest::newRow("many") << 16 << false << false;
        QTest::newRow("many, under a rate limit") << 16 << true << true;
    }

    void whetherLaterReadsWaitForTheCallBefore() {
        QFETCH(int, later);
        QFETCH(bool, hasRateLimit);
        QFETCH(bool, waits);
        Readers readers(hasRateLimit ? std::optional(40) : std::nullopt);
        readers.ask(100, 100);
        readers.wait(10ms);
        readers.ask(1, later);
        readers.wait(roundTrip * 3 / 2);
        QCOMPARE(readers.answered(), waits ? 1 : 1 + later);
        readers.wait(roundTrip);
        QCOMPARE(readers.answered(), 1 + later);
    }
};

LANDFALL_TEST(TestAccountReader)
#include "TestAccountReader.moc"
