#include "tests/api/Rig.h"

namespace landfall::test {

class TestKeys : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMoneyRouteNeedsOne() {
        Rig rig;
        const QString batch = batchesPath + u'/' + rig.send(rig.batch("b", 1)).text("data.batch.id");
        const QString schedule = schedulesPath + u'/' + rig.send(rig.schedule("s")).text("data.recurringPayment.id");
        rig.settle();
        const std::vector<Ask> routes{rig.transfer({}),
                                      rig.batch({}, 1).with("externalId", "another"),
                                      {"POST", batch + "/retry"},
                                      rig.schedule({}),
                                      {"PATCH", schedule, {{"amount", "2"}}},
                                      {"POST", schedule + "/activate"},
                                      {"POST", schedule + "/cancel"},
                                      {"POST", schedule + "/collect"},
                                      {"POST", schedule + "/resume"}};
        const std::int64_t commits = rig.ledger().changeCounter();
        for (const Ask& ask : routes)
            VERIFY_GIST(rig.send(ask), "400 IDEMPOTENCY_KEY_REQUIRED");
        QCOMPARE(rig.ledger().changeCounter(), commits);
    }

    void aKeyIsOneTo255PrintableCharacters() {
        Rig rig;
        for (const QString& key : {QString("k"), QString(255, u'k'), QString("\"k\"")}) {
            const Reply reply = rig.send(rig.transfer(key));
            VERIFY_GIST(reply, "200");
            QCOMPARE(reply.headers.value("idempotency-key"), key);
        }
        Ask estimate = rig.batch({}, 1);
        estimate.path += "/estimate";
        for (const QString& key : {QString(), QString(256, u'k'), QString(u'é'), QString("a\r\nIdempotency-Key: a")}) {
            VERIFY_GIST(rig.send(rig.transfer({}).withHeader("Idempotency-Key", key)), "400 BAD_REQUEST");
            VERIFY_GIST(rig.send(estimate.withHeader("Idempotency-Key", key)), "200");
        }
        QCOMPARE(rig.intents(), 3);
        QCOMPARE(rig.paidTo(0), sol(3));
    }

    void aRepeatGetsTheSameBytesWhateverIsDown() {
        Rig rig;
        const Reply first = rig.send(rig.transfer("k"));
        VERIFY_GIST(first, "200");
        const Reply second = rig.send(rig.transfer("k"));
        rig.chain.faults().outage = Outage::Refused;
        rig.restart(Rig::Keys::Locked);
        rig.clock.advance(1min);
        for (const Reply& repeat : {second, rig.send(rig.transfer("k"))}) {
            VERIFY_GIST(repeat, "200 replayed");
            QCOMPARE(repeat.body, first.body);
        }
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void spellingDoesNotMakeAnotherRequest() {
        Rig rig;
        const Ask pay = rig.transfer("k", 9);
        VERIFY_GIST(rig.send(pay), "200");
        Ask reordered = pay;
        reordered.rawBody = fill("{\"token\":\" sol\",\"destination\":\"%1\",\"amount\":\"\\u0031\","
                                 "\"sourceCustodyWalletId\":\"%2\"}",
                                 Rig::person(9), rig.wallets[0].id)
                                .toUtf8();
        const Ask batch = rig.batch("k", 3);
        VERIFY_GIST(rig.send(batch), "200");
        QJsonArray shuffled = batch.body["recipients"].toArray();
        shuffled.append(shuffled.takeAt(0));

        for (const Ask& same : {reordered, pay.with("amount", "1.0"), batch.with("recipients", shuffled),
                                batch.with("options", QJsonObject())})
            VERIFY_GIST(rig.send(same), "200 replayed");
        shuffled.append(shuffled.at(0));
        for (const Ask& other : {pay.with("amount", "10"), rig.transfer("k", 8), pay.with("memo", "hello"),
                                 batch.with("recipients", shuffled)}) {
            const Reply reply = rig.send(other);
            VERIFY_GIST(reply, "422 IDEMPOTENCY_KEY_REUSED");
            QCOMPARE(reply.text("error.details.reason"), "request");
        }
        QCOMPARE(rig.intents(), 4);
    }

    void aKeyBelongsToARoutesPattern() {
        Rig rig;
        VERIFY_GIST(rig.send(rig.transfer("k")), "200");
        VERIFY_GIST(rig.send(rig.batch("k", 1)), "200");
        const auto cancelNew = [&](const QString& key) {
            const QString id = rig.send(rig.schedule(key)).text("data.recurringPayment.id");
            return rig.send({"POST", schedulesPath + u'/' + id + "/cancel", {}, "k"});
        };
        VERIFY_GIST(cancelNew("a"), "200");
        VERIFY_GIST(cancelNew("b"), "422 IDEMPOTENCY_KEY_REUSED");
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(2));
    }

