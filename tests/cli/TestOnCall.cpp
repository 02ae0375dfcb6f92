#include "tests/cli/Desk.h"
#include "tests/reports/Books.h"

using namespace landfall;
using namespace landfall::test;

class TestOnCall : public QObject {
    Q_OBJECT

    static QStringList signedBy(const QStringList& words) {
        return words + QStringList{"--by", "ana", "--note", "paged"};
    }

    /// The sandbox's outage takes two transactions, and one of them lands.
    static Ending payIntoOutage(const Desk& desk) {
        desk.writePayroll(30);
        return desk.run(Desk::paying({"--fault", "outage", "--patience", "1", "--tx-version", "legacy"}));
    }

    static QJsonObject quarantine(const Desk& desk) {
        return desk.run(Desk::onLedger({"quarantine", "list", "--output", "json"})).array().at(0).toObject();
    }

private Q_SLOTS:
    void proofClearsAQuarantine() {
        Desk desk;
        const Ending paged = payIntoOutage(desk);
        VERIFY_EXIT(paged, 4);
        const QString payer = quarantine(desk)["account"].toString();
        QCOMPARE(payer, toText(Sandbox::practiceKey()->address()));
        VERIFY_CONTAINS(desk.follow(paged, "quarantine").out, "19 payments, 19.00000019 SOL, of the run payouts");
        const Ending unasked = desk.run(signedBy(Desk::onLedger({"quarantine", "clear", payer})));
        VERIFY_EXIT(unasked, 2);
        VERIFY_CONTAINS(unasked.err, "No endpoint was given");

        desk.chain()->advance(300);
        const Ending cleared = desk.run(signedBy(Desk::onSandbox({"quarantine", "clear", payer})));
        VERIFY_EXIT(cleared, 0);
        QVERIFY(quarantine(desk).isEmpty());
        VERIFY_EXIT(desk.follow(cleared, "resume"), 0);
        QCOMPARE(desk.paidOnce(30), 30);
    }

    void aVerdictWithoutProofTakesAcceptingTheRisk() {
        Desk desk;
        VERIFY_EXIT(payIntoOutage(desk), 4);
        desk.chain()->advance(2000);
        const QJsonObject held = quarantine(desk);
        for (const auto& signature : held["signatures"].toArray()) {
            QStringList resolve =
                signedBy(Desk::onLedger({"quarantine", "resolve", signature.toString(), "--as", "expired"}));
            VERIFY_EXIT(desk.run(resolve), 2);
            VERIFY_EXIT(desk.run(resolve << "--accept-risk"), 0);
        }
        VERIFY_EXIT(desk.run(signedBy(Desk::onLedger({"quarantine", "clear", held["account"].toString()}))), 0);
        // The sandbox keeps its history, so the last look before signing again finds what the person missed.
        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume"})), 0);
        QCOMPARE(desk.paidOnce(30), 30);
    }

    void theAuditShowsADuplicate() {
        const Desk desk;
        {
            Books books{desk.path(Desk::ledger)};
            books.payTwice(books.add(Books::payment(2, 1'500'000'000)), {"ana", "a guess"});
        }
        const Ending ending = desk.run(Desk::onLedger({"audit"}));
        VERIFY_EXIT(ending, 5);
        for (const QString& part :
             QStringList{toText(numbered<Signature>(1)), toText(numbered<Signature>(2)), "A person decided", "1.5 SOL"})
            VERIFY_CONTAINS(ending.out, part);
        const QJsonObject json = desk.run(Desk::onLedger({"audit", "--output", "json"})).object();
        QCOMPARE(json["overpaid"].toArray().first().toObject()["overpaid_base_units"], "1500000000");
        QCOMPARE(desk.table("audits").size(), 2);
        VERIFY_EXIT(desk.run(Desk::onLedger({"status"})), 0);
    }

    void aRestoredBackupPaysNobodyTwice() {
        Desk desk;
        desk.writePayroll(6);
        VERIFY_EXIT(desk.run(Desk::paying({"--first", "2"})), 4);
        VERIFY_EXIT(desk.run(Desk::onLedger({"backup", "copy.db"})), 0);
        VERIFY_EXIT(desk.run(Desk::onLedger({"backup", "copy.db"})), 2);
        VERIFY_EXIT(desk.run(Desk::paying({"--first", "4"})), 4);
        QVERIFY(QFile::remove(desk.path(Desk::ledger)) && QFile::rename(desk.path("copy.db"), desk.path(Desk::ledger)));

        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume"})), 4);
        const Ending shown = desk.run(Desk::onSandbox({"audit", "--chain"}));
        VERIFY_EXIT(shown, 0);
        VERIFY_CONTAINS(shown.out, "SOL to " + toText(Desk::person(3)));
        QCOMPARE(desk.table("transactions").size(), 1);
        VERIFY_EXIT(desk.follow(shown, "audit"), 0);
        QCOMPARE(desk.table("transactions").size(), 2);
        VERIFY_EXIT(desk.run(signedBy(Desk::onLedger({"quarantine", "clear", quarantine(desk)["account"].toString()}))),
                    0);
        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume"})), 0);
        QCOMPARE(desk.paidOnce(6), 6);
    }

    void restoringIsOneCommandAndAPersonDecidesWhatItCannot() {
        Desk desk;
        desk.writePayroll(6);
        desk.write("first.csv", toText(Desk::person(9)) + ",1\n");
        VERIFY_EXIT(desk.run(Desk::onSandbox({"pay", "first.csv", "--yes"})), 0);
        VERIFY_EXIT(desk.run(Desk::onLedger({"backup", "copy.db"})), 0);
        VERIFY_EXIT(desk.run(Desk::paying({"--first", "4"})), 4);

        VERIFY_EXIT(desk.run(Desk::onSandbox({"restore", "copy.db"})), 2); // Nobody is there to confirm.
        VERIFY_EXIT(desk.run(Desk::onSandbox({"restore", "payouts.csv", "--yes"})), 2);
        const Ending restored = desk.run(Desk::onSandbox({"restore", "copy.db", "--yes"}));
        VERIFY_EXIT(restored, 0);
        VERIFY_CONTAINS(restored.out, "revoked");
        QCOMPARE(desk.run(Desk::onLedger({"status", "--output", "json"})).object()["unmatched"], 4);

        VERIFY_EXIT(desk.run(Desk::paying({"--run", "renamed"})), 4);
        QCOMPARE(desk.run(Desk::onLedger({"recovered", "list", "--output", "json"})).array().size(), 4);
        VERIFY_EXIT(desk.run(signedBy(Desk::onLedger({"recovered", "match", "--run", "renamed"}))), 0);
        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume"})), 0);
        QCOMPARE(desk.paidOnce(6), 6);
    }
};

LANDFALL_TEST(TestOnCall)
#include "TestOnCall.moc"
