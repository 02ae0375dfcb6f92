#include "engine/core/Random.h"
#include "tests/cli/Shell.h"
#include "tests/support/Gateway.h"

namespace landfall::test {

class TestCustody : public QObject {
    Q_OBJECT

    /// It keeps this process's own event loop going, which serves the chain.
    static void waitUntil(const std::function<bool()>& condition) {
        require(QTest::qWaitFor(condition, Shell::waitLimitMs), "it happens in time");
    }

    static Ending finish(QProcess& process) {
        waitUntil([&] { return process.state() == QProcess::NotRunning; });
        return Shell::finish(process);
    }

private Q_SLOTS:
    void thePracticeProviderPaysAndOrdersAreShown() {
        Shell shell;
        shell.writePayroll(5);
        shell.write("token", "sf_secret\r\n");
        const QStringList paying = Shell::paying(
            {"--provider", "sandbox://provider", "--provider-wallet", "practice", "--provider-token-file", "token"});
        VERIFY_EXIT(shell.run(paying), 0);
        VERIFY_EXIT(shell.run(paying), 0);
        QCOMPARE(shell.paidOnce(5), 5);
        const QJsonObject order = shell.table("transactions").first().toObject();
        QCOMPARE(shell.table("intents").first()["signature"], order["signature"]);
        VERIFY_CONTAINS(shell.run(Shell::onLedger({"show", order["client_id"].toString()})).out,
                        order["signature"].toString());
        QVERIFY(!shell.read(Shell::ledger).contains("sf_secret"));
        VERIFY_EXIT(shell.run(Shell::paying({"--provider", "sandbox://provider"})), 2);
    }

    void oneLandfallPaysThroughAnothersServerWhileBothAreKilled() {
        constexpr int people = 120;
        SystemClock clock;
        Sandbox chain(clock, {.slotTime = 20ms, .latency = 0ms});
        const Gateway node(
            [&](std::string body, const Gateway::Done& done) { chain.post(Sandbox::url, std::move(body), 10s, done); });
        const auto key = Keypair::generate();
        chain.welcome(key->address());
        const Shell custodian;
        QJsonArray secret;
        for (const std::uint8_t byte : key->secret().bytes())
            secret << byte;
        custodian.write("key.json", QString::fromUtf8(QJsonDocument(secret).toJson()));

        const QStringList onChain = Shell::onLedger({"--url", fill("http://127.0.0.1:%1", node.port())});
        std::unique_ptr<QProcess> server;
        QJsonObject announced;
        const auto startServer = [&] {
            const QString port = announced.isEmpty() ? QString("0") : announced["url"].toString().section(u':', -1);
            server = custodian.start(
                QStringList{"serve", "--pack", "-k", "key.json", "--port", port, "--output", "json"} + onChain);
            waitUntil([&] { return server->canReadLine(); });
            announced = QJsonDocument::fromJson(server->readLine()).object();
        };
        startServer();
        const Shell client;
        client.writePayroll(people);
        client.write("token", custodian.run(Shell::onLedger({"api-key", "create", "--name", "client"})).out);
        const QStringList paying = QStringList{"pay",
                                               "payouts.csv",
                                               "--yes",
                                               "--provider",
                                               announced["url"].toString(),
                                               "--provider-wallet",
                                               announced["wallets"][0]["id"].toString(),
                                               "--provider-token-file",
                                               "token",
                                               "--max-in-flight",
                                               "12"} +
                                   onChain;
        const auto paidOnce = [&] {
            int count = 0;
            for (int number = 0; number < people; ++number)
                count += chain.balance(Shell::person(number)) == Shell::wage(number) ? 1 : 0;
            return count;
        };

        Random random(1);
        std::unique_ptr<QProcess> payer = client.start(paying);
        for (int round = 1; round <= 8; ++round) {
            waitUntil([&] { return paidOnce() >= round * 10; });
            QTest::qWait(static_cast<int>(random.between(0, 900)));
            QProcess& victim = round % 2 == 0 ? *server : *payer;
            victim.kill();
            finish(victim);
            if (round % 2 == 0)
                startServer();
            else
                payer = client.start(paying);
        }
        VERIFY_EXIT(finish(*payer), 0);
        server->terminate();
        VERIFY_EXIT(finish(*server), 0);
        QCOMPARE(paidOnce(), people);
        QCOMPARE(custodian.table("intents").size(), people);
    }
};

LANDFALL_TEST(TestCustody)

} // namespace landfall::test

#include "TestCustody.moc"