    void twoKeysPayTwiceUnderOneBlockhash() {
        Rig rig;
        std::map<Signature, Blockhash> sent;
        rig.chain.hooks().onSigned = [&](const Transaction& each) {
            sent[each.signatures[0]] = each.message.blockhash;
        };
        const auto first = rig.begin(rig.transfer("a"));
        const auto second = rig.begin(rig.transfer("b"));
        Rig::deliverUntil([&] { return rig.server().api().openRequests() == 2; });
        VERIFY_GIST(rig.await(*first), "200");
        VERIFY_GIST(rig.await(*second), "200");
        QCOMPARE(sent.size(), 2U);
        QCOMPARE(sent.begin()->second, sent.rbegin()->second);
        QCOMPARE(rig.paidTo(0), sol(2));
    }

    void ofFiftyAtOnceOneRuns() {
        Rig rig;
        std::vector<std::unique_ptr<Exchange>> clients(50);
        std::ranges::generate(clients, [&] { return rig.begin(rig.transfer("k")); });
        Rig::deliverUntil([&] { return std::ranges::count_if(clients, &Exchange::isReady) == 49; });
        VERIFY_GIST(rig.send(rig.transfer("k", 1)), "422 IDEMPOTENCY_KEY_REUSED");
        QStringList answers;
        for (const auto& client : clients) {
            const Reply reply = rig.await(*client);
            answers << reply.gist() + u'/' + reply.headers.value("retry-after");
        }
        QCOMPARE(answers.count("200/"), 1);
        QCOMPARE(answers.count("409 IDEMPOTENCY_KEY_IN_FLIGHT/1"), 49);
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aClientOutlastsALostAnswerAndABadGateway() {
        Rig rig;
        int attempts = 0;
        const Reply last = rig.retry([&] {
            if (++attempts == 1) {
                rig.beginUntil(rig.transfer("k"), [] { return true; })->hangUp();
                return Reply();
            }
            return attempts == 2 ? Reply{503} : rig.send(rig.transfer("k"));
        });
        VERIFY_GIST(last, "200 replayed");
        QCOMPARE(last.text("data.transfer.status"), "finalized");
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aRefusalThatCanBeMendedLeavesTheKeyFree() {
        Rig rig;
        const Ask pay = rig.transfer("k");
        rig.chain.setBalance(rig.wallets[0].address, sol(1));
        VERIFY_GIST(rig.send(pay), "400 INSUFFICIENT_TOKEN_BALANCE");
        rig.chain.setBalance(rig.wallets[0].address, sol(2));
        for (const Outage outage : {Outage::Refused, Outage::Silent}) {
            rig.chain.faults().outage = outage;
            const Instant asked = rig.clock.now();
            VERIFY_GIST(rig.send(pay), "502 SOLANA_RPC_ERROR");
            QVERIFY(rig.clock.now() - asked < 6s);
        }
        rig.chain.faults().outage = Outage::None;
        rig.restart(Rig::Keys::Locked);
        const Reply locked = rig.send(pay);
        VERIFY_GIST(locked, "503 KEYSTORE_LOCKED");
        QCOMPARE(locked.headers.value("retry-after"), "5");
        QCOMPARE(rig.intents(), 0);

        rig.restart();
        VERIFY_GIST(rig.send(pay), "200");
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void afterADayOnlyMoneyRoutesRemember() {
        Rig rig;
        const Ask create{"POST", "/v1/counterparties", {{"entityType", "individual"}, {"displayName", "A"}}, "k"};
        VERIFY_GIST(rig.send(rig.transfer("k")), "200");
        VERIFY_GIST(rig.send(create), "201");
        rig.leap(23h);
        VERIFY_GIST(rig.send(create), "201 replayed");
        rig.leap(2h);
        VERIFY_GIST(rig.send(rig.transfer("k").with("amount", "2")), "422 IDEMPOTENCY_KEY_REUSED");
        VERIFY_GIST(rig.send(create), "201");
        QCOMPARE(rig.get("/v1/counterparties").at("data.total"), 2);
        QCOMPARE(rig.paidTo(0), sol(1));
    }
};

LANDFALL_TEST(TestKeys)

} // namespace landfall::test

#include "TestKeys.moc"
