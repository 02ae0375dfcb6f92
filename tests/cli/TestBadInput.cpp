#include "engine/ledger/Ledger.h"
#include "engine/signers/KeyFile.h"
#include "engine/signers/PrivateFile.h"
#include "tests/cli/Shell.h"

#include <QDir>

#include <arpa/inet.h>
#include <sys/socket.h>

using namespace landfall;
using namespace landfall::test;

class TestBadInput : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesEveryBadRowAndCreatesNoLedger() {
        const Shell shell;
        shell.write("payouts.csv", fill("recipient,amount\n%1,1\n%2,1\n%1,-3\n%3,0.000001\n", Shell::person(0),
                                        toText(Shell::person(1)).left(20), Shell::person(2)));
        const Ending ending = shell.run(Shell::paying());
        VERIFY_EXIT(ending, 2);
        for (const int line : {3, 4, 5})
            VERIFY_CONTAINS(ending.err, fill("payouts.csv:%1: ", line));
        QVERIFY(!shell.has(Shell::ledger));
    }

    void refusesBeforeStoringAnything_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("message");
        QTest::newRow("a missing file") << Shell::onSandbox({"pay", "gone.csv"}) << "gone.csv";
        QTest::newRow("a missing key") << Shell::paying({"--keypair", "gone.json"}) << "key file";
        QTest::newRow("a malformed key") << Shell::paying({"-k", "payouts.csv"}) << "payouts.csv";
        QTest::newRow("a missing keystore") << Shell::paying({"--key", "payroll"}) << "no keystore";
        QTest::newRow("a payment over the limit")
            << Shell::paying({"--max-payment", "1.000000001"}) << "payouts.csv:3: ";
        QTest::newRow("a total over the limit") << Shell::paying({"--max-total", "2"}) << "--max-total";
        QTest::newRow("nobody to ask") << Shell::onSandbox({"pay", "payouts.csv"}) << "--yes";
    }

    void refusesBeforeStoringAnything() {
        QFETCH(QStringList, words);
        QFETCH(QString, message);
        const Shell shell;
        shell.writePayroll(2);
        const Ending ending = shell.run(words);
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, message);
        QVERIFY(!shell.has(Shell::ledger));
    }

    void leavesAFileThatIsNoLedgerUntouched() {
        const Shell shell;
        shell.writePayroll(20);
        const QByteArray content = shell.read("payouts.csv");
        shell.write(Shell::ledger, QString::fromUtf8(content));
        for (const QStringList& words : {Shell::paying(), Shell::onLedger({"status"}), Shell::onLedger({"audit"})}) {
            const Ending ending = shell.run(words);
            VERIFY_EXIT(ending, 2);
            VERIFY_CONTAINS(ending.err, "not a Landfall ledger");
        }
        QCOMPARE(shell.read(Shell::ledger), content);
        QVERIFY(!shell.has(Shell::ledger + ".sandbox"));
    }

    void namesADamagedLedgerAndLeavesItUntouched() {
        const Shell shell;
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        QVERIFY(QFile::resize(shell.path(Shell::ledger), 20'000));
        const QByteArray content = shell.read(Shell::ledger);
        for (const QStringList& words : {Shell::paying(), Shell::onLedger({"status"})}) {
            const Ending ending = shell.run(words);
            VERIFY_EXIT(ending, 1);
            VERIFY_CONTAINS(ending.err, "is damaged");
        }
        QCOMPARE(shell.read(Shell::ledger), content);
    }

    void aFullDiskLeavesNoHalfBackupOrExport() {
        const Shell shell;
        shell.writePayroll(300);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        for (const QStringList& words : {QStringList{"backup", "copy"}, QStringList{"export", "-o", "copy"}}) {
            const Ending ending = shell.run(Shell::onLedger(words), [] { limitFileSize(40'000); });
            VERIFY_EXIT(ending, 1);
            VERIFY_CONTAINS(ending.err, "room");
            QCOMPARE(QDir(shell.path({})).entryList({"copy*"}), QStringList());
        }
    }

    void namesADeadEndpointWithoutItsKey() {
        // Bound and not listening: the port stays this test's own, and refuses every connection.
        const Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        QCOMPARE(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
        QCOMPARE(::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);
        const QString endpoint = fill("http://127.0.0.1:%1", ntohs(address.sin_port));

        const Shell shell;
        shell.writePayroll(1);
        writeKeyFile(shell.path("payer.json"), *Keypair::generate());
        shell.write("config.yml",
                    fill("json_rpc_url: %1/hunter2?api-key=hunter2\nkeypair_path: payer.json\n", endpoint));
        const Ending ending =
            shell.run(Shell::onLedger({"pay", "payouts.csv", "-C", "config.yml", "--patience", "1", "-y"}));
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, endpoint);
        QVERIFY(!ending.err.contains(u"hunter2"));
        QVERIFY(!shell.has(Shell::ledger));
    }

    void practiceNeverTouchesARealLedger() {
        const Shell shell;
        shell.writePayroll(1);
        const SystemClock clock;
        Ledger::create(shell.path(Shell::ledger), clock, {"real", Blockhash()});
        VERIFY_EXIT(shell.run(Shell::paying()), 2);
        const Ending cancel = shell.run(Shell::onLedger({"cancel", "--run", "payouts", "--sandbox"}));
        VERIFY_CONTAINS(cancel.err, "not of the sandbox");
        QVERIFY(!shell.has(Shell::ledger + ".sandbox"));
    }
};

LANDFALL_TEST(TestBadInput)
#include "TestBadInput.moc"
