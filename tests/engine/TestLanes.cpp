#include "tests/engine/Office.h"

#include <filesystem>

using namespace landfall;
using namespace landfall::test;

namespace {

/// A key that answers after a while, and perhaps with another key's signatures.
class DistantSigner final : public Signer {
public:
    DistantSigner(Clock& clock, std::uint8_t claimed, std::uint8_t real, Duration delay)
        : m_clock(clock), m_address(Keypair(addressOf(claimed).bytes).address()), m_key(addressOf(real).bytes),
          m_delay(delay) {}

    [[nodiscard]] Address address() const override { return m_address; }
    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override {
        largestBatch = std::max(largestBatch, static_cast<int>(messages.size()));
        co_await m_clock.sleep(m_delay);
        co_return m_key.signEach(messages).result();
    }

    mutable int largestBatch = 0;

private:
    Clock& m_clock;
    Address m_address;
    Keypair m_key;
    Duration m_delay;
};

} // namespace

/// Several processes, runs and accounts on one ledger.
class TestLanes : public QObject {
    Q_OBJECT

    /// The office's engine goes on as a second process, with no key. Gives the first.
    static std::unique_ptr<Engine> startSecondProcess(Office& office) {
        office.clock.run(office.engine->createLedger());
        std::unique_ptr<Engine> first = std::move(office.engine);
        office.restart();
        office.engine->parts().signers.clear();
        return first;
    }

    static QString obstaclesOf(const SendResult& result) { return toText(asLines(result.obstacles)); }

private Q_SLOTS:
    void aServerSendsWhatAProcessWithoutAKeyStores() {
        Office office;
        const auto server = startSecondProcess(office);
        const auto lock = LedgerLock::forServer(office.ledger().path());
        const Task<SendResult> serving = server->send({.goal = SendGoal::Serve});
        const RunId run = office.store(office.plan(Office::rows(1, 50)));
        office.clock.advance(10s);
        QVERIFY(office.posts.empty()); // Storing is not yet asking.

        VERIFY_CONTAINS(obstaclesOf(office.clock.run(office.engine->send({run, 3}))), "trial");
        QVERIFY(office.eachHolds(1, 3) && office.eachHolds(4, 50, {}));
        QCOMPARE(obstaclesOf(office.resume()), "");
        QVERIFY(office.eachHolds(1, 50));
        QVERIFY(!serving.done());
    }

    void withNoSenderAtAllItSaysWhichKeyIsNeeded() {
        Office office;
        startSecondProcess(office);
        VERIFY_CONTAINS(obstaclesOf(office.pay(Office::rows(1, 2))), "needs the key");
    }

    void aFollowerTakesOverFromASenderThatDies() {
        Office office({.maxInFlight = 1});
        const RunId run = office.store(office.plan(Office::rows(1, 100)));
        std::unique_ptr<Engine> first = std::move(office.engine);
        office.restart();
        std::optional<Task<SendResult>> sending = first->send({run});
        office.waitFor([&] { return !office.posts.empty(); });
        const Task<SendResult> following = office.engine->send({run});
        office.waitFor([&] { return office.posts.size() == 2; });
        sending.reset();
        first.reset();
        office.waitFor([&] { return following.done(); });
        QCOMPARE(obstaclesOf(following.result()), "");
        QVERIFY(office.eachHolds(1, 100));
    }

    void aCommandLeavesAloneWhatAKilledOneLeftPending() {
        Office office({.maxInFlight = 1});
        office.store(office.plan(Office::rows(1, 100), {.run = "january"}));
        office.crashWhen([&] { return !office.posts.empty(); });
        office.pay(Office::rows(101, 102), {.run = "february"});
        QVERIFY(office.eachHolds(101, 102) && office.eachHolds(100, 100, {}));
    }

    void pausingOneRunStopsNoOther() {
        Office office({.maxInFlight = 1});
        const RunId paused = office.store(office.plan(Office::rows(1, 200), {.run = "paused"}));
        const RunId other = office.store(office.plan(Office::rows(201, 400), {.run = "other"}));
        const Task<SendResult> serving = office.engine->send({.goal = SendGoal::Serve});
        const Task<SendResult> first = office.engine->send({paused});
        const Task<SendResult> second = office.engine->send({other});
        office.waitFor([&] { return !office.posts.empty(); });
        QVERIFY(office.engine->pause(paused, {"ana", "checking"}));
        office.waitFor([&] { return first.done() && second.done(); });
        office.clock.advance(2min); // A server lifts the engine's pauses, and never a person's.

        VERIFY_CONTAINS(obstaclesOf(first.result()), "checking");
        QCOMPARE(office.ledger().runs.get(paused).pausedBy, "ana");
        QVERIFY(office.eachHolds(201, 400) && office.eachHolds(200, 200, {}));
        QVERIFY(!serving.done());
    }

