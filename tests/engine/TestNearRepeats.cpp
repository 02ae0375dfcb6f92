#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// Rows that the rules let through, and that may yet pay a debt again.
class TestNearRepeats : public QObject {
    Q_OBJECT

    static QString invoice(int person, const QString& number, const QString& amount = "1") {
        return fill("%1,%2,%3\n", Office::person(person), amount, number);
    }

    static QString invoices(const QString& rows) { return "recipient,amount,invoice\n" + rows; }

    /// The lines that are pointed out, in a file that is not refused.
    static QList<std::int64_t> doubtedLines(const Plan& plan) {
        require(plan.problems.empty(), "a near repeat refuses nothing");
        QList<std::int64_t> lines;
        for (const Remark& warning : plan.warnings) {
            if (warning.concern == Concern::NearRepeat)
                lines << warning.line;
        }
        return lines;
    }

private Q_SLOTS:
    void anInvoiceInAnotherSpelling_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("again");
        QTest::addColumn<bool>("isDoubted");
        QTest::newRow("a space") << "INV-1001"
                                 << "INV 1001" << true;
        QTest::newRow("a long dash") << "INV-1001"
                                     << "INV–1001" << true;
        QTest::newRow("a sign before it") << "INV-1001"
                                          << "#inv1001" << true;
        QTest::newRow("full width") << "INV-1001"
                                    << "ＩＮＶ-１００１" << true;
        QTest::newRow("without its letters") << "INV-0042"
                                             << "42" << true;
        QTest::newRow("read as a number") << "00123"
                                          << "123.0" << true;
        QTest::newRow("no digits") << "logo design"
                                   << "Logo-Design" << true;
        QTest::newRow("the next number") << "INV-1001"
                                         << "INV-1002" << false;
        QTest::newRow("the next month") << "JAN-2027"
                                        << "FEB-2027" << false;
        QTest::newRow("only signs") << "-"
                                    << "?" << false;
    }

    void anInvoiceInAnotherSpelling() {
        QFETCH(const QString, first);
        QFETCH(const QString, again);
        QFETCH(const bool, isDoubted);
        Office office;
        office.pay(invoices(invoice(1, first) + invoice(2, "N-8")), {.run = "january"});
        const QString february = invoices(invoice(1, again) + invoice(1, again, "2") + invoice(2, "N-9"));
        const Plan plan = office.plan(february, {.run = "february"});
        QCOMPARE(doubtedLines(plan), isDoubted ? QList<std::int64_t>{2} : QList<std::int64_t>());
    }

    void oneInvoiceTwiceInAFileIsPointedOutInAnyCase() {
        Office office;
        VERIFY_CONTAINS(warningsOf(office.plan(invoices(invoice(1, "X-2") + invoice(1, "x-2")))), "entered twice");
    }

    void anInvoiceAtAnotherAddress() {
        Office office;
        office.pay(invoices(invoice(1, "INV-1") + invoice(2, "INV-2")), {.run = "january"});
        const Plan plan = office.plan(invoices(invoice(3, "INV-1") + invoice(4, "INV-2", "2")), {.run = "february"});
        QCOMPARE(doubtedLines(plan), QList<std::int64_t>{2});
        VERIFY_CONTAINS(warningsOf(plan), toText(Office::person(1)));
    }

    void aCancelledInvoiceMayGoToAnotherAddress() {
        Office office;
        office.cancel(office.store(office.plan(invoices(invoice(1, "INV-1")), {.run = "january"})));
        QVERIFY(doubtedLines(office.plan(invoices(invoice(3, "INV-1")), {.run = "february"})).isEmpty());
    }

    void referencesThatNumberTheRowsAreNoInvoices() {
        const auto numbered = [](int firstPerson) {
            QString csv = "recipient,amount,reference\n";
            for (int row = 1; row <= 6; ++row)
                csv += invoice(firstPerson + row, toText(row));
            return csv;
        };
        Office office;
        office.pay(numbered(0), {.run = "first drop"});
        QVERIFY(doubtedLines(office.plan(numbered(100), {.run = "second drop"})).isEmpty());
    }

    void aListThatIsExportedAgainUnderNewNumbers() {
        Office office;
        office.pay(invoices(invoice(1, "P-1") + invoice(2, "P-2")), {.run = "export"});
        const QString again = invoices(invoice(1, "P-3") + invoice(2, "P-4"));
        VERIFY_CONTAINS(warningsOf(office.plan(again, {.run = "export (1)"})), "exported again");
        VERIFY_CONTAINS(warningsOf(office.plan(again + invoice(3, "P-5"), {.run = "grown"})), "exported again");
        QVERIFY(
            doubtedLines(office.plan(invoices(invoice(1, "P-3") + invoice(3, "P-4")), {.run = "another"})).isEmpty());
        office.clock.run(office.clock.sleep(13h));
        QVERIFY(doubtedLines(office.plan(again, {.run = "tomorrow"})).isEmpty());
    }

    void aListThatIsExportedAgainAtANewRate() {
        Office office;
        office.pay(Office::rows(1, 3), {.run = "export"});
        office.pay(Office::rows(7, 7), {.run = "in between"});
        VERIFY_CONTAINS(warningsOf(office.plan(Office::rows(1, 3, "0.95"), {.run = "export (1)"})),
                        "the run \"export\" of");
        QVERIFY(doubtedLines(office.plan(Office::rows(1, 3, "0.94"), {.run = "expenses"})).isEmpty());
    }

    void aRowCorrectedInACopyComesOnTop() {
        Office office;
        office.pay(Office::rows(1, 4), {.run = "may"});
        const QString corrected = Office::rows(1, 3) + Office::rows(4, 5, "1.5");
        const Plan plan = office.plan(corrected, {.run = "copy", .skipPaid = true});
        QCOMPARE(doubtedLines(plan), QList<std::int64_t>{4});
        VERIFY_CONTAINS(warningsOf(plan), "the run \"may\" has 1 SOL for this recipient");
        QVERIFY(plan.changes.empty());
    }

    void aListThatOnlyGrowsCorrectsNothing() {
        Office office;
        office.pay(Office::rows(1, 4), {.run = "may"});
        const QString grown = Office::rows(1, 4) + Office::rows(4, 4, "0.5");
        QVERIFY(doubtedLines(office.plan(grown, {.run = "copy", .skipPaid = true})).isEmpty());
    }

    void theSameBytesReadInAnotherWay() {
        Office office;
        const QString csv = "recipient,gross,net\n" + Office::rows(1, 2, "2,1");
        office.pay(office.plan(csv, {.run = "may"}, {.columns = "amount=net"}));
        const FileOptions gross{.columns = "amount=gross"};
        QCOMPARE(doubtedLines(office.plan(csv, {.run = "copy"}, gross)), (QList<std::int64_t>{2, 3}));
        QVERIFY(doubtedLines(office.plan(csv, {.run = "copy", .allowRepeat = true}, gross)).isEmpty());
    }

    void aFileThatIsCorrectedAfterItsTrialAndSavedUnderANewName() {
        Office office;
        office.tryFirstRow(office.plan(Office::rows(1, 4, "2"), {.run = "gross"}));
        const QString expected = "the run \"gross\" has yet to pay the people of 3 rows (lines 2, 3, 4)";
        for (const bool allowRepeat : {false, true})
            VERIFY_CONTAINS(warningsOf(office.plan(Office::rows(1, 4), {.run = "net", .allowRepeat = allowRepeat})),
                            expected);
        QVERIFY(doubtedLines(office.plan(Office::rows(4, 9), {.run = "others"})).isEmpty());

        office.cancel(RunId(1));
        QVERIFY(doubtedLines(office.plan(Office::rows(1, 4), {.run = "net"})).isEmpty());
    }

    void aLostFileThatIsMadeAgainWithOtherAmounts() {
        Office office;
        office.backUp();
        const QString lost = invoices(invoice(1, "INV-1") + invoice(2, "INV-2"));
        office.pay(lost, {.run = "lost"});
        office.restore();
        const QString again = invoices(invoice(1, "INV-1", "1.01") + invoice(3, "INV-3"));
        const Plan plan = office.plan(again, {.run = "made again"});
        QCOMPARE(doubtedLines(plan), QList<std::int64_t>{2});
        VERIFY_CONTAINS(warningsOf(plan), "1 SOL went to this recipient");

        office.pay(lost, {.run = "lost"});
        QVERIFY(doubtedLines(office.plan(invoices(invoice(1, "INV-4", "2")), {.run = "next"})).isEmpty());
    }

    void aRowSkippedForItsInvoiceMayHaveAnotherAmount() {
        Office office;
        office.pay(invoices(invoice(1, "INV-1") + invoice(2, "INV-2")), {.run = "january"});
        const QString csv = invoices(invoice(1, "INV-1") + invoice(2, "INV-2", "5"));
        VERIFY_CONTAINS(warningsOf(office.plan(csv, {.run = "copy", .skipPaid = true})),
                        "1 row (line 3). Check that nothing more is owed");
    }
};

LANDFALL_TEST(TestNearRepeats)
#include "TestNearRepeats.moc"
