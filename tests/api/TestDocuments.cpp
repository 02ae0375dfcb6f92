#include "tests/api/Rig.h"

namespace landfall::test {

class TestDocuments : public QObject {
    Q_OBJECT

    /// The answer to the first of two sendings, unless the second is no replay of it.
    static Reply sendTwice(Rig& rig, const Ask& ask) {
        const Reply first = rig.send(ask);
        const Reply second = rig.send(ask);
        return second.gist() == first.gist() + " replayed" && second.body == first.body ? first : Reply();
    }

private Q_SLOTS:
    void counterpartiesAndAccountsReplayEveryChange() {
        Rig rig;
        const Ask create{"POST",
                         "/v1/counterparties",
                         {{"entityType", "business"}, {"displayName", "Acme"}, {"externalId", "7"}},
                         "k"};
        const Reply counterparty = sendTwice(rig, create);
        VERIFY_GIST(counterparty, "201");
        VERIFY_GIST(rig.send(create.under("new")), "409 CONFLICT");
        const QString parent = "/v1/counterparties/" + counterparty.text("data.counterparty.id");
        VERIFY_GIST(sendTwice(rig, {"PATCH", parent, {{"displayName", "Zenith"}}, "k"}), "200");
        QCOMPARE(rig.get(parent).text("data.counterparty.displayName"), "Zenith");

        const QJsonObject details{{"network", "solana"}, {"address", toText(Rig::person(0))}};
        const Ask add{"POST", parent + "/accounts", {{"accountKind", "crypto_wallet"}, {"details", details}}, "k"};
        VERIFY_GIST(rig.send(add.with("accountKind", "bank_account")), "400 NOT_SUPPORTED");
        const Reply account = sendTwice(rig, add);
        VERIFY_GIST(account, "201");
        const QString id = account.text("data.account.id");
        const QString child = parent + "/accounts/" + id;
        VERIFY_GIST(sendTwice(rig, {"PATCH", child, {{"label", "main"}}, "k"}), "200");
        QCOMPARE(rig.get(child).text("data.account.label"), "main");
        QCOMPARE(rig.get("/v1/counterparties/accounts?search=zen").column("data.accounts", "counterpartyAccountId"),
                 QStringList{id});

        VERIFY_GIST(sendTwice(rig, {"DELETE", child, {}, "k"}), "204");
        QCOMPARE(rig.get(parent + "/accounts").at("data.total"), 0);
        QCOMPARE(rig.get(parent + "/accounts?includeArchived=true").text("data.accounts.0.status"), "archived");
        const QJsonArray archived{QJsonObject{{"counterpartyAccountId", id}, {"amount", "1"}}};
        VERIFY_GIST(rig.send(rig.batch("k", 0).with("recipients", archived)), "404 NOT_FOUND");
        VERIFY_GIST(sendTwice(rig, {"DELETE", parent, {}, "k"}), "204");
        QCOMPARE(rig.get("/v1/counterparties").at("data.total"), 0);
    }

    void plansAndSubscriptionsMoveNoMoney() {
        Rig rig;
        const QString plans = "/v1/payments/subscription-plans";
        const QString subscriptions = "/v1/payments/subscriptions";
        const QJsonObject terms{
            {"ownerCustodyWalletId", rig.wallets[0].id}, {"token", "SOL"}, {"amount", "1"}, {"periodHours", 1}};
        const QString plan = rig.send({"POST", plans, terms}).text("data.subscriptionPlan.id");
        VERIFY_GIST(rig.send({"PATCH", plans + u'/' + plan, {{"status", "active"}}}), "200");
        const Ask subscribe{
            "POST",
            subscriptions,
            {{"planId", plan}, {"counterpartyId", rig.counterparty()}, {"subscriberAddress", toText(Rig::person(0))}}};
        const QString subscription = rig.send(subscribe).text("data.subscription.id");
        VERIFY_GIST(rig.send(subscribe), "409 CONFLICT");
        QCOMPARE(rig.get(plans + "?status=active").column("data.subscriptionPlans", "id"), QStringList{plan});
        QCOMPARE(rig.get(subscriptions).column("data.subscriptions", "id"), QStringList{subscription});
        QCOMPARE(rig.get(plans + u'/' + plan).text("data.subscriptionPlan.amount"), "1");

        const QString path = subscriptions + u'/' + subscription;
        VERIFY_GIST(rig.send({"POST", path + "/prepare-cancel"}), "400 BAD_REQUEST"); // The program takes no SOL.
        rig.leap(100h);
        QCOMPARE(rig.get(path).text("data.subscription.status"), "pending_authorization");
        QCOMPARE(rig.intents(), 0);
    }
};

LANDFALL_TEST(TestDocuments)

} // namespace landfall::test

#include "TestDocuments.moc"
