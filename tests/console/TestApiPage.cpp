#include "engine/api/store/ApiStores.h"
#include "tests/console/support/Desk.h"
#include "tests/support/TestMain.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QNetworkReply>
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
            desk.expect([reply] { return reply->isFinished(); }, "an answer");
            return QJsonDocument::fromJson(reply->readAll()).object();
        }

        [[nodiscard]] QJsonObject oneSol() const {
            const auto ledger = desk.ledger();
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

        Desk& desk;
        QString url;
        QString token;
    };

    static void startServing(Desk& desk, int port) {
        desk.openSandbox();
        desk.expectText({}, "USDC"); // The practice key has arrived.
        desk.trigger("apiPage");
        desk.click("startServing");
        desk.type("port", toText(port));
        desk.click("submit");
    }

    static QString takeToken(Desk& desk) {
        desk.expectText({}, "only this once");
        desk.click("submit");
        return QGuiApplication::clipboard()->text();
    }

    static Caller serveWithToken(Desk& desk) {
        startServing(desk, 0);
        desk.expectText("servingState", "Listening");
        const QString url = QRegularExpression("http:[^ ]+\\d").match(desk.textOf("servingState")).captured();
        desk.click("newCredential");
        desk.type("name", "billing");
        desk.click("submit");
        return {desk, url, takeToken(desk)};
    }

private Q_SLOTS:
    void aFilePaidMeanwhileIsAuditedWhenItEnds() {
        Desk desk;
        startServing(desk, 0);
        desk.expectText("servingState", "Listening");
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.pay();
        desk.expectText("notice", "Paid: 3 payments, 0.03 SOL. No payment was made twice");
        QCOMPARE(desk.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Console);
        desk.trigger("apiPage");
        desk.expectText("servingState", "Listening");
    }

    void servesUntilItIsSwitchedOff() {
        Desk desk;
        const Caller caller = serveWithToken(desk);
        const QJsonValue first = caller.pay();
        QCOMPARE(first["data"]["transfer"]["status"], "finalized");
        QCOMPARE(caller.pay(), first);
        QCOMPARE(desk.lamportsOf(wallet(1)), 1'000'000'000U);
        desk.click("stopServing");
        desk.expect([&] { return desk.canClick("startServing"); }, "the switch is off");
        desk.expectAtRest();
        QCOMPARE(caller.pay(), QJsonObject());
    }

    void saysWhenThePortIsTaken() {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        Desk desk;
        startServing(desk, other.serverPort());
        desk.expectText({}, "Choose another port");
        desk.expect([&] { return desk.canClick("startServing"); }, "the switch is off");
    }

    void scopesRotatesAndRevokesACredential() {
        Desk desk;
        Caller caller = serveWithToken(desk);
        const auto refusal = [&] { return caller.post("/v1/wallets/signer-check")["error"]["code"].toString(); };
        QCOMPARE(refusal(), "");
        desk.click("scopeCredential");
        desk.click("everyWallet");
        QVERIFY(!desk.canClick("submit")); // No wallet at all must not be saved as every wallet.
        desk.click("cancel");

        desk.click("rotateCredential");
        desk.type("graceHours", "0");
        desk.click("submit");
        const QString successor = takeToken(desk);
        QCOMPARE(refusal(), "EXPIRED_API_KEY");
        desk.expectText("credentials", "Expired");
        desk.selectRow("credentials", 0);
        desk.click("revokeCredential");
        desk.click("submit");
        desk.expectText("credentials", "Revoked");
        caller.token = successor;
        QCOMPARE(refusal(), "REVOKED_API_KEY");
    }

    void showsAndCancelsASchedule() {
        Desk desk;
        const Caller caller = serveWithToken(desk);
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
        desk.expectText("schedules", "2999-01-31 09:00");

        desk.click("cancelSchedule");
        desk.expectText({}, "1 SOL every 24 h");
        desk.click("submit");
        desk.expectText("schedules", "Cancelled");
        const auto ledger = desk.ledger();
        QCOMPARE(api::Stores(*ledger).schedules.find(id).value().status, api::ScheduleStatus::Canceled);
    }
};

LANDFALL_TEST(TestApiPage)

#include "TestApiPage.moc"
