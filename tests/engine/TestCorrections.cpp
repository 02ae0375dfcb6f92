#include "engine/text/Export.h"
#include "tests/engine/ExchangeOffice.h"

#include <QBuffer>

using namespace landfall;
using namespace landfall::test;

/// A row fails, and somebody corrects it. No retry may then pay the wrong row as well.
class TestCorrections : public QObject {
    Q_OBJECT

    static QString row(int person, const QString& rest) { return Office::rows(person, person, rest); }

    /// The file's first row fails, and the others are paid.
    static RunId payAllButFirst(Office& office, const QString& csv, const PlanOptions& options = {}) {
        const RunId run = office.store(office.plan(csv, options));
        office.failRow(office.ledger().intents.nth(run, 1).value().value);
        office.clock.run(office.engine->send({run}));
        return run;
    }

    static QString refusalOfRetry(Office& office, std::int64_t id) {
        return messageOf([&] { office.retry(IntentId(id)); });
    }

    static QString failedRowsOf(Office& office, RunId run) {
        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        exportFailedRows(office.ledger(), run, csv);
        return QString::fromUtf8(csv.data());
    }

private Q_SLOTS:
    void aRowCorrectedInItsFileCannotBeRetried_data() {
        QTest::addColumn<QString>("corrected");
        QTest::newRow("its address") << row(3, "1,A");
        QTest::newRow("its amount") << row(1, "2,A");
        QTest::newRow("its memo") << row(1, "1,B");
    }

    void aRowCorrectedInItsFileCannotBeRetried() {
        QFETCH(const QString, corrected);
        Office office;
        const QString header = "recipient,amount,memo\n";
        payAllButFirst(office, header + row(1, "1,A") + row(2, "1,C"));
        office.pay(header + corrected + row(2, "1,C"));
        QCOMPARE(office.count(IntentState::Paid), 2);
        VERIFY_CONTAINS(refusalOfRetry(office, 1), "when its file was corrected");

        office.cancel(std::vector<ChosenPayment>{{IntentId(1)}});
        VERIFY_CONTAINS(refusalOfRetry(office, 1), "when its file was corrected");
    }

    void aRowMayBeCancelledOrDeletedBeforeItsCorrectionComes() {
        for (const bool isCancelled : {true, false}) {
            Office office;
            payAllButFirst(office, Office::rows(1, 2));
            if (isCancelled)
                office.cancel(std::vector<ChosenPayment>{{IntentId(1)}});
            else
                office.pay(Office::rows(2, 2));
            office.pay(Office::rows(2, 3));
            VERIFY_CONTAINS(refusalOfRetry(office, 1), "when its file was corrected");
        }
    }

    void aRowThatWasOnlyDeletedCanBeRetried() {
        Office office;
        payAllButFirst(office, Office::rows(1, 2));
        office.pay(Office::rows(2, 2));
        office.retry(IntentId(1));
        office.resume();
        QVERIFY(office.eachHolds(1, 2));
    }

