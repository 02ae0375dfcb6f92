#include "tests/api/Recurring.h"

namespace landfall::test {

/// What Landfall adds to the platform's requests.
class TestExtras : public QObject {
    Q_OBJECT

    /// The id of a transfer that stays pending, since a person has paused its wallet.
    static QString heldBack(Rig& rig, const Ask& transfer) {
        rig.send(rig.transfer("first", 9));
        std::ignore = rig.engine().pause(rig.ledger().runs.all().at(0).id, {"Ada"});
        return rig.send(transfer.withHeader("Prefer", "respond-async")).text("data.transfer.id");
    }

    static void sendOn(Rig& rig) { rig.clock.run(rig.engine().send({})); }

private Q_SLOTS:
    void aMemoReachesTheChainAndTheClientsIdTheExports() {
        Rig rig;
        rig.send(rig.transfer("other", 1));
        const QJsonObject extras{{"onChainMemo", "deposit 4711"}, {"externalId", "order-7"}, {"priorityFee", "none"}};
        const Reply paid = rig.send(rig.transfer("k").with("landfall", extras));
        QCOMPARE(paid.text("data.transfer.landfall.onChainMemo"), "deposit 4711");
        const Intent intent = rig.ledger().intents.find(IntentId(2)).value();
        QCOMPARE(intent.payment.reference, "order-7");
        const SavedBytes sent = rig.ledger().transactions.bytesOf(intent.transaction.value());
        QVERIFY(asChars(sent.bytes()).find("deposit 4711") != std::string_view::npos);
        for (const QString& query : QStringList{"?externalId=order-7", "?search=der-7"})
            QCOMPARE(rig.get(transfersPath + query).column("data", "id"), QStringList{paid.text("data.transfer.id")});
        const QJsonObject tooLong{{"onChainMemo", QString(200, u'é')}};
        VERIFY_GIST(rig.send(rig.transfer("long").with("landfall", tooLong)), "400 BAD_REQUEST");
    }

    void aTransferShowsTheRentThatItPaid() {
        Rig rig;
        const Lamports before = rig.chain.balance(rig.wallets[0].address);
        const Reply opening = rig.send(rig.transfer("a").with("token", "USDC"));
        const qint64 costs =
            opening.at("data.transfer.landfall.rent").toInteger() + opening.at("data.transfer.fee").toInteger();
        QCOMPARE(Lamports(before.value - costs), rig.chain.balance(rig.wallets[0].address));
        QCOMPARE(rig.send(rig.transfer("b").with("token", "USDC")).at("data.transfer.landfall.rent"), 0);
    }

    void aTransferShowsItsBlocksTimeIfTheEndpointTellsIt() {
        Rig rig;
        const Timestamp begun = std::chrono::floor<std::chrono::seconds>(rig.clock.calendarTime());
        const auto time = parseRfc3339(rig.send(rig.transfer("dated")).text("data.transfer.blockTime"));
        QVERIFY(time && *time >= begun && *time <= rig.clock.calendarTime());
        rig.chainClock.tellsTime = false;
        const Reply undated = rig.send(rig.transfer("undated"));
        QCOMPARE(undated.text("data.transfer.status"), "finalized");
        QVERIFY(undated.at("data.transfer.blockTime").isNull());
    }

    void nothingIsSignedAfterTheDeadline() {
        Rig rig;
        const Ask pay =
            rig.transfer("k").with("landfall", QJsonObject{{"notAfter", toRfc3339(rig.clock.calendarTime() + 1h)}});
        const QString id = heldBack(rig, pay);
        rig.leap(2h);
        sendOn(rig);
        QCOMPARE(rig.get(transfersPath + u'/' + id).text("data.transfer.status"), "failed");
        VERIFY_GIST(rig.send(pay), "200 replayed");
        VERIFY_GIST(rig.send(pay.under("new")), "400 BAD_REQUEST");
        QCOMPARE(rig.paidTo(0), sol(0));
    }

