#include "tests/api/Rig.h"

#include <QDir>

namespace landfall::test {

class TestOperating : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAnAllowedHostIsServed() {
        Rig rig;
        rig.options.limits.allowedHosts << "pay.example";
        rig.restart();
        const Ask list{"GET", transfersPath};
        VERIFY_GIST(rig.send(list.withHeader("Host", "Pay.example:8787")), "200");
        VERIFY_GIST(rig.send(list.withHeader("Host", "other.example")), "403 FORBIDDEN");
        VERIFY_GIST(rig.send(list.withHeader("Host", "pay.example").withHeader("Origin", "https://pay.example")),
                    "403 FORBIDDEN");
        rig.options.listenAddress = "pay.example";
        QVERIFY_THROWS_EXCEPTION(Refusal, rig.restart());
    }

    void theLedgerIsCreatedPrivate() {
        Rig rig;
        for (const QString& suffix : QStringList{"", "-wal"})
            QCOMPARE(QFile::permissions(rig.ledger().path() + suffix) &
                         (QFile::ReadUser | QFile::ReadGroup | QFile::ReadOther),
                     QFile::ReadUser);
    }

    void headIsAnsweredLikeGet() {
        Rig rig;
        const Task<api::Response> answer = rig.server().api().handle({"HEAD", "/livez", {{"host", "localhost"}}});
        QVERIFY(answer.done());
        QCOMPARE(answer.result().status, 200);
    }

    void theAccessLogNamesTheCredentialAndNoQuery() {
        std::vector<api::Answered> log;
        Rig rig;
        rig.options.onAnswered = [&](const api::Answered& answer) { log.push_back(answer); };
        rig.restart();
        rig.get(transfersPath + "?search=private");
        rig.send(rig.transfer("k").by("lf_wrong"));
        QCOMPARE(log.size(), 2U);
        QCOMPARE(log[0].path, transfersPath);
        QCOMPARE(log[0].credential, rig.admin.credential.id);
        QCOMPARE(log[1].status, 401);
    }

    void aMetricsTokenReadsEachWalletsFiguresAndNothingElse() {
        Rig rig;
        const QString token = rig.issue({.name = "scraper", .role = api::Role::Metrics}).token;
        VERIFY_GIST(rig.send(Ask{"GET", transfersPath}.by(token)), "403 INSUFFICIENT_PERMISSIONS");
        rig.send(rig.transfer("paid"));
        QVERIFY(rig.engine().pause(rig.ledger().runs.all().at(0).id, {"Ada"}));
        rig.send(rig.transfer("waits").withHeader("Prefer", "respond-async"));
        rig.clock.advance(100s);
        const QString metrics = QString::fromUtf8(rig.send(Ask{"GET", "/metrics"}.by(token)).body);
        const auto figure = [&](const QString& name) {
            return metrics.section("\nlandfall_" + name + u' ', 1).section(u'\n', 0, 0);
        };
        const Address wallet = rig.wallets[0].address;
        QCOMPARE(figure(fill("balance{wallet=\"%1\",token=\"SOL\"}", wallet)),
                 toText(formatAmount(rig.chain.balance(wallet), solDecimals)));
        QVERIFY(std::abs(figure(fill("oldest_waiting_seconds{wallet=\"%1\"}", wallet)).toDouble() - 100) < 5);
        QCOMPARE(figure(fill("oldest_waiting_seconds{wallet=\"%1\"}", rig.wallets[1].address)), "0");
        QVERIFY(figure(fill("finality_seconds{wallet=\"%1\"}", wallet)).toDouble() > 0);
    }

    void theNewestBackupsAreKeptAndHoldThePayments() {
        const QTemporaryDir folder;
        Rig rig;
        rig.options.backupFolder = folder.path();
        const auto copyNumbered = [&](int number) {
            return folder.filePath(fill("landfall-testtest-00000000%1.db", number));
        };
        for (int number = 1; number <= 6; ++number) {
            rig.send(rig.transfer(toText(number)));
            rig.restart();
            Rig::deliverUntil([&] { return QFile::exists(copyNumbered(number)); });
        }
        rig.kill();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 5);
        QVERIFY(!QFile::exists(copyNumbered(1)));
        QCOMPARE(readLedger(copyNumbered(6), Access::View)->runs.totals().count(IntentState::Paid), 6);
    }
};

LANDFALL_TEST(TestOperating)

} // namespace landfall::test

#include "TestOperating.moc"
