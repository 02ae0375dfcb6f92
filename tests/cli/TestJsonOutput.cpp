#include "tests/cli/Shell.h"

#include <QRegularExpression>

using namespace landfall;
using namespace landfall::test;

class TestJsonOutput : public QObject {
    Q_OBJECT

    static QStringList inJson(const QStringList& words) { return words + QStringList{"--output", "json"}; }

private Q_SLOTS:
    void everyCommandGivesItsErrorInJson() {
        const Shell shell;
        const QRegularExpression listed("^  ([a-z-]+(?: [a-z]+)?)  +[A-Z]", QRegularExpression::MultilineOption);
        const QString overview = shell.run({"--help"}).out;
        QVERIFY(overview.contains(listed));
        for (const auto& match : listed.globalMatch(overview)) {
            const QString command = match.captured(1);
            const Ending ending = shell.run(inJson(command.split(u' ')) << "--nonsense");
            VERIFY_EXIT(ending, 2);
            const QJsonValue answer = ending.object();
            QCOMPARE(answer["exit_code"], 2);
            VERIFY_CONTAINS(answer["error"]["message"].toString(), fill("`%1` has no option --nonsense", command));
        }
    }

    void aRefusalOfTheEngineHasItsCode() {
        const Shell shell;
        const Ending ending = shell.run(Shell::onLedger({"status", "--output=json"}));
        VERIFY_EXIT(ending, 2);
        const QJsonValue answer = ending.object();
        QVERIFY2(!answer["error"]["code"].toString().isEmpty(), qPrintable(ending.out));
        VERIFY_CONTAINS(ending.err, answer["error"]["message"].toString());
        QCOMPARE(shell.run(Shell::onLedger({"status"})).out, QString());
    }

    void stdoutIsOneDocumentWhateverTheCommandDoes() {
        const Shell shell;
        shell.writePayroll(2);
        shell.write("bad.csv", "recipient,amount\nnobody,1\n");
        shell.write("denied.txt", toText(Shell::person(9)));
        const std::vector<std::pair<QStringList, int>> steps{{Shell::onSandbox({"pay", "bad.csv", "--yes"}), 2},
                                                             {Shell::paying(), 0},
                                                             {Shell::onLedger({"backup", "copy.db"}), 0},
                                                             {Shell::onLedger({"backup", "copy.db"}), 2},
                                                             {Shell::onLedger({"deny", "import", "denied.txt"}), 0},
                                                             {Shell::onLedger({"deny", "list"}), 0},
                                                             {Shell::onLedger({"deny", "clear"}), 0},
                                                             {Shell::onLedger({"export", "--table", "intents"}), 0},
                                                             {Shell::onLedger({"signing", "stop"}), 0},
                                                             {Shell::onLedger({"webhook", "list"}), 0}};
        for (const auto& [words, code] : steps) {
            const Ending ending = shell.run(inJson(words));
            VERIFY_EXIT(ending, code);
            QVERIFY2(!QJsonDocument::fromJson(ending.out.toUtf8()).isNull(), qPrintable(words.join(u' ') + ending.out));
        }
    }
};

LANDFALL_TEST(TestJsonOutput)

#include "TestJsonOutput.moc"
