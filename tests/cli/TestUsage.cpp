#include "tests/cli/Shell.h"

#include <QDir>
#include <QRegularExpression>

using namespace landfall;
using namespace landfall::test;

class TestUsage : public QObject {
    Q_OBJECT

    static QStringList matches(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

private Q_SLOTS:
    void everyCommandHasAnExampleAndIsInTheManual() {
        const Shell shell;
        QFile file(LANDFALL_SOURCE "/docs/cli.md");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString manual = QString::fromUtf8(file.readAll());
        const QStringList commands = matches(shell.run({"--help"}).out, "^  ([a-z-]+(?: [a-z]+)?)  +[A-Z]");
        QVERIFY(commands.contains(u"pay") && commands.contains(u"quarantine resolve"));
        for (const QString& command : commands) {
            const Ending help = shell.run(command.split(u' ') << "--help");
            VERIFY_EXIT(help, 0);
            VERIFY_CONTAINS(help.out, "Examples:\n  landfall-cli " + command);
            QVERIFY2(manual.contains(u'`' + command), qPrintable(command));
            for (const QString& option : matches(help.out, "^  (?:-\\w, )?(--[a-z-]+)"))
                QVERIFY2(manual.contains(QRegularExpression(option + "[` ]")), qPrintable(command + u' ' + option));
        }
    }

    void tellsItsVersion() {
        QVERIFY(Shell().run({"--version"}).out.contains(QRegularExpression(R"(^landfall-cli \d+\.\d+\.\d+\n$)")));
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QStringList& words, const QString& message) {
            QTest::newRow(name) << words << message;
        };
        row("no command", {}, "Usage:");
        row("a group alone", {"key"}, "key passwd");
        row("an unknown command", {"payy"}, "no such command");
        row("an option before the command", {"--sandbox", "status"}, "command comes first");
        row("an unknown option", Shell::paying({"--dryrun"}), "no option --dryrun");
        row("no file", {"pay", "--sandbox"}, "FILE is missing");
        row("no cluster", {"pay", "payouts.csv", "--yes"}, "--sandbox");
        row("an empty variable", Shell::paying({"--mint", ""}), "--mint needs a value");
        row("a value left out", Shell::paying({"--run", "--dry-run"}), "--run needs a value");
        row("a value left out at the end", Shell::paying({"--run"}), "--run needs a value");
        row("a switch with a value", Shell::onSandbox({"pay", "payouts.csv", "--yes=false"}), "yes");
        row("an option twice", Shell::paying({"--ledger", "other.db"}), "more than once");
        row("a negative number", Shell::paying({"--rate", "-1"}), "--rate takes a whole number");
        row("a number past 64 bits", Shell::paying({"--first", "18446744073709551617"}), "--first takes");
        row("a fee in SOL", Shell::paying({"--max-fee", "0.0001"}), "--max-fee takes");
        row("a time with no zone", Shell::paying({"--not-after", "2031-01-01T00:00:00"}), "zone");
        row("an unknown choice", {"export", "--table", "users"}, "intents, transactions");
        row("neither run nor intent", {"cancel"}, "Say which payments");
        row("both run and intent", {"retry", "--run", "a", "--intent", "1", "2"}, "cannot be used together");
        row("a cut signature", {"show", "5eykt4UsFv8P8NJd"}, "Copy it whole");
        row("a verdict with no name", {"quarantine", "resolve", "x", "--as", "landed"}, "--by is missing");
        row("no ledger to read", Shell::onLedger({"status"}), "no ledger at ledger.db");
        row("no ledger to resume", Shell::onSandbox({"resume"}), "no ledger at ledger.db");
    }

    void refusesBadUsage() {
        QFETCH(QStringList, words);
        QFETCH(QString, message);
        const Shell shell;
        shell.writePayroll(1);
        const Ending ending = shell.run(words);
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, message);
        QCOMPARE(ending.out, "");
        QCOMPARE(QDir(shell.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"payouts.csv"});
    }

    void neverRepeatsAStrayWord() {
        for (const QString& stray : QStringList{"hunter2", "--passphrase=hunter2", "-phunter2"}) {
            const Ending ending = Shell().run({"status", stray});
            VERIFY_EXIT(ending, 2);
            QVERIFY2(!ending.err.contains(u"hunter2"), qPrintable(ending.err));
        }
    }
};

LANDFALL_TEST(TestUsage)
#include "TestUsage.moc"