    void aSlowSignerHoldsUpOnlyItsAccountAndItsLateSignaturesAreDropped() {
        Office office;
        const auto slow = std::make_shared<DistantSigner>(office.clock, 2, 2, 10min);
        office.sandbox.setBalance(slow->address(), Lamports(10 * oneSol.value));
        office.engine->addSigner(slow);
        const RunId waiting = office.store(office.plan(Office::rows(1, 1), {.payer = slow->address(), .run = "slow"}));
        const Task<SendResult> sending = office.engine->send({waiting});
        const Instant start = office.clock.now();
        office.pay(Office::rows(2, 3));
        QVERIFY(office.eachHolds(2, 3) && office.clock.now() - start < 1min);

        office.waitFor([&] { return sending.done(); });
        VERIFY_CONTAINS(obstaclesOf(sending.result()), "too late");
        QCOMPARE(office.transactions().size(), 1U);
    }

    void onlyAQuickSignerIsGivenLargerBatches_data() {
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<int>("limit");
        QTest::newRow("quick") << 100 << 128;
        QTest::newRow("slow") << 300 << 32;
    }

    void onlyAQuickSignerIsGivenLargerBatches() {
        QFETCH(int, milliseconds);
        QFETCH(int, limit);
        Office office;
        const auto signer = std::make_shared<DistantSigner>(office.clock, 1, 1, Duration(milliseconds));
        office.engine->addSigner(signer);
        // A row with a memo travels alone.
        constexpr int people = 600;
        office.pay("recipient,amount,memo\n" + Office::rows(1, people, "0.01,thanks"));
        QVERIFY(office.eachHolds(1, people, Lamports(10'000'000)));
        // What still waits to be sent counts against the limit, and may be up to half of it.
        QCOMPARE_GT(signer->largestBatch, limit / 2);
        QCOMPARE_LE(signer->largestBatch, limit);
    }

    void aPauseDuringTheWaitForASignerIsHeeded() {
        Office office;
        office.engine->addSigner(std::make_shared<DistantSigner>(office.clock, 1, 1, 3s));
        const RunId run = office.store(office.plan(Office::rows(1, 1)));
        const Task<SendResult> sending = office.engine->send({run});
        office.clock.advance(2s);
        office.engine->pause(run, {"ana"});
        office.waitFor([&] { return sending.done(); });
        QVERIFY(office.transactions().empty());
    }

    void aSignatureByAnotherKeyIsNeverStored() {
        Office office;
        office.engine->addSigner(std::make_shared<DistantSigner>(office.clock, 1, 2, 0s));
        VERIFY_CONTAINS(obstaclesOf(office.pay(Office::rows(1, 1))), "not by");
        QVERIFY(office.transactions().empty());
    }

    void sendingStopsWhenTheLedgerIsLost_data() {
        QTest::addColumn<QString>("mishap");
        for (const char* mishap :
             {"deleted", "moved", "replaced", "overwritten", "without its log", "without its lock"})
            QTest::newRow(mishap) << QString::fromLatin1(mishap);
    }

    void sendingStopsWhenTheLedgerIsLost() {
        QFETCH(QString, mishap);
        Office office({.maxInFlight = 1});
        office.store(office.plan(Office::rows(1, 200)));
        office.ledger().backUp(office.folder.filePath("backup"));
        const Task<SendResult> sending = office.engine->send({});
        office.waitFor([&] { return !office.posts.empty(); });

        const std::string ledger = office.ledger().path().toStdString();
        const std::string backup = office.folder.filePath("backup").toStdString();
        if (mishap == "moved")
            std::filesystem::rename(ledger, ledger + ".old");
        else if (mishap == "replaced")
            std::filesystem::rename(backup, ledger);
        else if (mishap == "overwritten")
            std::filesystem::copy_file(backup, ledger, std::filesystem::copy_options::overwrite_existing);
        else
            std::filesystem::remove(ledger + (mishap == "deleted"           ? ""
                                              : mishap == "without its log" ? "-wal"
                                                                            : ".lock"));

        office.waitFor([&] { return sending.done(); });
        VERIFY_CONTAINS(messageOf<Fault>([&] { sending.result(); }), "sending has stopped");
        QCOMPARE(office.posts.size(), 1U);
    }

    void aLedgerWithASecondHardLinkIsReadAndNotSentFrom() {
        Office office;
        office.store(office.plan(Office::rows(1, 1)));
        const std::string ledger = office.ledger().path().toStdString();
        std::filesystem::create_hard_link(ledger, ledger + ".link");
        VERIFY_CONTAINS(messageOf([&] { office.resume(); }), "hard link");
        VERIFY_CONTAINS(messageOf([&] { office.store(office.plan(Office::rows(1, 2))); }), "hard link");
        QCOMPARE(office.engine->audit().intents, 1);
    }
};

LANDFALL_TEST(TestLanes)
#include "TestLanes.moc"
