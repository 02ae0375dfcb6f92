#include "engine/api/webhooks/Courier.h"
#include "engine/api/webhooks/Webhooks.h"
#include "engine/service/Plans.h"
#include "tests/api/Receiver.h"
#include "tests/api/Rig.h"

#include <QBuffer>

namespace landfall::test {

class TestWebhooks : public QObject {
    Q_OBJECT

    /// Lets this much time pass for the server, and then moves bytes until the condition holds.
    static void after(Rig& rig, Duration span, const Rig::Condition& condition) {
        rig.clock.advance(span);
        Rig::deliverUntil(condition);
    }

    static QString typesInFeed(Rig& rig) { return rig.get("/v1/events").column("data.events", "type").join(u' '); }

private Q_SLOTS:
    void theSignatureIsThatOfTheSpecification() {
        QCOMPARE(api::webhookSignature("whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYX", "msg_1", 1'700'000'000, R"({"a":1})"),
                 "v1,YOREwC5BRUvI4ezImQEgEteB7JbPr/Iy2YCZe049/5g=");
    }

    void aPaymentIsAnnouncedOnceAndNoSecretIsStored() {
        Rig rig;
        Receiver receiver;
        rig.send(rig.transfer("before", 1));
        const api::Webhook webhook = api::addWebhook(rig.engine(), {.url = receiver.url()}, "Ada");
        const Reply paid = rig.send(rig.transfer("k"));
        after(rig, 3s, [&] { return api::progressOf(rig.ledger(), webhook).delivered == 1; });
        rig.restart();
        rig.clock.advance(1min);
        QCOMPARE(api::progressOf(rig.ledger(), webhook).waiting, 0);

        QCOMPARE(receiver.messages.size(), 1U);
        const Receiver::Message& message = receiver.messages.front();
        QCOMPARE(message.json()["type"], "payment.paid");
        QCOMPARE(message.json()["data"]["resourceId"], paid.at("data.transfer.id"));
        QCOMPARE(message.json()["data"]["signature"], paid.at("data.transfer.signature"));
        QCOMPARE(message.headers["webhook-signature"],
                 api::webhookSignature(webhook.secret, QString::fromUtf8(message.headers["webhook-id"]),
                                       message.headers["webhook-timestamp"].toLongLong(), message.body));
        QCOMPARE(rig.get("/v1/events").at("data.events.1"), message.json());

        const QString path = rig.ledger().path();
        QCOMPARE(QFile::permissions(path + ".webhooks") & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        rig.ledger().backUp(path + ".copy");
        QFile copy(path + ".copy");
        QVERIFY(copy.open(QIODevice::ReadOnly));
        const QByteArray bytes = copy.readAll();
        QVERIFY(!bytes.contains("s3cret") && !bytes.contains(webhook.secret.toUtf8()));
    }

    void aFailedDeliveryIsRetriedUnderItsIdAndCanBeSentAgain() {
        Rig rig;
        Receiver receiver;
        receiver.status = 500;
        const api::Webhook webhook = api::addWebhook(rig.engine(), {.url = receiver.url()}, "Ada");
        const auto hasFailed = [&](int times) {
            return [&, times] { return api::undeliveredTo(rig.ledger(), webhook.id, 1).at(0).tries == times; };
        };
        rig.send(rig.transfer("k"));
        after(rig, 3s, hasFailed(1));
        receiver.status = 410;
        after(rig, 6s, hasFailed(2));
        QVERIFY(api::progressOf(rig.ledger(), webhook).isGone);
        const auto nextTry = api::undeliveredTo(rig.ledger(), webhook.id, 1).at(0).nextAt;
        rig.leap(1h);
        QCOMPARE(api::undeliveredTo(rig.ledger(), webhook.id, 1).at(0).nextAt, nextTry);

        receiver.status = 204;
        const QString id = receiver.messages.at(0).json()["id"].toString();
        for (const int delivered : {1, 2}) {
            QCOMPARE(api::resendWebhook(rig.engine(), webhook.id, delivered == 1 ? QString() : id, "Ada"), 1);
            after(rig, 6s, [&] { return api::progressOf(rig.ledger(), webhook).delivered == delivered; });
        }
        QCOMPARE(receiver.messages.size(), 4U);
        for (const Receiver::Message& message : receiver.messages)
            QCOMPARE(message.body, receiver.messages.front().body);
    }

    void aSilentReceiverHoldsUpNoPaymentAndAKillLosesNothing() {
        Rig rig;
        Receiver receiver;
        receiver.status = 0;
        const api::Webhook webhook = api::addWebhook(rig.engine(), {.url = receiver.url()}, "Ada");
        rig.send(rig.transfer("a"));
        after(rig, 3s, [&] { return receiver.messages.size() == 1; });
        QCOMPARE(rig.send(rig.transfer("b")).text("data.transfer.status"), "finalized");
        rig.kill();
        rig.clock.advance(1min);
        receiver.status = 200;
        rig.restart();
        after(rig, 1s, [&] { return api::progressOf(rig.ledger(), webhook).delivered == 2; });
    }

    void aChatChannelHearsOnceOfALowBalance() {
        Rig rig;
        Receiver receiver;
        const QString floor = toText(formatAmount(rig.chain.balance(rig.wallets[0].address), solDecimals));
        const api::Webhook webhook = api::addWebhook(
            rig.engine(), {.url = receiver.url(), .format = api::WebhookFormat::Text, .lowBalances = {{"SOL", floor}}},
            "Ada");
        rig.send(rig.transfer("k"));
        after(rig, 3min, [&] { return api::progressOf(rig.ledger(), webhook).delivered == 1; });
        VERIFY_CONTAINS(receiver.messages.at(0).json()["text"].toString(),
                        "wallet.low_balance: " + toText(rig.wallets[0].address));
        QCOMPARE(typesInFeed(rig), "payment.paid wallet.low_balance");
    }

    void theFeedPagesAndKeepsToAScope() {
        Rig rig;
        for (int i = 0; i < 3; ++i)
            rig.send(rig.transfer(toText(i)).with("sourceCustodyWalletId", rig.wallets[i % 2].id));
        const Reply first = rig.get("/v1/events?limit=2");
        QCOMPARE(first.at("data.hasMore"), true);
        const Reply rest = rig.get("/v1/events?after=" + first.text("data.events.1.id"));
        QCOMPARE(rest.column("data.events", "type"), QStringList{"payment.paid"});
        QCOMPARE(rest.at("data.hasMore"), false);
        VERIFY_GIST(rig.get("/v1/events?after=evt_1_2"), "400 BAD_REQUEST");
        const QString scoped = rig.issue({.name = "petty", .wallets = {rig.wallets[1].id}}).token;
        QCOMPARE(rig.send(Ask{"GET", "/v1/events"}.by(scoped)).column("data.events", "id"),
                 QStringList{first.text("data.events.1.id")});
    }

    void runsAndQuarantinesAreInTheFeedWithoutPeoplesNotes() {
        Rig rig;
        QByteArray rows = fill("recipient,amount\n%1,1\n%2,2\n", Rig::person(1), Rig::person(2)).toUtf8();
        QBuffer file(&rows);
        file.open(QIODevice::ReadOnly);
        const Plan plan =
            rig.clock.run(rig.engine().plan(parsePayoutFile(file, "march.csv", {}), {.payer = rig.wallets[0].address}));
        const RunId run = rig.engine().accept(plan, "Ada");
        QVERIFY(rig.engine().pause(run, {"Ada", "a private doubt"}));
        rig.clock.run(rig.engine().send({.run = run}));
        QCOMPARE(typesInFeed(rig), "run.paused payment.paid payment.paid run.finished");
        QVERIFY(!rig.get("/v1/events").body.contains("private"));
        rig.loseTrack([&] { rig.send(rig.transfer("lost")); });
        QVERIFY(typesInFeed(rig).endsWith(u"run.finished wallet.quarantined"));
    }
};

LANDFALL_TEST(TestWebhooks)

} // namespace landfall::test

#include "TestWebhooks.moc"
