#include "tests/cli/Shell.h"
#include "tests/reports/Books.h"

using namespace landfall;
using namespace landfall::test;

class TestOnCall : public QObject {
    Q_OBJECT

    static QStringList signedBy(const QStringList& words) {
        return words + QStringList{"--by", "ana", "--note", "paged"};
    }

    /// The sandbox's outage takes two transactions, and one of them lands.
    static Ending payIntoOutage(const Shell& shell) {
        shell.writePayroll(30);
        return shell.run(Shell::paying({"--fault", "outage", "--patience", "1", "--tx-version", "legacy"}));
    }

    static QJsonObject quarantine(const Shell& shell) {
        return shell.run(Shell::onLedger({"quarantine", "list", "--output", "json"})).array().at(0).toObject();
    }

private Q_SLOTS:
    void proofClearsAQuarantine() {
        Shell shell;
        const Ending paged = payIntoOutage(shell);
        VERIFY_EXIT(paged, 4);
        const QString payer = quarantine(shell)["account"].toString();
        QCOMPARE(payer, toText(Sandbox::practiceKey()->address()));
        VERIFY_CONTAINS(shell.follow(paged, "quarantine").out, "19 payments, 19.00000019 SOL, of the run payouts");
        const Ending unasked = shell.run(signedBy(Shell::onLedger({"quarantine", "clear", payer})));
        VERIFY_EXIT(unasked, 2);
        VERIFY_CONTAINS(unasked.err, "No endpoint was given");

        shell.chain()->advance(300);
        const Ending cleared = shell.run(signedBy(Shell::onSandbox({"quarantine", "clear", payer})));
        VERIFY_EXIT(cleared, 0);
        QVERIFY(quarantine(shell).isEmpty());
        VERIFY_EXIT(shell.follow(cleared, "resume"), 0);
        QCOMPARE(shell.paidOnce(30), 30);
    }

    void carryingOnAfterAQuarantineSparesARunOnTrial() {
        Shell shell;
        shell.write("bonus.csv", fill("%1,1\n%2,2\n", Shell::person(40), Shell::person(41)));
        VERIFY_EXIT(shell.run(Shell::onSandbox({"pay", "bonus.csv", "--yes", "--first", "1"})), 4);
        VERIFY_EXIT(payIntoOutage(shell), 4);
        shell.chain()->advance(300);
        const QString payer = quarantine(shell)["account"].toString();
        const Ending cleared = shell.run(signedBy(Shell::onSandbox({"quarantine", "clear", payer})));
        VERIFY_CONTAINS(cleared.out, "To end the trial of bonus, and send 1 payment, 2 SOL");
        QVERIFY(cleared.out.indexOf("--run payouts") < cleared.out.indexOf("--run bonus"));
        VERIFY_EXIT(shell.follow(cleared, "payouts"), 0);
        QCOMPARE(shell.paidOnce(30), 30);
        QCOMPARE(shell.chain()->balance(Shell::person(41)), Lamports(0));
    }

