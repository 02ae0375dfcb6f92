#include "engine/sandbox/Fixtures.h"
#include "engine/service/Queries.h"
#include "engine/text/Export.h"
#include "tests/engine/Office.h"

#include <QBuffer>

using namespace landfall;
using namespace landfall::test;

namespace {

/// Pays 1,000 base units to each of some people, in a token whose transfer fee can change.
struct FeeOffice : Office {
    static Extensions feeOf(std::uint16_t basisPoints) {
        return {practice::transferFee(basisPoints, Amount(1'000'000))};
    }

    void changeFee(std::uint16_t basisPoints) { sandbox.createMint(token, feeOf(basisPoints)); }
    Amount balanceOf(int number) { return sandbox.tokenBalance(person(number), token); }

    Plan planFor(int people, const PlanOptions& options = {}, bool isOnTop = true) {
        return plan(rows(1, people, "1000"), options,
                    {.mint = toText(token.mint), .baseUnits = true, .addTransferFee = isOnTop});
    }

    Token token = mint(programs::token2022, feeOf(100));
};

} // namespace

/// A debt is the amount in the file. What is sent for it depends on an option, and on the fee of the day.
class TestFeesOnTop : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecipientGetsTheAmountInTheFile() {
        FeeOffice office;
        office.pay(office.planFor(1));
        QCOMPARE(office.intent(1).payment.amount, Amount(1011));
        QCOMPARE(office.intent(1).payment.received, Amount(1000));
        QCOMPARE(office.balanceOf(1), Amount(1000));
    }

    void aCopyIsARepeat_data() {
        QTest::addColumn<bool>("wasOnTop");
        QTest::addColumn<bool>("isOnTop");
        QTest::addColumn<int>("feeWhenSent");
        QTest::addColumn<int>("feeNow");
        QTest::newRow("the option is forgotten") << true << false << 100 << 100;
        QTest::newRow("the option is added") << false << true << 100 << 100;
        QTest::newRow("the fee has risen") << true << true << 100 << 500;
        QTest::newRow("the fee fell before it was sent") << true << true << 0 << 0;
    }

    void aCopyIsARepeat() {
        QFETCH(const bool, wasOnTop);
        QFETCH(const bool, isOnTop);
        QFETCH(const int, feeWhenSent);
        QFETCH(const int, feeNow);
        FeeOffice office;
        const Plan first = office.planFor(2, {}, wasOnTop);
        office.changeFee(static_cast<std::uint16_t>(feeWhenSent));
        office.pay(first);
        office.changeFee(static_cast<std::uint16_t>(feeNow));
        VERIFY_CONTAINS(problemsOf(office.planFor(2, {.run = "copy"}, isOnTop)), "already paid 2 rows");
        QCOMPARE(office.planFor(3, {.run = "copy", .skipPaid = true}, isOnTop).toSend(), 1);
    }

    void aRunGoesOnAtAHigherFee() {
        FeeOffice office;
        office.tryFirstRow(office.planFor(3));
        office.cancel(std::vector<ChosenPayment>{{IntentId(3)}});
        office.changeFee(500);
        office.resume();
        QCOMPARE(office.count(IntentState::Paid), 1);

        for (int times = 0; times < 2; ++times)
            office.pay(office.planFor(3));
        QCOMPARE(office.balanceOf(1), Amount(1000));
        QCOMPARE(office.balanceOf(2), Amount(1000));
        QCOMPARE(office.balanceOf(3), Amount());
    }

    void aCancelledRowIsNotRetriedOnceACopyHasPaidIt() {
        FeeOffice office;
        const RunId first = office.store(office.planFor(1, {}, false));
        office.cancel(first);
        office.pay(office.planFor(1, {.run = "copy"}));
        QCOMPARE(office.retry(first), 0);
        office.resume();
        QCOMPARE(office.balanceOf(1), Amount(1000));
    }

    void anExportOfFailedRowsGetsTheFeeOnlyOnce() {
        FeeOffice office;
        const RunId run = office.store(office.planFor(1));
        office.failRow(1);
        QBuffer exported;
        exported.open(QIODevice::WriteOnly);
        exportFailedRows(office.ledger(), run, exported);

        office.pay(office.plan(QString::fromUtf8(exported.data()), {.run = "failed"}, {.addTransferFee = true}));
        QCOMPARE(office.balanceOf(1), Amount(1000));
        QCOMPARE(office.retry(run), 0);
    }

    void anotherLedgerKnowsTheFileAtAnotherFee() {
        FeeOffice office;
        office.pay(office.planFor(2));
        office.changeFee(500);
        office.restart("another");
        VERIFY_CONTAINS(problemsOf(office.planFor(2)), "another ledger");
    }

    void whatALostLedgerPaidAtAnotherFeeWaitsForAPerson() {
        FeeOffice office;
        office.backUp();
        office.pay(office.planFor(1, {.run = "lost"}));
        office.restore();

        office.changeFee(500);
        VERIFY_CONTAINS(asLines(office.pay(office.planFor(1, {.run = "copy"})).obstacles), "waits for a person");
        QCOMPARE(office.balanceOf(1), Amount(1000));

        office.cancel(office.ledger().runs.find("copy").value().id);
        const std::vector lost{unmatchedPayments(office.ledger()).at(0).payment.intent.id};
        office.engine->dismissRecovered(lost, {"on-call", "not ours"});
        VERIFY_CONTAINS(problemsOf(office.planFor(1, {.run = "later"})), "dismissed");
    }
};

LANDFALL_TEST(TestFeesOnTop)
#include "TestFeesOnTop.moc"
