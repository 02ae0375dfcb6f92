#include "tests/cli/Shell.h"

#include <QDate>

using namespace landfall;
using namespace landfall::test;

class TestClosing : public QObject {
    Q_OBJECT

    static QString dayFromNow(int days) { return QDate::currentDate().addDays(days).toString(Qt::ISODate); }

private Q_SLOTS:
    void aStatementMakesAPackThatCanBeChecked() {
        Shell shell;
        shell.writePayroll(3);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        const Ending made = shell.run(Shell::onSandbox({"statement", "--from-date", dayFromNow(-1), "--to-date",
                                                        dayFromNow(1), "--pack", "pack.json", "--output", "json"}));
        VERIFY_EXIT(made, 0);
        QCOMPARE(made.object()["totals"].toObject()["payment"].toString(),
                 toText(Shell::wage(0).value + Shell::wage(1).value + Shell::wage(2).value));
        const Ending audited = shell.run(Shell::onSandbox({"check-pack", "pack.json"}));
        VERIFY_EXIT(audited, 0);
        VERIFY_CONTAINS(audited.out, "agrees with the chain");
        VERIFY_CONTAINS(audited.out, "had not ended");

        shell.write(
            "edited.json",
            QString::fromUtf8(shell.read("pack.json")).replace(toText(Shell::person(1)), toText(Shell::person(7))));
        VERIFY_EXIT(shell.run(Shell::onSandbox({"check-pack", "edited.json"})), 5);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"check-pack", "payouts.csv"})), 2);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"statement", "--asset", "DOGE"})), 2);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"statement", "--to-date", "31/01/2030"})), 2);
        VERIFY_EXIT(
            shell.run(Shell::onSandbox({"statement", "--from-date", dayFromNow(1), "--to-date", dayFromNow(-1)})), 2);
    }

    void aStatementThatIsRefusedWritesNoFile() {
        const Shell shell;
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        for (const QString& csv : QStringList{"payouts.csv", "pack.json"}) {
            VERIFY_EXIT(shell.run(Shell::onSandbox({"statement", "--pack", "pack.json", "--csv", csv})), 2);
            QVERIFY(!shell.has("pack.json"));
        }
    }

    void aMailMergeKeepsNamesakesApart() {
        const Shell shell;
        shell.write("payouts.csv", fill("Name,Email,Wallet,Amount\nAna,old@example.com,%1,1\nAna,,%2,2\n"
                                        "Ana,other@example.com,%2,4\nAna,new@example.com,%1,8\n"
                                        "Ana,NEW@example.com,%3,16\n",
                                        Shell::person(1), Shell::person(2), Shell::person(3)));
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        QCOMPARE(
            shell.run(Shell::onLedger({"export", "--mail-merge"})).out,
            "name,email,payments,total,asset\r\nAna,NEW@example.com,3,25,SOL\r\nAna,other@example.com,2,6,SOL\r\n");
    }

    void exportsTakeAPeriod() {
        Shell shell;
        shell.write(
            "payouts.csv",
            fill("Name,Email,Wallet,Amount,Team\nAna,ana@example.com,%1,1.5,R&D <1>\nBen,,%2,2,Sales\nANA,,%1,0.25,\n",
                 Shell::person(1), Shell::person(2)));
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        const Ending merge = shell.run(
            Shell::onLedger({"export", "--mail-merge", "--from-date", dayFromNow(-1), "--to-date", dayFromNow(0)}));
        QCOMPARE(merge.out, "name,email,payments,total,asset\r\nANA,ana@example.com,2,1.75,SOL\r\nBen,,1,2,SOL\r\n");
        VERIFY_CONTAINS(merge.err, "3 payments, 3.75 SOL");
        QCOMPARE(shell.run(Shell::onLedger({"export", "--format", "json", "--to-date", dayFromNow(-2)})).out, "[]\n");
        QCOMPARE(shell.run(Shell::onLedger({"export", "--format", "json", "--from-date", dayFromNow(2)})).out, "[]\n");
        VERIFY_EXIT(shell.run(Shell::onLedger({"export", "--table", "events", "--to-date", dayFromNow(0)})), 2);
        VERIFY_EXIT(shell.run(Shell::onLedger({"export", "--format", "xlsx"})), 2);
        VERIFY_EXIT(shell.run(Shell::onLedger({"export", "--format", "xlsx", "-o", "paid.xlsx"})), 0);
        QVERIFY(shell.read("paid.xlsx").startsWith("PK"));
    }
};

LANDFALL_TEST(TestClosing)
#include "TestClosing.moc"
