#include "tests/console/support/LocalCluster.h"
#include "tests/support/Eventually.h"
#include "tests/support/TestMain.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace landfall;
using namespace landfall::test;

/// The program's own arguments.
class TestLaunch : public QObject {
    Q_OBJECT

    static void start(QProcess& console, const QTemporaryDir& home, const QStringList& arguments, bool display) {
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        if (display)
            environment.insert("QT_QPA_PLATFORM", "offscreen");
        console.setProcessEnvironment(environment);
        console.setProcessChannelMode(QProcess::MergedChannels);
        console.setWorkingDirectory(home.path());
        console.start(CONSOLE, arguments);
    }

private Q_SLOTS:
    void answersWithoutADisplay_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("said");
        QTest::newRow("help") << "--help" << 0 << "--read-only";
        QTest::newRow("unknown option") << "--pay" << 2 << "landfall --help";
        QTest::newRow("viewer with a URL") << "--read-only a.db -u devnet" << 2 << "no network";
        QTest::newRow("viewer of nothing") << "--read-only" << 2 << "Name one ledger";
        QTest::newRow("two files") << "a.csv b.csv" << 2 << "one file at a time";
        QTest::newRow("no URL") << "-u nonsense" << 2 << "That is no endpoint";
        QTest::newRow("missing config") << "-C missing.yml" << 2 << "missing.yml";
        QTest::newRow("no display") << "--sandbox" << 2 << "use landfall-cli";
    }

    void answersWithoutADisplay() {
        QFETCH(QString, arguments);
        QFETCH(QString, said);
        const QTemporaryDir home;
        QProcess console;
        start(console, home, arguments.split(u' '), false);
        QVERIFY(console.waitForFinished(60'000));
        const QString output = QString::fromUtf8(console.readAll());
        QVERIFY2(output.contains(said), qUtf8Printable(output));
        QTEST(console.exitCode(), "code");
        QVERIFY(QDir(home.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void takesItsEndpointFromTheSolanaConfig() {
        LocalCluster cluster;
        bool called = false;
        cluster.chain().hooks().onCall = [&](const SandboxCall&, HttpReply&) { called = true; };
        const QTemporaryDir home;
        QFile config(home.filePath("config.yml"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write("json_rpc_url: " + cluster.url().toUtf8());
        config.close();
        QProcess console;
        start(console, home, {"--config", "config.yml"}, true);
        EVENTUALLY(called);
        console.terminate();
        QVERIFY(console.waitForFinished(60'000));
    }
};

LANDFALL_TEST(TestLaunch)
#include "TestLaunch.moc"
