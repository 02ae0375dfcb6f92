#include "tests/api/Rig.h"

namespace landfall::test {

class TestBatches : public QObject {
    Q_OBJECT

    static QString pathOf(const Reply& reply) { return batchesPath + u'/' + reply.text("data.batch.id"); }
    static QJsonObject inGroupsOf(int size) { return {{"maxRecipientsPerTransaction", size}}; }

private Q_SLOTS:
    void fiveHundredArePaidOnceThroughAKill() {
        Rig rig;
        const Ask batch = rig.batch("k", 500);
        QJsonArray rows = batch.body["recipients"].toArray();
        rows << rows.at(0);
        VERIFY_GIST(rig.send(batch.with("recipients", rows)), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(batch.with("recipients", QJsonArray())), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(batch.with("externalId", QJsonValue::Undefined)), "400 BAD_REQUEST");
        const QJsonObject stranger{{"counterpartyAccountId", "nobody"}, {"amount", "1"}};
        VERIFY_GIST(rig.send(batch.with("recipients", QJsonArray{rows.at(0), stranger})), "404 NOT_FOUND");
        QCOMPARE(rig.intents(), 0);

        int broadcasts = 0;
        rig.chain.hooks().onSigned = [&](const Transaction&) { ++broadcasts; };
        rig.beginUntil(batch, [&] { return broadcasts > 0; });
        rig.restart();
        QVERIFY(rig.ledger().runs.totals().count(IntentState::Pending) > 0);
        const Reply reply = rig.retry([&] { return rig.send(batch); });
        VERIFY_GIST(reply, "200 replayed");
        rig.settle();
        const Reply done = rig.get(pathOf(reply));
        QCOMPARE(done.text("data.batch.status"), "confirmed");
        QCOMPARE(done.text("data.batch.totalAmount"), "500");
        QCOMPARE(done.column("data.transfers", "amount"), QStringList(25, "20"));
        for (int i = 0; i < 500; ++i)
            QCOMPARE(rig.paidTo(i), sol(1));
    }

    void aRunIsPaidOnceUnderAnyKey() {
        Rig rig;
        const Ask batch = rig.batch("first", 2);
        const auto first = rig.begin(batch);
        const auto racing = rig.begin(batch.under("racing"));
        Rig::deliverUntil([&] { return rig.server().api().openRequests() == 2; });
        const QString id = rig.await(*first).text("data.batch.id");
        QCOMPARE(rig.await(*racing).text("data.batch.id"), id);
        const Reply again = rig.send(batch.under("later"));
        VERIFY_GIST(again, "200 replayed");
        QCOMPARE(again.text("data.batch.id"), id);

        const QJsonArray dearer{QJsonObject{{"counterpartyAccountId", rig.account(0)}, {"amount", "2"}},
                                batch.body["recipients"][1]};
        for (const Ask& other : {batch.with("recipients", dearer), batch.by(rig.issue({.name = "other"}).token)}) {
            const Reply refusal = rig.send(other.under("new"));
            VERIFY_GIST(refusal, "409 TRANSFER_BATCH_RUN_EXISTS");
            QCOMPARE(refusal.text("error.details.batchId"), id);
        }
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
        QCOMPARE(rig.get(batchesPath + "?status=confirmed&externalId=run").column("data", "id"), QStringList{id});
    }

    void aRetryPaysOnlyThoseWhoFailed() {
        Rig rig;
        const auto setFrozen = [&](int person, bool frozen) {
            rig.chain.createTokenAccount(Rig::person(person), Sandbox::practiceUsdc(), {}, frozen);
        };
        for (const int person : {0, 1, 2, 3})
            setFrozen(person, false);
        rig.chain.hooks().beforeExecution = [&](const Transaction&) { setFrozen(3, true); };
        const QString path = pathOf(rig.send(rig.batch("k", 4).with("token", "USDC").with("options", inGroupsOf(2))));
        rig.settle();
        const Reply partial = rig.get(path);
        QCOMPARE(partial.text("data.batch.status"), "partially_failed");
        QCOMPARE(partial.column("data.recipients", "status").join(u' '), "confirmed confirmed confirmed failed");
        QCOMPARE(partial.column("data.transfers", "status").join(u' '), "finalized failed finalized");

        rig.chain.hooks().beforeExecution = {};
        const Ask retry{"POST", path + "/retry", {}, "a"};
        VERIFY_GIST(rig.send(retry), "400 ACCOUNT_FROZEN");
        setFrozen(3, false);
        const auto one = rig.begin(retry);
        const auto other = rig.begin(retry.under("b"));
        Rig::deliverUntil([&] { return rig.server().api().openRequests() == 2; });
        QStringList answers{rig.await(*one).gist(), rig.await(*other).gist()};
        answers.sort();
        QCOMPARE(answers, QStringList({"200", "409 CONFLICT"}));
        rig.settle();
        VERIFY_GIST(rig.send(retry.under("c")), "409 CONFLICT");
        const Reply whole = rig.get(path);
        QCOMPARE(whole.text("data.batch.status"), "confirmed");
        QCOMPARE(whole.column("data.recipients", "id"), partial.column("data.recipients", "id"));
        for (const int person : {0, 1, 2, 3})
            QCOMPARE(rig.usdcOf(person), Amount(1'000'000));
    }

    void unknownRecipientsAreNeverRetried() {
        Rig rig;
        const Ask batch = rig.batch("k", 2);
        QString path;
        rig.loseTrack([&] { path = pathOf(rig.send(batch)); });
        VERIFY_GIST(rig.send({"POST", path + "/retry", {}, "k"}), "409 CONFLICT");
        QCOMPARE(rig.get(path).column("data.recipients", "status"), QStringList(2, "processing"));
        QCOMPARE(rig.ledger().runs.totals().count(IntentState::Unknown), 2);
    }

    void theEstimateCountsTheTransactions_data() {
        QTest::addColumn<QString>("token");
        QTest::addColumn<int>("most");
        QTest::newRow("the option is the limit") << "SOL" << 7;
        QTest::newRow("the transaction's size is") << "USDC" << 64;
    }

    void theEstimateCountsTheTransactions() {
        QFETCH(QString, token);
        QFETCH(int, most);
        Rig rig;
        const Ask batch = rig.batch("k", 30).with("token", token).with("options", inGroupsOf(most));
        Ask estimate = batch;
        estimate.path += "/estimate";
        const QJsonValue count = rig.send(estimate).at("data.estimate.transactionCount");
        QVERIFY(count.toInt() > 1);
        const QString path = pathOf(rig.send(batch));
        rig.settle();
        const Reply done = rig.get(path);
        QCOMPARE(done.at("data.batch.transactionCount"), count);
        for (const QString& amount : done.column("data.transfers", "amount"))
            QVERIFY(amount.toInt() <= most);
        rig.chain.faults().outage = Outage::Refused;
        VERIFY_GIST(rig.send(estimate), "503 ESTIMATE_NOT_AVAILABLE");
    }
};

LANDFALL_TEST(TestBatches)

} // namespace landfall::test

#include "TestBatches.moc"