    void aVerdictWithoutProofTakesAcceptingTheRisk() {
        Shell shell;
        VERIFY_EXIT(payIntoOutage(shell), 4);
        shell.chain()->advance(2000);
        const QJsonObject held = quarantine(shell);
        for (const auto& signature : held["signatures"].toArray()) {
            QStringList resolve =
                signedBy(Shell::onLedger({"quarantine", "resolve", signature.toString(), "--as", "expired"}));
            VERIFY_EXIT(shell.run(resolve), 2);
            VERIFY_EXIT(shell.run(resolve << "--accept-risk"), 0);
        }
        VERIFY_EXIT(shell.run(signedBy(Shell::onLedger({"quarantine", "clear", held["account"].toString()}))), 0);
        // The sandbox keeps its history, so the last look before signing again finds what the person missed.
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 0);
        QCOMPARE(shell.paidOnce(30), 30);
    }

    void showAsksTheEndpointsOfAFile() {
        const Shell shell;
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        // In a raw string, moc would take the slashes for a comment.
        shell.write("nodes.json", "{\"endpoints\": [{\"url\": \"sandbox://archive\"}]}");
        QVERIFY(QFile::setPermissions(shell.path("nodes.json"), QFile::ReadOwner));
        const QString signature = shell.table("transactions").at(0)["signature"].toString();
        const auto findingWith = [&](const QStringList& more) {
            return shell.run(Shell::onSandbox(QStringList{"show", signature, "--output", "json"} + more))
                .object()
                .value("finding");
        };
        QVERIFY(findingWith({}).isNull());
        QCOMPARE(findingWith({"--endpoints", "nodes.json"})["proof"]["outcome"], "landed");
    }

    void onlyStepsThatWouldWorkAreSuggested() {
        const Shell shell;
        shell.writePayroll(1);
        const Ending late = shell.run(Shell::paying({"--not-after", "2020-01-01T00:00:00Z"}));
        VERIFY_EXIT(late, 3);
        VERIFY_CONTAINS(late.out, " retry --run");
        const SystemClock clock;
        Ledger::open(shell.path(Shell::ledger), clock)->db.execute("UPDATE run SET kind = 'api'");
        const Ending status = shell.run(Shell::onLedger({"status"}));
        VERIFY_CONTAINS(status.out, "Failed, and not paid");
        QVERIFY(!status.out.contains(" retry --run"));

        shell.write("other.csv", toText(Shell::person(5)) + ",1\n");
        const QString payer = toText(Sandbox::practiceKey()->address());
        const Ending keyless = shell.run(Shell::onSandbox({"pay", "other.csv", "--yes", "--payer", payer}));
        VERIFY_EXIT(keyless, 4);
        VERIFY_CONTAINS(keyless.out, "--keypair KEYFILE");
    }

    void theAuditShowsADuplicate() {
        const Shell shell;
        {
            Books books{shell.path(Shell::ledger)};
            books.payTwice(books.add(Books::payment(2, 1'500'000'000)), {"ana", "a guess"});
        }
        const Ending ending = shell.run(Shell::onLedger({"audit"}));
        VERIFY_EXIT(ending, 5);
        for (const QString& part :
             QStringList{toText(numbered<Signature>(1)), toText(numbered<Signature>(2)), "A person decided", "1.5 SOL"})
            VERIFY_CONTAINS(ending.out, part);
        const QJsonObject json = shell.run(Shell::onLedger({"audit", "--output", "json"})).object();
        QCOMPARE(json["overpaid"].toArray().first().toObject()["overpaid_base_units"], "1500000000");
        QCOMPARE(shell.table("audits").size(), 2);
        VERIFY_EXIT(shell.run(Shell::onLedger({"status"})), 0);
    }

    void aRestoredBackupPaysNobodyTwice() {
        Shell shell;
        shell.writePayroll(6);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "2"})), 4);
        VERIFY_EXIT(shell.run(Shell::onLedger({"backup", "copy.db"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"backup", "copy.db"})), 2);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "4"})), 4);
        QVERIFY(QFile::remove(shell.path(Shell::ledger)) &&
                QFile::rename(shell.path("copy.db"), shell.path(Shell::ledger)));

        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 4);
        const Ending shown = shell.run(Shell::onSandbox({"audit", "--chain"}));
        VERIFY_EXIT(shown, 0);
        VERIFY_CONTAINS(shown.out, "SOL to " + toText(Shell::person(3)));
        QCOMPARE(shell.table("transactions").size(), 1);
        VERIFY_EXIT(shell.follow(shown, "audit"), 0);
        QCOMPARE(shell.table("transactions").size(), 2);
        VERIFY_EXIT(
            shell.run(signedBy(Shell::onLedger({"quarantine", "clear", quarantine(shell)["account"].toString()}))), 0);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 0);
        QCOMPARE(shell.paidOnce(6), 6);
    }

    void restoringIsOneCommandAndAPersonDecidesWhatItCannot() {
        Shell shell;
        shell.writePayroll(6);
        shell.write("first.csv", toText(Shell::person(9)) + ",1\n");
        VERIFY_EXIT(shell.run(Shell::onSandbox({"pay", "first.csv", "--yes"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"backup", "copy.db"})), 0);
        VERIFY_EXIT(shell.run(Shell::paying({"--first", "4"})), 4);

        VERIFY_EXIT(shell.run(Shell::onSandbox({"restore", "copy.db"})), 2); // Nobody is there to confirm.
        VERIFY_EXIT(shell.run(Shell::onSandbox({"restore", "payouts.csv", "--yes"})), 2);
        const Ending restored = shell.run(Shell::onSandbox({"restore", "copy.db", "--yes"}));
        VERIFY_EXIT(restored, 0);
        VERIFY_CONTAINS(restored.out, "revoked");
        QCOMPARE(shell.run(Shell::onLedger({"status", "--output", "json"})).object()["unmatched"], 4);

        VERIFY_EXIT(shell.run(Shell::paying({"--run", "renamed"})), 4);
        QCOMPARE(shell.run(Shell::onLedger({"recovered", "list", "--output", "json"})).array().size(), 4);
        VERIFY_EXIT(shell.run(signedBy(Shell::onLedger({"recovered", "match", "--run", "renamed"}))), 0);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 0);
        QCOMPARE(shell.paidOnce(6), 6);
        const Ending status = shell.run(Shell::onLedger({"status"}));
        VERIFY_CONTAINS(status.out, "renamed");
        QVERIFY(!status.out.contains("recovered"));
    }

    void aRestoreThatKnowsNoPayerDoesNotClaimToHaveCaughtUp() {
        Shell shell;
        shell.writePayroll(2);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"init"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"backup", "copy.db"})), 0);
        const Ending paid = shell.run(Shell::paying({"--output", "json"}));
        const QString payer = paid.object()["runs"][0]["payer"].toString();
        QVERIFY(QFile::remove(shell.path(Shell::ledger)));

        const Ending blind = shell.run(Shell::onSandbox({"restore", "copy.db", "--yes"}));
        VERIFY_EXIT(blind, 4);
        VERIFY_CONTAINS(blind.err, "--payer");
        const Ending told = shell.run(Shell::onSandbox({"restore", "--payer", payer}));
        VERIFY_EXIT(told, 0);
        VERIFY_CONTAINS(told.out, "Read the history of " + payer);
        QCOMPARE(shell.table("transactions").size(), 1);
    }
};

LANDFALL_TEST(TestOnCall)
#include "TestOnCall.moc"
