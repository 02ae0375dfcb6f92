#include "engine/core/Error.h"
#include "engine/signers/PrivateFile.h"
#include "tests/cli/Desk.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include <csignal>

using namespace landfall;
using namespace landfall::test;

class TestInterruptions : public QObject {
    Q_OBJECT

    static constexpr int columns = 50;

    /// One transaction at a time, each logged, so that a test can act while more are to come.
    static QStringList slowly() {
        return Desk::paying({"--log-format", "json", "--max-in-flight", "1", "--tx-version", "legacy"});
    }

    static void redirect(int descriptor, const char* path) { ::dup2(::open(path, O_WRONLY), descriptor); }

    /// Pays at a terminal with this answer typed. The ending's `err` is the screen.
    static Ending payAtTerminal(const Desk& desk, std::string_view answer, const QStringList& more = {}) {
        int user = -1;
        int program = -1;
        const winsize size{24, columns};
        require(::openpty(&user, &program, nullptr, nullptr, &size) == 0, "no terminal for the test");
        const Descriptor keyboard(user);
        const auto process = desk.start(Desk::onSandbox({"pay", "payouts.csv"}) + more, [=] {
            ::dup2(program, STDIN_FILENO);
            ::dup2(program, STDERR_FILENO);
        });
        ::close(program);
        require(::write(user, answer.data(), answer.size()) == std::ssize(answer), "cannot type");
        QByteArray screen;
        std::array<char, 4096> chunk{};
        pollfd readable{user, POLLIN, 0};
        for (ssize_t got = 0;
             ::poll(&readable, 1, Desk::waitLimitMs) > 0 && (got = ::read(user, chunk.data(), chunk.size())) > 0;)
            screen.append(chunk.data(), got);
        Ending ending = Desk::finish(*process);
        ending.err = QString::fromUtf8(screen);
        return ending;
    }

private Q_SLOTS:
    void onlyYesSends() {
        Desk desk;
        desk.writePayroll(2);
        const Ending declined = payAtTerminal(desk, "\n");
        VERIFY_EXIT(declined, 2);
        VERIFY_CONTAINS(declined.err, "Send 2 payments, 2.000000003 SOL on sandbox");
        QVERIFY(!desk.has(Desk::ledger));
        VERIFY_EXIT(payAtTerminal(desk, "y\n"), 0);
        QCOMPARE(desk.paidOnce(2), 2);
    }

    void theBarFitsTheTerminalAndCountsTheWholeRun() {
        Desk desk;
        desk.writePayroll(150);
        VERIFY_EXIT(desk.run(Desk::paying({"--first", "50"})), 4);
        const Ending ending = payAtTerminal(desk, "y\n", {"--max-in-flight", "1", "--tx-version", "legacy"});
        VERIFY_EXIT(ending, 0);
        const QStringList bars = ending.err.split(u'\r').replaceInStrings("\x1b[K", "").filter("Paying [");
        QVERIFY(!bars.isEmpty());
        for (const QString& bar : bars)
            QVERIFY2(bar.size() < columns &&
                         bar.contains(QRegularExpression(R"( of 150(, .*(/s|/min|left|flight|limited))?$)")),
                     qPrintable(bar));
    }

    void killedThenResumed() {
        Desk desk;
        desk.writePayroll(200);
        const auto sender = desk.start(slowly());
        QVERIFY(awaitNote(*sender, "\"signed\""));
        const Ending second = desk.run(Desk::paying());
        sender->kill();
        VERIFY_EXIT(second, 1);
        VERIFY_EXIT(Desk::finish(*sender), -1);
        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume", "--fault", "lost-replies"})), 0);
        QCOMPARE(desk.paidOnce(200), 200);
    }

    void statusSuggestsResumeOnlyWhenNoSenderRuns() {
        Desk desk;
        desk.writePayroll(1);
        const auto sender = desk.start(slowly() + QStringList{"--fault", "outage"});
        QVERIFY(awaitNote(*sender, "\"signed\""));
        const QStringList asJson = Desk::onLedger({"status", "--output", "json"});
        QCOMPARE(desk.run(asJson).object()["sender_running"], true);
        const Ending during = desk.run(Desk::onLedger({"status"}));
        VERIFY_CONTAINS(during.out, "running, in another process");
        QVERIFY(!during.out.contains("resume"));
        sender->kill();
        VERIFY_EXIT(Desk::finish(*sender), -1);
        QCOMPARE(desk.run(asJson).object()["sender_running"], false);
        VERIFY_CONTAINS(desk.run(Desk::onLedger({"status"})).out, "resume");
    }

    void anInterruptSettlesWhatIsInFlight() {
        Desk desk;
        desk.writePayroll(400);
        const auto sender = desk.start(slowly() << "--output"
                                                << "json");
        QVERIFY(awaitNote(*sender, "\"signed\""));
        sender->terminate();
        const Ending ending = Desk::finish(*sender);
        VERIFY_EXIT(ending, 4);
        const QJsonObject counts = ending.object()["runs"].toArray().first().toObject()["counts"].toObject();
        QCOMPARE(counts["in_flight"], 0);
        QCOMPARE(counts["paid"], desk.paidOnce(400));
    }

    void aSecondInterruptExitsAtOnce() {
        Desk desk;
        desk.writePayroll(1);
        const auto sender = desk.start(slowly() << "--fault"
                                                << "outage");
        QVERIFY(awaitNote(*sender, "\"signed\""));
        QCOMPARE(::kill(static_cast<pid_t>(sender->processId()), SIGINT), 0);
        QVERIFY(awaitNote(*sender, "Stopping: "));
        QCOMPARE(::kill(static_cast<pid_t>(sender->processId()), SIGINT), 0);
        VERIFY_EXIT(Desk::finish(*sender), 4);
        QCOMPARE(desk.table("intents").first().toObject()["state"], "in_flight");
    }

    void aFullDiskStopsItAndLosesNothing() {
        Desk desk;
        desk.writePayroll(1);
        VERIFY_EXIT(desk.run(Desk::paying()), 0);
        desk.writePayroll(300);
        // Room for the import, and not for all of its transactions.
        const Ending full = desk.run(slowly(), [] { limitFileSize(400'000); });
        VERIFY_EXIT(full, 1);
        VERIFY_CONTAINS(full.err, "\"signed\"");
        VERIFY_CONTAINS(full.err, "space");
        VERIFY_EXIT(desk.run(Desk::paying()), 0);
        QCOMPARE(desk.paidOnce(300), 300);
    }

    void aFailureToPrintDisturbsNoPayment() {
        Desk desk;
        desk.writePayroll(3);
        const Ending unheard = desk.run(slowly(), [] {
            redirect(STDOUT_FILENO, "/dev/full");
            std::array<int, 2> pipe{};
            if (::pipe2(pipe.data(), O_CLOEXEC) == 0)
                ::dup2(pipe[1], STDERR_FILENO); // Its reading end closes as the program starts.
        });
        VERIFY_EXIT(unheard, 0);
        QCOMPARE(desk.paidOnce(3), 3);
        const Ending cut = desk.run(Desk::onLedger({"export"}), [] { redirect(STDOUT_FILENO, "/dev/full"); });
        VERIFY_EXIT(cut, 1);
        VERIFY_CONTAINS(cut.err, "Cannot write the output");
    }
};

LANDFALL_TEST(TestInterruptions)
#include "TestInterruptions.moc"
