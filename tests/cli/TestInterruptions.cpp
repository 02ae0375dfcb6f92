#include "engine/core/Error.h"
#include "engine/signers/PrivateFile.h"
#include "tests/cli/Shell.h"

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
        return Shell::paying({"--log-format", "json", "--max-in-flight", "1", "--tx-version", "legacy"});
    }

    static void redirect(int descriptor, const char* path) { ::dup2(::open(path, O_WRONLY), descriptor); }

    /// Pays at a terminal with this answer typed. The ending's `err` is the screen.
    static Ending payAtTerminal(const Shell& shell, std::string_view answer, const QStringList& more = {}) {
        int user = -1;
        int program = -1;
        const winsize size{24, columns};
        require(::openpty(&user, &program, nullptr, nullptr, &size) == 0, "no terminal for the test");
        const Descriptor keyboard(user);
        const auto process = shell.start(Shell::onSandbox({"pay", "payouts.csv"}) + more, [=] {
            ::dup2(program, STDIN_FILENO);
            ::dup2(program, STDERR_FILENO);
        });
        ::close(program);
        require(::write(user, answer.data(), answer.size()) == std::ssize(answer), "cannot type");
        QByteArray screen;
        std::array<char, 4096> chunk{};
        pollfd readable{user, POLLIN, 0};
        for (ssize_t got = 0;
             ::poll(&readable, 1, Shell::waitLimitMs) > 0 && (got = ::read(user, chunk.data(), chunk.size())) > 0;)
            screen.append(chunk.data(), got);
        Ending ending = Shell::finish(*process);
        ending.err = QString::fromUtf8(screen);
        return ending;
    }

private Q_SLOTS:
    void onlyYesSends() {
        Shell shell;
        shell.writePayroll(2);
        const Ending declined = payAtTerminal(shell, "\n");
        VERIFY_EXIT(declined, 2);
        VERIFY_CONTAINS(declined.err, "Send 2 payments, 2.000000003 SOL on sandbox");
        QVERIFY(!shell.has(Shell::ledger));
        VERIFY_EXIT(payAtTerminal(shell, "y\n"), 0);
        QCOMPARE(shell.paidOnce(2), 2);
    }

    void theBarFitsTheTerminalAndCountsTheWholeRun() {
        Shell shell;
        shell.writePayroll(150);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "50"})), 4);
        const Ending ending = payAtTerminal(shell, "y\n", {"--max-in-flight", "1", "--tx-version", "legacy"});
        VERIFY_EXIT(ending, 0);
        const QStringList bars = ending.err.split(u'\r').replaceInStrings("\x1b[K", "").filter("Paying [");
        QVERIFY(!bars.isEmpty());
        for (const QString& bar : bars)
            QVERIFY2(bar.size() < columns &&
                         bar.contains(QRegularExpression(R"( of 150(, .*(/s|/min|left|flight|limited))?$)")),
                     qPrintable(bar));
    }

    void killedThenResumed() {
        Shell shell;
        shell.writePayroll(200);
        const auto sender = shell.start(slowly());
        QVERIFY(awaitNote(*sender, "\"signed\""));
        sender->kill();
        VERIFY_EXIT(Shell::finish(*sender), -1);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume", "--fault", "lost-replies"})), 0);
        QCOMPARE(shell.paidOnce(200), 200);
    }

    void aSecondPayOfTheSameFileFollowsTheFirst() {
        Shell shell;
        shell.writePayroll(200);
        const auto sender = shell.start(slowly());
        QVERIFY(awaitNote(*sender, "\"signed\""));
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        VERIFY_EXIT(Shell::finish(*sender), 0);
        QCOMPARE(shell.paidOnce(200), 200);
    }

    void statusSuggestsResumeOnlyWhenNoSenderRuns() {
        Shell shell;
        shell.writePayroll(1);
        const auto sender = shell.start(slowly() + QStringList{"--fault", "outage"});
        QVERIFY(awaitNote(*sender, "\"signed\""));
        const QStringList asJson = Shell::onLedger({"status", "--output", "json"});
        QCOMPARE(shell.run(asJson).object()["sender_running"], true);
        const Ending during = shell.run(Shell::onLedger({"status"}));
        VERIFY_CONTAINS(during.out, "running, in another process");
        QVERIFY(!during.out.contains("resume"));
        sender->kill();
        VERIFY_EXIT(Shell::finish(*sender), -1);
        QCOMPARE(shell.run(asJson).object()["sender_running"], false);
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"status"})).out, "resume");
    }

    void anInterruptSettlesWhatIsInFlight() {
        Shell shell;
        shell.writePayroll(400);
        const auto sender = shell.start(slowly() << "--output"
                                                 << "json");
        QVERIFY(awaitNote(*sender, "\"signed\""));
        sender->terminate();
        const Ending ending = Shell::finish(*sender);
        VERIFY_EXIT(ending, 4);
        const QJsonObject counts = ending.object()["runs"].toArray().first().toObject()["counts"].toObject();
        QCOMPARE(counts["in_flight"], 0);
        QCOMPARE(counts["paid"], shell.paidOnce(400));
    }

    void aSecondInterruptExitsAtOnce() {
        Shell shell;
        shell.writePayroll(1);
        const auto sender = shell.start(slowly() << "--fault"
                                                 << "outage");
        QVERIFY(awaitNote(*sender, "\"signed\""));
        QCOMPARE(::kill(static_cast<pid_t>(sender->processId()), SIGINT), 0);
        QVERIFY(awaitNote(*sender, "Stopping: "));
        QCOMPARE(::kill(static_cast<pid_t>(sender->processId()), SIGINT), 0);
        VERIFY_EXIT(Shell::finish(*sender), 4);
        QCOMPARE(shell.table("intents").first().toObject()["state"], "in_flight");
    }

    void aFullDiskStopsItAndLosesNothing() {
        Shell shell;
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        shell.writePayroll(300);
        // Room for the import, and not for all of its transactions.
        const Ending full = shell.run(slowly(), [] { limitFileSize(400'000); });
        VERIFY_EXIT(full, 1);
        VERIFY_CONTAINS(full.err, "\"signed\"");
        VERIFY_CONTAINS(full.err, "space");
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        QCOMPARE(shell.paidOnce(300), 300);
    }

    void aFailureToPrintDisturbsNoPayment() {
        Shell shell;
        shell.writePayroll(3);
        const Ending unheard = shell.run(slowly(), [] {
            redirect(STDOUT_FILENO, "/dev/full");
            std::array<int, 2> pipe{};
            if (::pipe2(pipe.data(), O_CLOEXEC) == 0)
                ::dup2(pipe[1], STDERR_FILENO); // Its reading end closes as the program starts.
        });
        VERIFY_EXIT(unheard, 0);
        QCOMPARE(shell.paidOnce(3), 3);
        const Ending cut = shell.run(Shell::onLedger({"export"}), [] { redirect(STDOUT_FILENO, "/dev/full"); });
        VERIFY_EXIT(cut, 1);
        VERIFY_CONTAINS(cut.err, "Cannot write the output");
    }
};

LANDFALL_TEST(TestInterruptions)
#include "TestInterruptions.moc"
