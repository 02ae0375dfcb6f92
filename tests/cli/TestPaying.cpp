#include "tests/cli/Shell.h"

using namespace landfall;
using namespace landfall::test;

class TestPaying : public QObject {
    Q_OBJECT

    const QString memoCall = R"({"reference":"N-1","instructions":[{"program":)"
                             R"("MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr","accounts":[],"data":"%1"}]})";

private Q_SLOTS:
    void aFileThatIsPaidAlreadyStillShowsItsWarnings() {
        Shell shell;
        const QString deposit = "recipient,amount,memo\n" + toText(Shell::person(1)) + ",1,";
        shell.write("payouts.csv", deposit + "111\n");
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        shell.write("payouts.csv", deposit + "222\n");
        const Ending again = shell.run(Shell::paying());
        VERIFY_CONTAINS(again.out, "nothing sent");
        VERIFY_CONTAINS(again.err, "payouts.csv:2: the memo has changed");
    }

    void paysOnceHoweverOftenItIsRun() {
        Shell shell;
        shell.writePayroll(70);
        const Ending first = shell.run(Shell::paying());
        VERIFY_EXIT(first, 0);
        VERIFY_CONTAINS(first.err, "SANDBOX");
        VERIFY_CONTAINS(first.err, "Created the ledger ledger.db");
        VERIFY_CONTAINS(first.out, "70 payments, 70.000002485 SOL");
        VERIFY_CONTAINS(first.out, "No payment was made twice");

        const Ending again = shell.run(Shell::onSandbox({"pay", "payouts.csv"}));
        VERIFY_EXIT(again, 0);
        VERIFY_CONTAINS(again.out, "already paid on 20");
        QCOMPARE(shell.table("audits").size(), 2);
        VERIFY_EXIT(shell.run(Shell::paying({"--run", "july"})), 2);
        QCOMPARE(shell.paidOnce(70), 70);

        const QJsonObject found = shell.run(Shell::onLedger({"status", "--reference", "R-69", "--output", "json"}))
                                      .array()
                                      .first()
                                      .toObject();
        QCOMPARE(found["recipient"], toText(Shell::person(69)));
        const QString signature = found["signature"].toString();
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"status", "--recipient", toText(Shell::person(69))})).out,
                        signature);
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"status", "--recipient", toText(Shell::person(70))})).out,
                        "no such payment");
        const Ending story = shell.run(Shell::onLedger({"show", signature}));
        VERIFY_CONTAINS(story.out, "Sent to sandbox://");
        VERIFY_CONTAINS(story.out, "R-69");
        QCOMPARE(shell.run(Shell::onLedger({"show", signature, "--output", "json"})).object()["outcome"], "landed");
    }

    void aForgottenMintIsExplainedInAFewLines() {
        const Shell shell;
        QString addresses;
        for (int i = 0; i < 50; ++i)
            addresses += toText(Shell::person(i)) + u'\n';
        shell.write("payouts.csv", addresses);
        VERIFY_EXIT(shell.run(Shell::paying({"--amount", "1", "--mint", "USDC"})), 0);
        QCOMPARE(shell.table("intents").last().toObject()["base_units"], "1000000");

        const Ending inSol = shell.run(Shell::paying({"--amount", "1"}));
        VERIFY_EXIT(inSol, 2);
        const QStringList errors = inSol.err.split(u'\n').filter("error: payouts.csv:");
        QCOMPARE(errors.size(), 21);
        VERIFY_CONTAINS(errors.last(), "lacks 50 rows");
        VERIFY_CONTAINS(errors.last(), "--mint");
    }

    void aPassedDeadlineIsPointedOutAndSendsNothing() {
        const Shell shell;
        shell.writePayroll(3);
        const Ending late = shell.run(Shell::paying({"--not-after", "2001-01-01T00:00:00Z"}));
        VERIFY_EXIT(late, 3);
        VERIFY_CONTAINS(late.err, "the deadline has passed for 3 rows");
        QCOMPARE(late.out.count("Why: its deadline"), 1);
        QCOMPARE(shell.table("transactions").size(), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"retry", "--run", "payouts"})), 0);
        const Ending moved = shell.run(Shell::paying({"--not-after", "2201-01-01T00:00:00Z"}));
        VERIFY_EXIT(moved, 0);
        QVERIFY(!moved.err.contains(u"deadline"));
    }

    void theSandboxNeedsNoOtherOption() {
        const Shell shell;
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run({"pay", "--sandbox", "payouts.csv", "-y"}), 0);
        QVERIFY(shell.has("data/landfall/sandbox.db"));
        VERIFY_CONTAINS(shell.run({"status", "--sandbox"}).out, "Run payouts: Paid");
        VERIFY_EXIT(shell.run({"status"}), 2);
    }

    void aDryRunAppliesTheFileOptionsAndStoresNothing() {
        const Shell shell;
        shell.write("payouts.csv", fill("x;1.250;%1\n", Shell::person(0)));
        const Ending ending =
            shell.run(Shell::onSandbox({"pay", "payouts.csv", "--dry-run", "--output", "json", "--mint", "USDC",
                                        "--decimal-mark", ",", "--columns", "reference,amount,recipient"}));
        VERIFY_EXIT(ending, 0);
        const QJsonObject expected{{"line", 1},
                                   {"recipient", toText(Shell::person(0))},
                                   {"mint", toText(Sandbox::practiceUsdc().mint)},
                                   {"base_units", "1250000000"},
                                   {"reference", "x"},
                                   {"memo", QJsonValue()}};
        QCOMPARE(ending.object()["payments"].toArray(), QJsonArray{expected});
        QCOMPARE(ending.object()["rent"], "1488440"); // (128 + 165) bytes at 5,080 lamports.
        QVERIFY(!shell.has(Shell::ledger) && !shell.has(Shell::ledger + ".sandbox"));
    }

    void aTrialPausesAndItsSuggestionFinishes() {
        Shell shell;
        shell.writePayroll(5);
        const Ending trial = shell.run(Shell::paying({"--first", "2", "--run", "Ana's $HOME `run`"}));
        VERIFY_EXIT(trial, 4);
        VERIFY_CONTAINS(trial.err, "only the run's first 2 rows");
        QCOMPARE(shell.paidOnce(5), 2);
        VERIFY_EXIT(shell.follow(trial, "resume"), 0);
        QCOMPARE(shell.paidOnce(5), 5);
    }

    void cancelledRowsWaitForARetry() {
        Shell shell;
        shell.writePayroll(4);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "1"})), 4);
        VERIFY_EXIT(shell.run(Shell::onLedger({"cancel", "--intent", "1", "2"})), 2);
        QCOMPARE(shell.run(Shell::onLedger({"cancel", "--run", "payouts", "--output", "json"})).object()["cancelled"],
                 3);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        QCOMPARE(shell.paidOnce(4), 1);
        VERIFY_EXIT(shell.run(Shell::onLedger({"retry", "--intent", "2", "3", "--by", "ana", "--note", "after all"})),
                    0);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 0);
        QCOMPARE(shell.paidOnce(4), 3);
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"report", "--run", "payouts"})).out, "after all");
    }

    void aSuggestionToResumeSaysWhatItSends() {
        Shell shell;
        const QString payer = toText(Sandbox::practiceKey()->address());
        VERIFY_EXIT(shell.run(Shell::onSandbox({"init"})), 0);
        shell.chain()->setBalance(Sandbox::practiceKey()->address(), Lamports(100'000'000'000));
        for (const int run : {1, 2}) {
            const QString file = fill("list%1.csv", run);
            shell.write(file, fill("%1,1\n%2,2\n", Shell::person(run), Shell::person(run + 10)));
            VERIFY_EXIT(shell.run(Shell::onSandbox({"pay", file, "--yes", "--payer", payer})), 4);
        }
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"status"})).out, "with every run, and send 4 payments, 6 SOL");

        VERIFY_EXIT(shell.run(Shell::onLedger({"pause", "--run", "list1", "--by", "ana"})), 0);
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"status"})).out, "To resume list1, which ana paused");

        VERIFY_EXIT(shell.run(Shell::onLedger({"cancel", "--intent", "3"})), 0);
        const Ending retried = shell.run(Shell::onLedger({"retry", "--intent", "3"}));
        VERIFY_CONTAINS(retried.out, "with list2, and send 2 payments, 3 SOL");
        VERIFY_EXIT(shell.follow(retried, "resume"), 0);
        QCOMPARE(shell.chain()->balance(Shell::person(12)), Lamports(2'000'000'000));
        QCOMPARE(shell.chain()->balance(Shell::person(1)), Lamports(0));
    }

    void resumingEveryRunWarnsOfOneOnTrial() {
        Shell shell;
        shell.writePayroll(2);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "1"})), 4);
        shell.write("other.csv", toText(Shell::person(5)) + ",1\n");
        const QString payer = toText(Sandbox::practiceKey()->address());
        VERIFY_EXIT(shell.run(Shell::onSandbox({"pay", "other.csv", "--yes", "--payer", payer})), 4);
        const Ending resumed = shell.run(Shell::onSandbox({"resume"}));
        VERIFY_EXIT(resumed, 0);
        QCOMPARE(resumed.err.count("was paused or on trial"), 1);
        VERIFY_CONTAINS(resumed.err, "The run payouts was paused or on trial");
        QCOMPARE(shell.paidOnce(2), 2);
    }

    void aFailedRowIsExportedCorrectedAndPaid() {
        Shell shell;
        const Address closing = Shell::person(1);
        shell.write("payouts.csv", fill("%1,1\n%2,1\n", Shell::person(0), closing));
        VERIFY_EXIT(shell.run(Shell::paying({"--run", "opening"})), 0);
        shell.write("payouts.csv", fill("%1,2\n%2,0.000001\n%3,2\n", Shell::person(2), closing, Shell::person(3)));
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "1"})), 4);
        shell.chain()->setBalance(closing, Lamports(0)); // So little cannot open it again.

        const Ending failed = shell.run(Shell::onSandbox({"resume"}));
        VERIFY_EXIT(failed, 3);
        VERIFY_CONTAINS(failed.out, "line 2: 0.000001 SOL to " + toText(closing));
        VERIFY_EXIT(shell.follow(failed, "export"), 0);
        VERIFY_EXIT(shell.follow(failed, "export"), 2);
        shell.write("payouts-failed.csv",
                    QString::fromUtf8(shell.read("payouts-failed.csv")).replace(",0.000001,", ",0.5,"));
        VERIFY_EXIT(shell.run(Shell::onSandbox({"pay", "payouts-failed.csv", "--yes"})), 0);
        QCOMPARE(shell.chain()->balance(closing), Lamports(500'000'000));
    }

    void submitsACallOnce() {
        const Shell shell;
        const QStringList submit = Shell::onSandbox({"submit", "calls.jsonl", "--yes"});
        shell.write("calls.jsonl", fill(memoCall, toBase64(asBytes("one"))));
        VERIFY_EXIT(shell.run(submit), 0);
        VERIFY_EXIT(shell.run(submit), 0);
        shell.write("calls.jsonl", fill(memoCall, toBase64(asBytes("two"))));
        VERIFY_EXIT(shell.run(submit), 2);
        QCOMPARE(shell.table("transactions").size(), 1);
        QVERIFY(shell.table("intents").first().toObject()["recipient"].isNull());
    }

    void aCallThatCannotBeBuiltFailsAtNoCost() {
        const Shell shell;
        shell.write("calls.jsonl", fill(memoCall, toBase64(Bytes(5000, 'x'))));
        const Ending ending = shell.run(Shell::onSandbox({"submit", "calls.jsonl", "--yes"}));
        VERIFY_EXIT(ending, 3);
        VERIFY_CONTAINS(ending.out, "a program call (N-1)");
        QCOMPARE(shell.table("transactions").size(), 0);
    }

    void logsEveryEventAsJson() {
        const Shell shell;
        shell.writePayroll(30);
        const Ending ending =
            shell.run(Shell::paying({"--log-format", "json", "--output", "json", "--tx-version", "legacy"}));
        VERIFY_EXIT(ending, 0);
        QJsonArray logged;
        for (const QString& line : ending.err.split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject object = QJsonDocument::fromJson(line.toUtf8()).object();
            QVERIFY2(object.contains(u"at"), qPrintable(line));
            if (object.contains(u"kind"))
                logged.append(object);
        }
        QCOMPARE(logged, shell.table("events"));
        QVERIFY(shell.table("transactions").size() >= 2);
        QCOMPARE(ending.object()["runs"].toArray().first().toObject()["counts"].toObject()["paid"], 30);
    }

    void aFilesTextCannotDriveTheTerminal() {
        const Shell shell;
        shell.writePayroll(1);
        QVERIFY(QFile::rename(shell.path("payouts.csv"), shell.path("a\x1b[2Jb.csv")));
        const Ending ending = shell.run(Shell::onSandbox({"pay", "a\x1b[2Jb.csv", "--dry-run"}));
        VERIFY_CONTAINS(ending.out + ending.err, "[2Jb.csv");
        QVERIFY(!QString(ending.out + ending.err).contains(u'\x1b'));
    }
};

LANDFALL_TEST(TestPaying)
#include "TestPaying.moc"
