#include "tests/api/Recurring.h"

namespace landfall::test {

class TestRestores : public QObject {
    Q_OBJECT

    static QJsonArray unmatchedIn(Rig& rig) {
        QJsonArray unmatched;
        for (const auto& transfer : rig.get(transfersPath).at("data").toArray()) {
            if (transfer.toObject()["landfall"].toObject()["unmatched"].toBool())
                unmatched << transfer;
        }
        return unmatched;
    }

private Q_SLOTS:
    void aRetriedKeyIsCreditedWithNoMoneyKeyOrEndpoint() {
        Rig rig;
        rig.backUp();
        const Ask pay = rig.transfer("k").with("amount", "1.25");
        const QString signature = rig.send(pay).text("data.transfer.signature");
        rig.restore();
        QCOMPARE(unmatchedIn(rig).size(), 1);
        const QJsonObject listed = unmatchedIn(rig).first().toObject();
        QCOMPARE(listed["signature"].toString(), signature);
        QCOMPARE(rig.get(transfersPath + u'/' + listed["id"].toString()).text("data.transfer.amount"), "1.25");

        rig.chain.faults().outage = Outage::Refused;
        rig.restart(Rig::Keys::Locked);
        const Reply retried = rig.send(pay);
        QCOMPARE(retried.text("data.transfer.status"), "finalized");
        QCOMPARE(retried.text("data.transfer.signature"), signature);
        QCOMPARE(rig.get(transfersPath).column("data", "id"), QStringList{retried.text("data.transfer.id")});

        rig.chain.faults().outage = Outage::None;
        rig.restart();
        VERIFY_GIST(rig.send(pay.under("another")), "200");
        rig.settle();
        QCOMPARE(rig.paidTo(0), Lamports(2'500'000'000));
    }

    void aTokenPaymentIsCreditedToItsOwner() {
        Rig rig;
        rig.send(rig.transfer("opens the account").with("token", "USDC"));
        rig.backUp();
        const Ask pay = rig.transfer("k").with("token", "USDC");
        const QString signature = rig.send(pay).text("data.transfer.signature");
        rig.restore();
        QCOMPARE(rig.send(pay).text("data.transfer.signature"), signature);
        rig.settle();
        QCOMPARE(rig.usdcOf(0), Amount(2'000'000));
    }

    void aRetryThatDiffersIsRefused() {
        Rig rig;
        rig.backUp();
        const Ask pay = rig.transfer("k");
        rig.send(pay);
        rig.restore();
        for (const Ask& other : {pay.with("amount", "2"), pay.with("token", "USDC"), rig.transfer("k", 1),
                                 pay.with("sourceCustodyWalletId", rig.wallets[1].id)})
            VERIFY_GIST(rig.send(other), "422 IDEMPOTENCY_KEY_REUSED");
        QCOMPARE(unmatchedIn(rig).size(), 1);
    }

    void aRetryIsCreditedOnlyWithTheSameMemo() {
        Rig rig;
        rig.backUp();
        const auto deposit = [&](const char* memo) {
            return rig.transfer("k").with("landfall", QJsonObject{{"onChainMemo", memo}});
        };
        rig.send(deposit("111"));
        rig.restore();
        VERIFY_GIST(rig.send(deposit("222")), "422 IDEMPOTENCY_KEY_REUSED");
        QCOMPARE(rig.send(deposit("111")).text("data.transfer.status"), "finalized");
        QCOMPARE(unmatchedIn(rig).size(), 0);
    }

    void aBatchIsCreditedInAnyOrderAndOnlyItsRestIsPaid() {
        Rig rig;
        const Ask batch = rig.batch("k", 4).with("options", QJsonObject{{"maxRecipientsPerTransaction", 2}});
        rig.backUp();
        int signedSoFar = 0;
        rig.chain.hooks().fate = [&](const Transaction&) { return signedSoFar++ == 0 ? Fate::Soon : Fate::Never; };
        rig.send(batch);
        rig.runUntil([&] { return rig.ledger().runs.totals().count(IntentState::Paid) == 2; });
        rig.restore();
        rig.chain.hooks().fate = {};

        QJsonArray reversed;
        for (const auto& recipient : batch.body["recipients"].toArray())
            reversed.prepend(recipient);
        for (int place = 2; place < 4; ++place) // Each of these lists lacks somebody who was paid.
            VERIFY_GIST(rig.send(batch.with("recipients", QJsonArray{reversed.at(place)})),
                        "422 IDEMPOTENCY_KEY_REUSED");
        const QString id = rig.send(batch.with("recipients", reversed).under("new")).text("data.batch.id");
        rig.settle();
        QCOMPARE(rig.get(batchesPath + u'/' + id).text("data.batch.status"), "confirmed");
        for (int person = 0; person < 4; ++person)
            QCOMPARE(rig.paidTo(person), sol(1));
    }

    void paidPeriodsAreCreditedAndNotSkipped() {
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.backUp();
        for (int period = 0; period < 3; ++period) {
            rig.leap(24h);
            rig.settle();
        }
        rig.restore();
        rig.clock.advance(10s);
        QCOMPARE(schedule.attempts(), "confirmed confirmed confirmed");
        QCOMPARE(rig.paidTo(0), sol(3));
        rig.leap(24h);
        rig.settle();
        QCOMPARE(rig.paidTo(0), sol(4));
    }

    void aScheduleThatIsCreatedAgainKnowsItsPeriods() {
        Rig rig;
        const Ask create = rig.schedule("create").with("firstCollectionAt", toRfc3339(rig.clock.calendarTime() + 1h));
        rig.backUp();
        rig.send(Recurring(rig, create).action("activate"));
        rig.leap(2h);
        rig.settle();
        rig.restore();
        const Recurring again(rig, create);
        rig.send(again.action("activate"));
        rig.clock.advance(10s);
        QCOMPARE(again.attempts(), "confirmed");
        QCOMPARE(rig.paidTo(0), sol(1));
    }

    void aPeriodThatWasChangedAfterTheBackupIsNotPaidAgain_data() {
        QTest::addColumn<bool>("moved");
        QTest::newRow("its due time") << true;
        QTest::newRow("its amount") << false;
    }

    void aPeriodThatWasChangedAfterTheBackupIsNotPaidAgain() {
        QFETCH(bool, moved);
        Rig rig;
        const Recurring schedule(rig);
        rig.send(schedule.action("activate"));
        rig.backUp();
        const QJsonObject change =
            moved ? QJsonObject{{"nextCollectionDueAt", toRfc3339(schedule.due() - 1h)}} : QJsonObject{{"amount", "2"}};
        rig.send({"PATCH", schedule.path, change, "k"});
        rig.leap(24h);
        rig.settle();
        const Lamports paid = rig.paidTo(0);
        rig.restore();
        rig.clock.advance(1min);
        VERIFY_GIST(rig.send(schedule.action("collect")),
                    moved ? QString("409 CONFLICT") : "422 IDEMPOTENCY_KEY_REUSED");
        QCOMPARE(rig.paidTo(0), paid);
    }

    void aPaymentThatNamesNoDebtWaitsForAPerson() {
        Rig rig;
        rig.backUp();
        rig.send(rig.transfer("old"));
        rig.restore();
        rig.ledger().db.execute("UPDATE recovered SET debt_tag = NULL, fingerprint = 'api'"); // As version 0.1 sent it.
        const Reply refused = rig.send(rig.transfer("k"));
        VERIFY_GIST(refused, "409 CONFLICT");
        QCOMPARE(refused.text("error.details.reason"), "unmatched_payment");
        VERIFY_GIST(rig.send(rig.transfer("other", 1)), "200");

        rig.engine().dismissRecovered(std::array{rig.ledger().recovered.all().at(0).intent.id},
                                      {"Ada", "another order"});
        VERIFY_GIST(rig.send(rig.transfer("k")), "200");
        QCOMPARE(rig.paidTo(0), sol(2));
    }
};

LANDFALL_TEST(TestRestores)

} // namespace landfall::test

#include "TestRestores.moc"