    void aRowThatIsPutBackCanBeRetried() {
        Office office;
        payAllButFirst(office, Office::rows(1, 2));
        office.pay(Office::rows(2, 3));
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 1, {}));
        QVERIFY(!office.plan(Office::rows(1, 3)).changesRecords());
        office.retry(IntentId(1));
        office.resume();
        QVERIFY(office.eachHolds(1, 3));
    }

    void undoingACorrectionLeavesOneRowToRetry() {
        Office office;
        office.store(office.plan(Office::rows(1, 1)));
        office.store(office.plan(Office::rows(2, 2)));
        office.store(office.plan(Office::rows(1, 1)));
        QCOMPARE(office.retry(IntentId(1)), 1);
        VERIFY_CONTAINS(refusalOfRetry(office, 2), "when its file was corrected");
    }

    void aCallThatGotANewReferenceCannotBeRetried() {
        Office office;
        const Call call{{{.program = programs::memo, .data = {'h', 'i'}}}};
        office.store(office.planCalls({{.line = 1, .reference = "first try", .call = call}}));
        office.pay(office.planCalls({{.line = 1, .reference = "second try", .call = call}}));
        VERIFY_CONTAINS(refusalOfRetry(office, 1), "when its file was corrected");
    }

    void aFailedRowIsSentWithItsCorrectedMemo() {
        ExchangeOffice office;
        const RunId run = payAllButFirst(office, "recipient,amount,memo\n" + row(1, "1,1O7") + row(1, "1,108"));
        office.pay("recipient,amount,memo\n" + row(1, "1,107") + row(1, "1,108"));
        QCOMPARE(office.retry(run), 0);
        QCOMPARE(office.credited, (QStringList{"107", "108"}));
    }

    void theFileFromBeforeTheCorrectionIsPointedOut() {
        Office office;
        payAllButFirst(office, Office::rows(1, 2));
        office.pay(Office::rows(2, 3));
        VERIFY_CONTAINS(warningsOf(office.plan(Office::rows(1, 2), {.run = "from the mail", .skipPaid = true})),
                        ":1: the run \"payouts\" dropped this row");
    }

    void anExportedRowIsPaidToANewAddress_data() {
        QTest::addColumn<QString>("heading");
        QTest::newRow("by invoice") << "invoice";
        QTest::newRow("by staff number") << "employee id";
        QTest::newRow("by name") << "name";
    }

    void anExportedRowIsPaidToANewAddress() {
        QFETCH(const QString, heading);
        Office office;
        const RunId run =
            payAllButFirst(office, "recipient,amount," + heading + '\n' + row(1, "1,Studio 54") + row(2, "1,Forum 9"));
        QVERIFY(!warningsOf(office.plan(failedRowsOf(office, run), {.run = "failed"})).contains(u"exported again"));
        office.pay(failedRowsOf(office, run).replace(toText(Office::person(1)), toText(Office::person(3))),
                   {.run = "failed"});
        QVERIFY(office.eachHolds(2, 3));
        VERIFY_CONTAINS(messageOf([&] { office.retry(run); }), "same debt as payment 3 of the run \"failed\"");
    }

    void otherPeoplesPaymentsHoldUpNoRetry_data() {
        QTest::addColumn<QString>("later");
        QTest::addColumn<bool>("allowRepeat");
        QTest::newRow("rows that are numbered") << row(3, "1,1,") + row(4, "1,2,") << false;
        QTest::newRow("another firm's invoice") << row(3, "1,1,Chen") << false;
        QTest::newRow("her next invoice") << row(3, "1,7,Ana") << false;
        QTest::newRow("another amount") << row(3, "2,1,Ana") << false;
        QTest::newRow("a new debt, by a person's word") << row(3, "1,1,Ana") << true;
    }

    void otherPeoplesPaymentsHoldUpNoRetry() {
        QFETCH(const QString, later);
        QFETCH(const bool, allowRepeat);
        Office office;
        const QString header = "recipient,amount,reference,name\n";
        const RunId run = payAllButFirst(office, header + row(1, "1,1,Ana") + row(2, "1,2,Ben"));
        office.pay(header + later, {.run = "later", .allowRepeat = allowRepeat});
        QCOMPARE(office.retry(run), 1);
    }

    void aPayrollsFailedRowsAreSentBackToTheirRun() {
        Office office;
        const QString payroll = "recipient,amount,employee id\n" + row(1, "1,E-1") + row(2, "1,E-2");
        office.pay(payroll, {.run = "january"});
        const RunId february = payAllButFirst(office, payroll, {.run = "february", .allowRepeat = true});
        VERIFY_CONTAINS(problemsOf(office.plan(failedRowsOf(office, february), {.run = "failed"})),
                        "the run \"february\" has failed to pay 1 row (line 2). If those are what is owed, retry");
        QVERIFY(!problemsOf(office.plan(payroll, {.run = "march"})).contains(u"has failed"));
        QCOMPARE(office.retry(february), 1);
    }
};

LANDFALL_TEST(TestCorrections)
#include "TestCorrections.moc"
