#include "engine/ledger/Ledger.h"
#include "engine/solana/Amount.h"
#include "tests/cli/Shell.h"

#include <QDir>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QUuid>

using namespace landfall;
using namespace landfall::test;

class TestServing : public QObject {
    Q_OBJECT

    /// `serve` on the sandbox, once it listens.
    struct Server {
        explicit Server(const Shell& shell, const QStringList& more = {})
            : process(shell.start(Shell::onSandbox({"serve", "--port", "0", "--output", "json"}) + more)) {
            while (!process->canReadLine() && process->waitForReadyRead(Shell::waitLimitMs)) {
            }
            greeting = QJsonDocument::fromJson(process->readLine()).object();
        }

        /// "200", or the error's code.
        [[nodiscard]] QString post(const QString& path, const QJsonObject& body, const QString& token = {}) const {
            QNetworkAccessManager network;
            network.setProxy(QNetworkProxy::NoProxy);
            QNetworkRequest request(greeting["url"].toString() + path);
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
            request.setRawHeader("Authorization",
                                 "Bearer " + (token.isEmpty() ? greeting["token"].toString() : token).toUtf8());
            request.setRawHeader("Idempotency-Key", QUuid::createUuid().toByteArray());
            request.setRawHeader("Prefer", "respond-async");
            QNetworkReply* reply = network.post(request, QJsonDocument(body).toJson());
            std::ignore = QTest::qWaitFor([reply] { return reply->isFinished(); }, Shell::waitLimitMs);
            return QJsonDocument::fromJson(reply->readAll())["error"]["code"].toString(
                reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toString());
        }

        [[nodiscard]] QString pay(int person, const QString& token = {}) const {
            return post("/v1/payments/transfers",
                        {{"sourceCustodyWalletId", greeting["wallets"][0]["id"]},
                         {"destination", toText(Shell::person(person))},
                         {"token", "SOL"},
                         {"amount", toText(formatAmount(Shell::wage(person), solDecimals))}},
                        token);
        }

        Ending stop() const {
            process->terminate();
            return Shell::finish(*process);
        }

        std::unique_ptr<QProcess> process;
        QJsonValue greeting;
    };

private Q_SLOTS:
    void sigtermSettlesWhatIsInFlightAndTheLogHasItsSignature() {
        Shell shell;
        const Server server(shell, {"--log-format", "json"});
        QCOMPARE(server.pay(0), "200");
        QVERIFY(awaitNote(*server.process, "\"signed\""));
        const Ending ending = server.stop();
        VERIFY_EXIT(ending, 0);
        const QJsonValue intent = shell.table("intents").at(0);
        QCOMPARE(intent["state"], "paid");
        QCOMPARE(shell.paidOnce(1), 1);

        QMap<QString, QJsonValue> signatures;
        for (const QString& line : ending.err.split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonDocument entry = QJsonDocument::fromJson(line.toUtf8());
            QVERIFY2(entry.isObject(), qPrintable(line));
            signatures[entry["kind"].toString()] = entry["signature"];
        }
        QCOMPARE(signatures["landed"], intent["signature"]);
        const QString token = server.greeting["token"].toString();
        QVERIFY(!ending.err.contains(token) && !shell.read(Shell::ledger).contains(token.toUtf8()));
    }

