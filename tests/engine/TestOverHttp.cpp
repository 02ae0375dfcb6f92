#include "engine/service/Host.h"
#include "tests/engine/Office.h"
#include "tests/support/Gateway.h"

#include <QBuffer>
#include <QNetworkProxyFactory>
#include <QProcess>
#include <QScopeGuard>
#include <QSslKey>
#include <QSslServer>

using namespace landfall;
using namespace landfall::test;

/// The engine on the real transport, with a sandbox behind a server on loopback.
class TestOverHttp : public QObject {
    Q_OBJECT

    struct Site {
        QTemporaryDir folder;
        SystemClock clock;
        Sandbox sandbox{clock, {.slotTime = 200ms, .blocksToConfirmed = 1, .blocksToFinalized = 2}};

        Gateway::Handler node() {
            return [this](std::string body, Gateway::Done done) {
                sandbox.post(Sandbox::url, std::move(body), 10s, std::move(done));
            };
        }

        /// Whether the one person in the file has the money afterwards.
        bool paysThrough(const EndpointSetup& endpoint) {
            Host host({.ledgerPath = folder.filePath("ledger"), .settings = {.endpoints = {endpoint}}});
            const auto key = Sandbox::practiceKey();
            sandbox.welcome(key->address());
            host.addSigner(key);
            QByteArray bytes = Office::rows(1, 1).toUtf8();
            QBuffer file(&bytes);
            file.open(QIODevice::ReadOnly);
            Engine& engine = host.engine();
            const Plan plan = clock.run(engine.plan(parsePayoutFile(file, "payouts.csv", {}), {key->address()}));
            clock.run(engine.send({engine.accept(plan, "tester")}));
            return sandbox.balance(Office::person(1)) == oneSol;
        }

        /// With a certificate that it has signed itself.
        std::unique_ptr<QSslServer> tlsServer() const {
            QFile pem(folder.filePath("server.pem"));
            QProcess openssl;
            openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                                      "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                                      pem.fileName(), "-out", pem.fileName()});
            require(openssl.waitForFinished() && pem.open(QIODevice::ReadOnly), "openssl made no certificate");
            const QByteArray both = pem.readAll();
            QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
            configuration.setLocalCertificate(QSslCertificate(both));
            configuration.setPrivateKey(QSslKey(both, QSsl::Ec));
            configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
            auto server = std::make_unique<QSslServer>();
            server->setSslConfiguration(configuration);
            return server;
        }
    };

private Q_SLOTS:
    void paysOverHttpsWithAKeyInAHeader() {
        Site site;
        auto server = site.tlsServer();
        const QSslConfiguration before = QSslConfiguration::defaultConfiguration();
        const auto restore = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(before); });
        QSslConfiguration trusting = before;
        trusting.addCaCertificate(server->sslConfiguration().localCertificate());
        QSslConfiguration::setDefaultConfiguration(trusting);
        Gateway gateway(site.node(), std::move(server));
        QVERIFY(
            site.paysThrough({.url = fill("https://127.0.0.1:%1", gateway.port()), .headers = {{"x-key", "sesame"}}}));
        QCOMPARE(gateway.heads.filter("x-key: sesame\r\n", Qt::CaseInsensitive), gateway.heads);
    }

    void aCertificateThatNobodyVouchesForGetsNoRequest() {
        Site site;
        Gateway gateway(site.node(), site.tlsServer());
        QVERIFY_THROWS_EXCEPTION(NoAnswer, site.paysThrough({fill("https://127.0.0.1:%1", gateway.port())}));
        QVERIFY(gateway.heads.isEmpty());
    }

    void paysThroughTheProxyThatTheEnvironmentNames() {
        Site site;
        Gateway proxy(site.node());
        qputenv("http_proxy", fill("http://127.0.0.1:%1", proxy.port()).toLatin1());
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        // Qt takes no proxy to loopback. This name exists nowhere, and the proxy answers for it by itself.
        const QUrl url("http://ann:sesame@rpc.invalid/");
        QCOMPARE(QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url)).value(0).port(), proxy.port());
        QVERIFY(site.paysThrough({url.toString()}));
        QCOMPARE(proxy.heads.filter("POST http://rpc.invalid/ "), proxy.heads);
        QCOMPARE(proxy.heads.filter("Basic YW5uOnNlc2FtZQ=="), proxy.heads);
    }
};

LANDFALL_TEST(TestOverHttp)
#include "TestOverHttp.moc"
