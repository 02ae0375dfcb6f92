#include "tests/cli/Desk.h"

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
        const Desk desk;
        QFile file(LANDFALL_DOCS "/cli.md");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString manual = QString::fromUtf8(file.readAll());
        const QStringList commands = matches(desk.run({"--help"}).out, "^  ([a-z-]+(?: [a-z]+)?)  +[A-Z]");
        QVERIFY(commands.contains(u"pay") && commands.contains(u"quarantine resolve"));
        for (const QString& command : commands) {
            const Ending help = desk.run(command.split(u' ') << "--help");
            VERIFY_EXIT(help, 0);
            VERIFY_CONTAINS(help.out, "Examples:\n  landfall-cli " + command);
            QVERIFY2(manual.contains(u'`' + command), qPrintable(command));
            for (const QString& option : matches(help.out, "^  (?:-\\w, )?(--[a-z-]+)"))
                QVERIFY2(manual.contains(QRegularExpression(option + "[` ]")), qPrintable(command + u' ' + option));
        }
    }

    void tellsItsVersion() {
        QVERIFY(Desk().run({"--version"}).out.contains(QRegularExpression(R"(^landfall-cli \d+\.\d+\.\d+\n$)")));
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
        row("an unknown option", Desk::paying({"--dryrun"}), "no option --dryrun");
        row("no file", {"pay", "--sandbox"}, "FILE is missing");
        row("no cluster", {"pay", "payouts.csv", "--yes"}, "--sandbox");
        row("an empty variable", Desk::paying({"--mint", ""}), "--mint needs a value");
        row("a value left out", Desk::paying({"--run", "--dry-run"}), "--run needs a value");
        row("a value left out at the end", Desk::paying({"--run"}), "--run needs a value");
        row("a switch with a value", Desk::onSandbox({"pay", "payouts.csv", "--yes=false"}), "yes");
        row("an option twice", Desk::paying({"--ledger", "other.db"}), "more than once");
        row("a negative number", Desk::paying({"--rate", "-1"}), "--rate takes a whole number");
        row("a number past 64 bits", Desk::paying({"--first", "18446744073709551617"}), "--first takes");
        row("a fee in SOL", Desk::paying({"--max-fee", "0.0001"}), "--max-fee takes");
        row("a time with no zone", Desk::paying({"--not-after", "2031-01-01T00:00:00"}), "zone");
        row("an unknown choice", {"export", "--table", "users"}, "intents, transactions");
        row("neither run nor intent", {"cancel"}, "Say which payments");
        row("both run and intent", {"retry", "--run", "a", "--intent", "1", "2"}, "cannot be used together");
        row("a cut signature", {"show", "5eykt4UsFv8P8NJd"}, "Copy it whole");
        row("a verdict with no name", {"quarantine", "resolve", "x", "--as", "landed"}, "--by is missing");
        row("no ledger to read", Desk::onLedger({"status"}), "no ledger at ledger.db");
        row("no ledger to resume", Desk::onSandbox({"resume"}), "no ledger at ledger.db");
    }

    void refusesBadUsage() {
        QFETCH(QStringList, words);
        QFETCH(QString, message);
        const Desk desk;
        desk.writePayroll(1);
        const Ending ending = desk.run(words);
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, message);
        QCOMPARE(ending.out, "");
        QCOMPARE(QDir(desk.path({})).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"payouts.csv"});
    }

    void neverRepeatsAStrayWord() {
        for (const QString& stray : QStringList{"hunter2", "--passphrase=hunter2", "-phunter2"}) {
            const Ending ending = Desk().run({"status", stray});
            VERIFY_EXIT(ending, 2);
            QVERIFY2(!ending.err.contains(u"hunter2"), qPrintable(ending.err));
        }
    }
};

LANDFALL_TEST(TestUsage)
#include "TestUsage.moc"