    void aLedgerHasOneServer() {
        const Shell shell;
        const Server server(shell);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"serve", "--port", "0"})), 1);
        const QString port = server.greeting["url"].toString().section(u':', -1);
        const Ending crowded = shell.run({"serve", "--sandbox", "--ledger", "second.db", "--port", port});
        VERIFY_EXIT(crowded, 2);
        QVERIFY(!shell.has("second.db"));
        VERIFY_CONTAINS(crowded.err, "Choose another port");
        VERIFY_EXIT(server.stop(), 0);
    }

    void aSymbolCannotChangeItsMeaning() {
        const Shell shell;
        for (const QString& symbol : QStringList{"usdc=" + toText(Shell::person(0)), "GOLD", "GOLD=1"})
            VERIFY_EXIT(shell.run(Shell::onSandbox({"serve", "--port", "0", "--symbol", symbol})), 2);
    }

    void changesToCredentialsHoldAtOnce() {
        const Shell shell;
        const Server server(shell);
        const auto apiKey = [&](const QStringList& words) {
            return shell.run(Shell::onLedger(QStringList{"api-key"} + words));
        };
        const QString token = apiKey({"create", "--name", "billing"}).out.trimmed();
        QCOMPARE(server.pay(0, token), "200");
        const QString id = apiKey({"list", "--output", "json"}).array().last()[u"id"].toString();

        const QJsonValue wallet = server.greeting["wallets"][0];
        VERIFY_EXIT(apiKey({"scope", id}), 2);
        VERIFY_EXIT(apiKey({"scope", id, "--wallet", toText(Shell::person(0))}), 2);
        VERIFY_EXIT(apiKey({"scope", id, "--wallet", wallet["address"].toString()}), 0);
        const QJsonObject successor = apiKey({"rotate", id, "--grace-hours", "0", "--output", "json"}).object();
        QCOMPARE(successor["wallets"], QJsonArray{wallet["id"]});
        QCOMPARE(server.pay(1, token), "EXPIRED_API_KEY");

        const Ending mistaken = apiKey({"revoke", successor["token"].toString()});
        VERIFY_EXIT(mistaken, 2);
        QVERIFY(!mistaken.err.contains(successor["token"].toString()));
        VERIFY_EXIT(apiKey({"revoke", successor["id"].toString()}), 0);
        QCOMPARE(server.pay(1, successor["token"].toString()), "REVOKED_API_KEY");
        VERIFY_CONTAINS(apiKey({"list"}).out, "revoked");
        VERIFY_EXIT(server.stop(), 0);
    }

    void theDenyListGuardsRequestsAndFiles() {
        Shell shell;
        const Server server(shell);
        const auto deny = [&](const QStringList& words) {
            return shell.run(Shell::onLedger(QStringList{"deny"} + words));
        };
        const QString line = toText(Shell::person(1)) + " a known thief\n";
        shell.write("denied.txt", line);
        VERIFY_EXIT(deny({"import", "denied.txt"}), 0);
        QCOMPARE(server.pay(1), "DESTINATION_DENIED");
        VERIFY_EXIT(server.stop(), 0);

        for (const QString& bad : QStringList{"# nothing\n", toText(Shell::person(0)) + "\nnonsense\n"}) {
            shell.write("denied.txt", bad);
            VERIFY_EXIT(deny({"import", "denied.txt"}), 2);
            QCOMPARE(deny({"list"}).out, line);
        }
        shell.writePayroll(2);
        const Ending refused = shell.run(Shell::paying());
        VERIFY_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.err,
                        "payouts.csv:3: " + toText(Shell::person(1)) + " is on the deny list: a known thief");
        VERIFY_EXIT(deny({"clear"}), 0);
        VERIFY_EXIT(shell.run(Shell::paying()), 0);
        QCOMPARE(shell.paidOnce(2), 2);
    }

    void aMissingBackupFolderIsRefusedBeforeAnythingIsMade() {
        const Shell shell;
        VERIFY_EXIT(shell.run(Shell::onSandbox({"serve", "--port", "0", "--backup-to", "copies"})), 2);
        QVERIFY(!shell.has(Shell::ledger));
    }

    void theFirstBackupKnowsTheWallets() {
        const Shell shell;
        const QDir folder(shell.path("copies"));
        QVERIFY(folder.mkpath("."));
        const Server server(shell, {"--backup-to", "copies"});
        QVERIFY(QTest::qWaitFor([&] { return !folder.entryList({"*.db"}).isEmpty(); }, Shell::waitLimitMs));
        VERIFY_EXIT(server.stop(), 0);
        const SystemClock clock;
        const auto copy = Ledger::open(folder.filePath(folder.entryList({"*.db"}).front()), clock, Access::View);
        QCOMPARE(copy->payers.all().size(), 1U);
    }
};

LANDFALL_TEST(TestServing)

#include "TestServing.moc"