    void onlyAPendingTransferCanBeCancelled() {
        Rig rig;
        const Ask cancel{"POST", transfersPath + u'/' + heldBack(rig, rig.transfer("k")) + "/cancel"};
        for (int time = 0; time < 2; ++time)
            QCOMPARE(rig.send(cancel).text("data.transfer.status"), "failed");
        rig.ledger().runs.resume(rig.ledger().runs.all().at(0).id, {});
        rig.chain.hooks().fate = [](const Transaction&) { return Fate::Never; };
        const QString inFlight =
            rig.send(rig.transfer("sent", 1).withHeader("Prefer", "wait=2")).text("data.transfer.id");
        VERIFY_GIST(rig.send({"POST", transfersPath + u'/' + inFlight + "/cancel"}), "409 CONFLICT");
        rig.chain.hooks().fate = {};
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(0));
        QCOMPARE(rig.paidTo(1), sol(1));
    }

    void aPersonsNoteIsNoClientsError() {
        Rig rig;
        const QString id = heldBack(rig, rig.transfer("k"));
        const QString batch = rig.send(rig.batch("k", 1).withHeader("Prefer", "respond-async")).text("data.batch.id");
        rig.engine().amend(Amendment::Cancel, rig.ledger().runs.all().at(0).id, {"Ada", "looks like fraud"});
        QCOMPARE(rig.get(transfersPath + u'/' + id).text("data.transfer.error"), "The operator cancelled it.");
        QCOMPARE(rig.get(batchesPath + u'/' + batch).text("data.recipients.0.error"), "The operator cancelled it.");
    }

    void aBatchTakesPlainAddressesAndNoFieldThatItWouldIgnore() {
        Rig rig;
        const QJsonObject saved{{"counterpartyAccountId", rig.account(0)}, {"amount", "1"}};
        const QJsonObject plain{{"landfall", QJsonObject{{"destination", toText(Rig::person(1))}}}, {"amount", "2"}};
        const auto with = [](QJsonObject recipient, const QString& name, const QJsonValue& value) {
            recipient[name] = value;
            return recipient;
        };
        const Ask batch = rig.batch("k", 1);
        for (const QJsonObject& bad :
             {with(saved, "memo", "tag"), with(saved, "landfall", plain["landfall"]), QJsonObject{{"amount", "1"}}})
            VERIFY_GIST(rig.send(batch.with("recipients", QJsonArray{bad})), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(batch.with("options", QJsonObject{{"dryRun", true}})), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(batch.with("recipients", QJsonArray{saved, plain})), "200");
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(1));
        QCOMPARE(rig.paidTo(1), sol(2));
    }

    void aFilterOfPayeesIsAppliedOrRefused() {
        Rig rig;
        rig.counterparty();
        rig.send(
            {"POST", "/v1/counterparties", {{"entityType", "business"}, {"displayName", "Acme"}, {"externalId", "7"}}});
        QCOMPARE(rig.get("/v1/counterparties?externalId=7").column("data.counterparties", "displayName"),
                 QStringList{"Acme"});
        VERIFY_GIST(rig.get("/v1/counterparties?email=a@example.com"), "400 BAD_REQUEST");
    }

    void unknownOutcomesCanBeListed() {
        Rig rig;
        rig.send(rig.transfer("paid"));
        QString lost;
        rig.loseTrack([&] { lost = rig.send(rig.transfer("lost")).text("data.transfer.id"); });
        QCOMPARE(rig.get(transfersPath + "?outcome=unknown").column("data", "id"), QStringList{lost});
        QCOMPARE(rig.send(rig.transfer("new")).headers.value("retry-after"), "60");
    }

    void aPatchOfAnOldVersionIsRefused() {
        Rig rig;
        const std::vector<Ask> changes{
            {"PATCH", Recurring(rig).path, {{"amount", "2"}}, "k"},
            {"PATCH", "/v1/counterparties/" + rig.counterparty(), {{"displayName", "New"}}, "k"},
            {"PATCH", "/v1/wallets/" + rig.wallets[0].id, {{"label", "new"}}, "k"}};
        for (const Ask& change : changes) {
            const Ask guarded = change.withHeader("If-Match", rig.get(change.path).headers.value("etag"));
            const Reply changed = rig.send(guarded);
            VERIFY_GIST(changed, "200");
            QCOMPARE(changed.headers.value("etag"), rig.get(change.path).headers.value("etag"));
            VERIFY_GIST(rig.send(guarded), "200 replayed");
            VERIFY_GIST(rig.send(guarded.under("new")), "412 PRECONDITION_FAILED");
        }
    }
};

LANDFALL_TEST(TestExtras)

} // namespace landfall::test

#include "TestExtras.moc"
