#include "engine/service/Queries.h"
#include "engine/service/TypedPayment.h"
#include "tests/engine/ExchangeOffice.h"

using namespace landfall;
using namespace landfall::test;

namespace {

QString deposits(const QStringList& customers) {
    QString csv = "recipient,amount,memo\n";
    for (const QString& customer : customers)
        csv += Office::rows(1, 1, "1," + customer);
    return csv;
}

} // namespace

/// Rows of one recipient and amount are counted, and paired by their memos.
class TestEqualRows : public QObject {
    Q_OBJECT

    static inline const QStringList both{"111", "222"};
    static inline const QStringList reversed{"222", "111"};

private Q_SLOTS:
    void aRowAddedAboveAPaidOneIsTheOneThatIsPaid() {
        ExchangeOffice office;
        office.pay(deposits({"111"}));
        const Plan plan = office.plan(deposits(reversed));
        QCOMPARE(warningsOf(plan), "");
        office.pay(plan);
        QCOMPARE(office.credited, both);
    }

    void skippingLeavesOutTheRowThatWasPaid() {
        ExchangeOffice office;
        office.pay(deposits({"111"}));
        office.pay(deposits(reversed), {.run = "copy", .skipPaid = true});
        QCOMPARE(office.credited, both);
    }

    void aPaidRowWithAnotherMemoIsPointedOutAndNotPaidAgain() {
        ExchangeOffice office;
        office.pay(deposits({"111"}));
        const Plan again = office.plan(deposits({"222"}));
        VERIFY_CONTAINS(warningsOf(again), "the memo has changed");
        const Plan copy = office.plan(deposits({"222"}), {.run = "copy", .skipPaid = true});
        VERIFY_CONTAINS(warningsOf(copy), "Check that nothing more is owed");
        QCOMPARE(again.toSend() + copy.toSend(), 0);
    }

    void deletingThePaidRowCancelsNoOther() {
        ExchangeOffice office;
        office.tryFirstRow(office.plan(deposits(both)));
        VERIFY_CONTAINS(problemsOf(office.plan(deposits({"222"}))), "gone or changed");
    }

    void aCorrectedMemoIsTheOneThatIsSent() {
        ExchangeOffice office;
        office.store(office.plan(deposits({"1ll"})));
        office.store(office.plan(deposits({"11l"})));
        for (int times = 0; times < 2; ++times)
            office.pay(deposits({"111"}));
        QCOMPARE(office.credited, QStringList{"111"});
    }

    void aNewRowTakesThePlaceOfTheOneWithItsMemo() {
        ExchangeOffice office;
        const RunId first = office.store(office.plan(deposits(both)));
        office.cancel(first);
        const Plan plan = office.plan(deposits({"222"}), {.run = "urgent"});
        QCOMPARE(plan.replaced.size(), 1U);
        QCOMPARE(plan.replaced.front().second.payment.memo, "222");
    }

    void aLostPaymentIsCreditedToTheRowWithItsMemo_data() {
        QTest::addColumn<bool>("backupHasRows");
        QTest::newRow("the backup has the rows") << true;
        QTest::newRow("the file comes again") << false;
    }

    void aLostPaymentIsCreditedToTheRowWithItsMemo() {
        QFETCH(const bool, backupHasRows);
        ExchangeOffice office;
        if (!backupHasRows)
            office.backUp();
        const RunId run = office.store(office.plan(deposits(both)));
        if (backupHasRows)
            office.backUp();
        office.cancel(std::vector<ChosenPayment>{{IntentId(1)}});
        office.clock.run(office.engine->send({run}));
        QCOMPARE(office.credited, QStringList{"222"});

        office.restore();
        office.pay(deposits(both));
        QCOMPARE(office.credited, both);
    }

    void aPersonIsOfferedTheRowWithTheSameMemo() {
        ExchangeOffice office;
        office.backUp();
        office.pay(deposits({"222"}), {.run = "lost"});
        office.restore();
        office.store(office.plan(deposits(both)));
        const std::vector<UnmatchedPayment> unmatched = unmatchedPayments(office.ledger());
        QCOMPARE(unmatched.size(), 1U);
        QCOMPARE(unmatched.front().equal.value().payment.memo, "222");
    }

    void aTypedPaymentWithAnotherMemoIsNotCalledPaid() {
        const auto nameWith = [](const QString& memo) {
            return fileOf({{.recipient = toText(Office::person(1)), .amount = "1", .memo = memo}}, {}).name;
        };
        QCOMPARE(nameWith("111"), nameWith("111"));
        QVERIFY(nameWith("111") != nameWith("222"));
    }

    void paymentsOfSeveralRunsAreCountedTogether() {
        Office office;
        const QString row = Office::rows(1, 1);
        office.pay(row + Office::rows(11, 14), {.run = "first"});
        office.pay(row + Office::rows(21, 24), {.run = "second"});
        VERIFY_CONTAINS(problemsOf(office.plan(row.repeated(3), {.run = "third"})), "--skip-paid");
        QCOMPARE(office.plan(row.repeated(3), {.run = "third", .skipPaid = true}).toSend(), 1);
    }

    void aRowIsNotSentWhileAnotherRunStillOwesItsTwin() {
        Office office;
        const QString row = Office::rows(1, 1);
        office.pay(row, {.run = "first"});
        office.store(office.plan(row.repeated(2), {.run = "second", .skipPaid = true}));
        VERIFY_CONTAINS(problemsOf(office.plan(row.repeated(2), {.run = "third", .skipPaid = true})), "not settled");
    }

    void aListThatGrowsIsPaidOnceUnderAnyNames() {
        const QStringList customers{"", "111", "222"};
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Random dice(seed);
            ExchangeOffice office;
            QStringList owed;
            for (int week = 0; week < 6; ++week) {
                for (auto added = dice.between(week == 0 ? 1 : 0, 2); added > 0; --added)
                    owed.insert(dice.between(0, owed.size()), customers.at(dice.between(0, 2)));
                const PlanOptions options{.run = fill("list %1", dice.between(1, 3)), .skipPaid = true};
                if (dice.percent(30))
                    office.tryFirstRow(office.plan(deposits(owed), options));
                office.pay(deposits(owed), options);
                QStringList sorted = owed;
                sorted.sort();
                QVERIFY2(office.credited == sorted, qPrintable(fill("seed %1, week %2", seed, week)));
            }
        }
    }
};

LANDFALL_TEST(TestEqualRows)
#include "TestEqualRows.moc"
