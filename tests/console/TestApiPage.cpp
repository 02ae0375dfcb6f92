#include "engine/api/store/Stores.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTcpServer>

using namespace landfall;
using namespace landfall::test;

class TestApiPage : public QObject {
    Q_OBJECT

    /// A program that calls the console's API.
    struct Caller {
        /// The whole answer. It is empty if nothing listens.
        QJsonValue post(const QString& path, const QJsonObject& body = {}) const {
            QNetworkAccessManager network;
            network.setProxy(QNetworkProxy::NoProxy);
            QNetworkRequest request(url + path);
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
            request.setRawHeader("Authorization", "Bearer " + token.toUtf8());
            request.setRawHeader("Idempotency-Key", "k");
            QNetworkReply* reply = network.post(request, QJsonDocument(body).toJson());
            user.expect([reply] { return reply->isFinished(); }, "an answer");
            return QJsonDocument::fromJson(reply->readAll()).object();
        }

        [[nodiscard]] QJsonObject oneSol() const {
            const auto ledger = user.ledger();
            const auto wallets = api::Stores(*ledger).wallets.active();
            return {{"sourceCustodyWalletId", wallets.empty() ? QString() : wallets.front().id},
                    {"token", "SOL"},
                    {"amount", "1"}};
        }

        [[nodiscard]] QJsonValue pay() const {
            QJsonObject body = oneSol();
            body["destination"] = toText(wallet(1));
            return post("/v1/payments/transfers", body);
        }

        ConsoleUser& user;
        QString url;
        QString token;
    };

    static void startServing(ConsoleUser& user, int port) {
        user.openSandbox();
        user.expectText({}, "USDC"); // The practice key has arrived.
        user.trigger("apiPage");
        user.click("startServing");
        user.type("port", toText(port));
        user.click("submit");
    }

    static QString takeToken(ConsoleUser& user) {
        user.expectText({}, "only this once");
        user.click("submit");
        return QGuiApplication::clipboard()->text();
    }

    static Caller serveWithToken(ConsoleUser& user) {
        startServing(user, 0);
        user.expectText("servingState", "Listening");
        const QString url = QRegularExpression("http:[^ ]+\\d").match(user.textOf("servingState")).captured();
        user.click("newCredential");
        user.type("name", "billing");
        user.click("submit");
        return {user, url, takeToken(user)};
    }

private Q_SLOTS:
    void aFilePaidMeanwhileIsAuditedWhenItEnds() {
        ConsoleUser user;
        startServing(user, 0);
        user.expectText("servingState", "Listening");
        user.drop(user.write("march.csv", payouts(3)));
        user.pay();
        user.expectText("notice", "Paid in “march”: 3 payments, 0.03 SOL.");
        QCOMPARE(user.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Console);
        user.trigger("apiPage");
        user.expectText("servingState", "Listening");
    }

    void servesUntilItIsSwitchedOff() {
        ConsoleUser user;
        const Caller caller = serveWithToken(user);
        const QJsonValue first = caller.pay();
        QCOMPARE(first["data"]["transfer"]["status"], "finalized");
        QCOMPARE(caller.pay(), first);
        QCOMPARE(user.lamportsOf(wallet(1)), 1'000'000'000U);
        user.click("stopServing");
        user.expect([&] { return user.canClick("startServing"); }, "the switch is off");
        user.expectAtRest();
        QCOMPARE(caller.pay(), QJsonObject());
    }

    void saysWhenThePortIsTaken() {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        ConsoleUser user;
        startServing(user, other.serverPort());
        user.expectText({}, "Choose another port");
        user.expect([&] { return user.canClick("startServing"); }, "the switch is off");
    }

    void scopesRotatesAndRevokesACredential() {
        ConsoleUser user;
        Caller caller = serveWithToken(user);
        const auto refusal = [&] { return caller.post("/v1/wallets/signer-check")["error"]["code"].toString(); };
        QCOMPARE(refusal(), "");
        user.click("scopeCredential");
        user.click("everyWallet");
        QVERIFY(!user.canClick("submit")); // No wallet at all must not be saved as every wallet.
        user.click("cancel");

        user.click("rotateCredential");
        user.type("graceHours", "0");
        user.click("submit");
        const QString successor = takeToken(user);
        QCOMPARE(refusal(), "EXPIRED_API_KEY");
        user.expectText("credentials", "Expired");
        user.selectRow("credentials", 0);
        user.click("revokeCredential");
        user.click("submit");
        user.expectText("credentials", "Revoked");
        caller.token = successor;
        QCOMPARE(refusal(), "REVOKED_API_KEY");
    }

    void showsAndCancelsASchedule() {
        ConsoleUser user;
        const Caller caller = serveWithToken(user);
        const auto create = [&](const QString& path, const QJsonObject& body, const QString& kind) {
            return caller.post(path, body)["data"][kind]["id"].toString();
        };
        const QString party =
            create("/v1/counterparties", {{"entityType", "business"}, {"displayName", "Landlord"}}, "counterparty");
        const QJsonObject details{{"network", "solana"}, {"address", toText(wallet(1))}};
        QJsonObject terms = caller.oneSol();
        terms["counterpartyId"] = party;
        terms["counterpartyAccountId"] = create("/v1/counterparties/" + party + "/accounts",
                                                {{"accountKind", "crypto_wallet"}, {"details", details}}, "account");
        terms["periodHours"] = 24;
        terms["firstCollectionAt"] = "2999-01-31T09:00:00Z";
        const QString id = create("/v1/payments/recurring-payments", terms, "recurringPayment");
        caller.post("/v1/payments/recurring-payments/" + id + "/activate");
        user.expectText("schedules", "2999-01-31 09:00");

        user.click("cancelSchedule");
        user.expectText({}, "1 SOL every 24 h");
        user.click("submit");
        user.expectText("schedules", "Cancelled");
        const auto ledger = user.ledger();
        QCOMPARE(api::Stores(*ledger).schedules.find(id).value().status, ScheduleStatus::Canceled);
    }
};

LANDFALL_TEST(TestApiPage)

#include "TestApiPage.moc"
