#include "tests/sandbox/Caller.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace landfall;
using namespace landfall::test;

class TestChainFile : public QObject {
    Q_OBJECT

    const Address m_carol = addressOf(12);
    QTemporaryDir m_folder;

    [[nodiscard]] SandboxOptions inFile(std::uint64_t seed = 1) const {
        return {.seed = seed, .path = m_folder.filePath(QString::fromLatin1(QTest::currentTestFunction()))};
    }

    /// Pays Carol in a process of its own, which writes a byte to `reports` after each payment.
    [[nodiscard]] pid_t payInChild(const std::string& name, int payments, int reports) const {
        if (const pid_t child = fork(); child != 0)
            return child;
        try {
            Stage stage(inFile());
            for (int i = 0; i < payments; ++i) {
                const Message message = *compile(stage.draft(
                    {stage.pay(m_carol, Lamports(1'000'000)), instructions::memo(name + std::to_string(i))}));
                require(stage.sandbox.execute(sign(message, stage.payer)) && write(reports, ".", 1) == 1, "it is paid");
            }
        } catch (const std::exception&) {
            _exit(1);
        }
        _exit(0);
    }

    /// How many of those payments Carol holds, if the payer's balance agrees.
    [[nodiscard]] std::uint64_t paymentsInFile() const {
        Stage stage(inFile());
        const std::uint64_t count = stage.sandbox.balance(m_carol).value / 1'000'000;
        require(stage.sandbox.balance(stage.payer.address()).value + count * 1'005'000 == 100 * oneSol.value,
                "every payment is whole");
        return count;
    }

private Q_SLOTS:
    void keepsItsChainAndRunsOnWhileClosed() {
        auto first = std::make_unique<Caller>(inFile());
        const Blockhash genesis = first->sandbox.genesis();
        first->sandbox.welcome(addressOf(13));
        const Transaction payment = first->signedPayment(m_carol);
        const Execution execution = *first->sandbox.execute(payment);
        first.reset();

        SimulatedClock later;
        later.shiftCalendar(1min);
        Sandbox reopened(later, inFile(2));
        QCOMPARE(reopened.genesis(), genesis);
        QCOMPARE(reopened.balance(m_carol), oneSol);
        QCOMPARE(reopened.tokenBalance(addressOf(13), Sandbox::practiceUsdc()), Sandbox::welcomeUsdc);
        QVERIFY(reopened.finalizedHeight() > execution.height + 1000);

        Caller withEarlierClock(inFile());
        const Json found =
            withEarlierClock.result("getTransaction", {payment.signatures[0].base58(), {{"encoding", "base64"}}});
        QVERIFY(found["transaction"][0] == toBase64(serialize(payment)) && found["slot"] == execution.slot.value);
    }

    void aTransactionSentThroughTwoHandlesPaysOnce() {
        Caller one(inFile());
        Caller other(inFile());
        const Transaction payment = one.signedPayment(m_carol);
        one.send(payment);
        other.send(payment);
        for (Caller* caller : {&one, &other}) {
            caller->clock.advance(1s);
            QCOMPARE(caller->sandbox.balance(m_carol), oneSol);
        }
    }

    void aBlockThatWasReportedTakesNothingMore() {
        Caller slow(inFile());
        Caller fast(inFile());
        const Transaction payment = slow.signedPayment(m_carol);
        slow.send(payment);
        fast.clock.advance(1min);
        QCOMPARE(fast.status(payment, true), "null");
        slow.clock.advance(1s);
        QVERIFY(!slow.landed(payment));
    }

    void processesShareItAndAKillLosesNothingReported() {
        QCOMPARE(paymentsInFile(), 0U);
        std::array<int, 2> reports{};
        QCOMPARE(pipe(reports.data()), 0);
        const pid_t victim = payInChild("victim", 50'000, reports[1]);
        const pid_t survivor = payInChild("survivor", 20, reports[1]);
        close(reports[1]);
        std::uint64_t reported = 0;
        for (char byte = 0; read(reports[0], &byte, 1) == 1;) {
            if (++reported == 40)
                kill(victim, SIGKILL);
        }
        close(reports[0]);
        int status = 0;
        QVERIFY(waitpid(victim, &status, 0) == victim && WIFSIGNALED(status));
        QVERIFY(waitpid(survivor, &status, 0) == survivor && status == 0);
        const std::uint64_t held = paymentsInFile();
        QVERIFY(held == reported || held == reported + 1);
    }

    void leavesAnotherFileUntouched() {
        QFile file(inFile().path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write("recipient,amount\n") > 0 && file.flush());
        QVERIFY_THROWS_EXCEPTION(Refusal, Stage{inFile()});
        QVERIFY(file.seek(0) && file.readAll() == "recipient,amount\n");
        QVERIFY_THROWS_EXCEPTION(Fault, Stage({.path = m_folder.filePath("no/such/folder")}));
    }
};

LANDFALL_TEST(TestChainFile)
#include "TestChainFile.moc"
