#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// The search for repeats spares itself a payroll's old months, and must miss nothing that they hold.
class TestOldLedgers : public QObject {
    Q_OBJECT

    static constexpr int staff = 340;
    static constexpr int months = 16;
    static constexpr int supplier = staff + 1;
    static constexpr int unpaid = staff + 2;
    static constexpr int waiting = staff + 3;
    static constexpr int latecomer = staff + 4;

    static QString payroll() { return Office::rows(1, staff, "0.01"); }
    static QString rowOf(int person) { return Office::rows(person, person, "0.01"); }
    static QString invoiceRow() { return fill("%1,0.01,INV-1\n", Office::person(supplier)); }

    Office m_office;

private Q_SLOTS:
    void initTestCase() {
        m_office.pay("recipient,amount,invoice\n" + invoiceRow(), {.run = "bills"});
        m_office.store(m_office.plan(rowOf(unpaid), {.run = "refused"}));
        m_office.failRow(2);
        m_office.store(m_office.plan(rowOf(waiting), {.run = "stored"}));
        for (int month = 1; month <= months; ++month)
            m_office.pay(payroll(), {.run = fill("month %1", month), .allowRepeat = true});
        m_office.store(m_office.plan(rowOf(waiting) + rowOf(latecomer), {.run = "stored"}));
        QCOMPARE(m_office.count(IntentState::Paid), months * staff + 1);
    }

    void theNewestMonthsSufficeToRefuse() {
        const QString problems = problemsOf(m_office.plan(payroll(), {.run = "next"}));
        VERIFY_CONTAINS(problems, "month 16");
        VERIFY_CONTAINS(problems, "as did at least 9 earlier runs");
    }

    void oldRowsThatAreNotPaidAreStillFound() {
        const QString file = payroll() + rowOf(unpaid) + rowOf(waiting);
        const Plan refused = m_office.plan(file, {.run = "next"});
        VERIFY_CONTAINS(problemsOf(refused), "at least");
        VERIFY_CONTAINS(problemsOf(refused), "has not settled");
        QCOMPARE(refused.replaced.size(), 1U);
        QCOMPARE(refused.replaced.front().second.id, IntentId(2));
        VERIFY_CONTAINS(warningsOf(m_office.plan(file, {.run = "next", .allowRepeat = true})),
                        "\"refused\" still owes");
    }

    void aRowThatAnOldRunGotLaterIsFound() {
        const QString problems = problemsOf(m_office.plan(payroll() + rowOf(latecomer), {.run = "next"}));
        VERIFY_CONTAINS(problems, "at least");
        VERIFY_CONTAINS(problems, "\"stored\"");
    }

    void aFileThatRepeatsOnlyAnOldRunIsRefused() {
        VERIFY_CONTAINS(problemsOf(m_office.plan(rowOf(supplier), {.run = "next"})), "bills");
    }

    void aFewRecentRepeatsDoNotHideAnOldRun() {
        const QString file = rowOf(1) + rowOf(supplier) + Office::rows(1001, 1010, "0.01");
        VERIFY_CONTAINS(problemsOf(m_office.plan(file, {.run = "next"})), "bills");
    }

    void anOldPaidRowIsSkipped() {
        QCOMPARE(m_office.plan(payroll() + rowOf(supplier), {.run = "next", .skipPaid = true}).toSend(), 0);
    }

    void anOldInvoiceIsNamed_data() {
        QTest::addColumn<QString>("heading");
        QTest::newRow("invoice") << "invoice";
        QTest::newRow("neutral") << "reference";
    }

    void anOldInvoiceIsNamed() {
        QFETCH(const QString, heading);
        const QString file = fill("recipient,amount,%1\n", heading) + payroll().replace("\n", ",\n") + invoiceRow();
        VERIFY_CONTAINS(warningsOf(m_office.plan(file, {.run = "next", .allowRepeat = true})), "INV-1");
    }
};

LANDFALL_TEST(TestOldLedgers)
#include "TestOldLedgers.moc"
