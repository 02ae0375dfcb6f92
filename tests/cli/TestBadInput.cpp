#include "engine/ledger/Ledger.h"
#include "engine/signers/KeyFile.h"
#include "engine/signers/PrivateFile.h"
#include "tests/cli/Desk.h"

#include <QDir>

#include <arpa/inet.h>
#include <sys/socket.h>

using namespace landfall;
using namespace landfall::test;

class TestBadInput : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesEveryBadRowAndCreatesNoLedger() {
        const Desk desk;
        desk.write("payouts.csv", fill("recipient,amount\n%1,1\n%2,1\n%1,-3\n%3,0.000001\n", Desk::person(0),
                                       toText(Desk::person(1)).left(20), Desk::person(2)));
        const Ending ending = desk.run(Desk::paying());
        VERIFY_EXIT(ending, 2);
        for (const int line : {3, 4, 5})
            VERIFY_CONTAINS(ending.err, fill("payouts.csv:%1: ", line));
        QVERIFY(!desk.has(Desk::ledger));
    }

    void refusesBeforeStoringAnything_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("message");
        QTest::newRow("a missing file") << Desk::onSandbox({"pay", "gone.csv"}) << "gone.csv";
        QTest::newRow("a missing key") << Desk::paying({"--keypair", "gone.json"}) << "key file";
        QTest::newRow("a malformed key") << Desk::paying({"-k", "payouts.csv"}) << "payouts.csv";
        QTest::newRow("a missing keystore") << Desk::paying({"--key", "payroll"}) << "no keystore";
        QTest::newRow("a payment over the limit")
            << Desk::paying({"--max-payment", "1.000000001"}) << "payouts.csv:3: ";
        QTest::newRow("a total over the limit") << Desk::paying({"--max-total", "2"}) << "--max-total";
        QTest::newRow("nobody to ask") << Desk::onSandbox({"pay", "payouts.csv"}) << "--yes";
    }

    void refusesBeforeStoringAnything() {
        QFETCH(QStringList, words);
        QFETCH(QString, message);
        const Desk desk;
        desk.writePayroll(2);
        const Ending ending = desk.run(words);
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, message);
        QVERIFY(!desk.has(Desk::ledger));
    }

    void leavesAFileThatIsNoLedgerUntouched() {
        const Desk desk;
        desk.writePayroll(20);
        const QByteArray content = desk.read("payouts.csv");
        desk.write(Desk::ledger, QString::fromUtf8(content));
        for (const QStringList& words : {Desk::paying(), Desk::onLedger({"status"}), Desk::onLedger({"audit"})}) {
            const Ending ending = desk.run(words);
            VERIFY_EXIT(ending, 2);
            VERIFY_CONTAINS(ending.err, "not a Landfall ledger");
        }
        QCOMPARE(desk.read(Desk::ledger), content);
        QVERIFY(!desk.has(Desk::ledger + ".sandbox"));
    }

    void namesADamagedLedgerAndLeavesItUntouched() {
        const Desk desk;
        desk.writePayroll(1);
        VERIFY_EXIT(desk.run(Desk::paying()), 0);
        QVERIFY(QFile::resize(desk.path(Desk::ledger), 20'000));
        const QByteArray content = desk.read(Desk::ledger);
        for (const QStringList& words : {Desk::paying(), Desk::onLedger({"status"})}) {
            const Ending ending = desk.run(words);
            VERIFY_EXIT(ending, 1);
            VERIFY_CONTAINS(ending.err, "is damaged");
        }
        QCOMPARE(desk.read(Desk::ledger), content);
    }

    void aFullDiskLeavesNoHalfBackupOrExport() {
        const Desk desk;
        desk.writePayroll(300);
        VERIFY_EXIT(desk.run(Desk::paying()), 0);
        for (const QStringList& words : {QStringList{"backup", "copy"}, QStringList{"export", "-o", "copy"}}) {
            const Ending ending = desk.run(Desk::onLedger(words), [] { limitFileSize(40'000); });
            VERIFY_EXIT(ending, 1);
            VERIFY_CONTAINS(ending.err, "room");
            QCOMPARE(QDir(desk.path({})).entryList({"copy*"}), QStringList());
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

        const Desk desk;
        desk.writePayroll(1);
        writeKeyFile(desk.path("payer.json"), *Keypair::generate());
        desk.write("config.yml",
                   fill("json_rpc_url: %1/hunter2?api-key=hunter2\nkeypair_path: payer.json\n", endpoint));
        const Ending ending =
            desk.run(Desk::onLedger({"pay", "payouts.csv", "-C", "config.yml", "--patience", "1", "-y"}));
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, endpoint);
        QVERIFY(!ending.err.contains(u"hunter2"));
        QVERIFY(!desk.has(Desk::ledger));
    }

    void practiceNeverTouchesARealLedger() {
        const Desk desk;
        desk.writePayroll(1);
        const SystemClock clock;
        Ledger::create(desk.path(Desk::ledger), clock, {"real", Blockhash()});
        VERIFY_EXIT(desk.run(Desk::paying()), 2);
        const Ending cancel = desk.run(Desk::onLedger({"cancel", "--run", "payouts", "--sandbox"}));
        VERIFY_CONTAINS(cancel.err, "not of the sandbox");
        QVERIFY(!desk.has(Desk::ledger + ".sandbox"));
    }
};

LANDFALL_TEST(TestBadInput)
#include "TestBadInput.moc"
