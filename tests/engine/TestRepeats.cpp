#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// One debt in two files.
class TestRepeats : public QObject {
    Q_OBJECT

    static constexpr Lamports twoSol{2 * oneSol.value};

    /// Each person's reference is the prefix and their number.
    static QString file(const QString& heading, const QString& prefix, int first, int last,
                        const QString& amount = "1") {
        return "recipient,amount," + heading + u'\n' + lines(prefix, first, last, amount);
    }

    static QString lines(const QString& prefix, int first, int last, const QString& amount = "1") {
        QString text;
        for (int number = first; number <= last; ++number)
            text += fill("%1,%2,%3%4\n", Office::person(number), amount, prefix, number);
        return text;
    }

    /// Leaves the payment landed on the chain, and expired on a person's word.
    static void misjudge(Office& office, const QString& csv) {
        office.loseTrackOf(csv, Fate::Soon);
        const QStringList urls = std::exchange(office.settings.urls, {});
        office.restart();
        const Decision risky{"on-call", "guessed", true};
        office.clock.run(office.engine->resolve(office.transactions().front().signature, Verdict::Expired, risky));
        office.clock.run(office.engine->clear(office.payer.address(), risky));
        office.settings.urls = urls;
        office.sandbox.faults().outage = Outage::None;
        office.restart();
    }

private Q_SLOTS:
    void anInvoiceLeftInTheNextFileIsRefusedByLine_data() {
        QTest::addColumn<QString>("leftOver");
        QTest::newRow("as it was") << lines("JAN-", 5, 5);
        QTest::newRow("for another amount") << lines("JAN-", 5, 5, "3");
        QTest::newRow("in lower case") << lines("jan-", 5, 5);
    }

    void anInvoiceLeftInTheNextFileIsRefusedByLine() {
        QFETCH(QString, leftOver);
        Office office;
        office.pay(file("reference", "JAN-", 1, 10), {.run = "january"});
        const QString february = file("reference", "FEB-", 1, 4) + leftOver;
        VERIFY_CONTAINS(problemsOf(office.plan(february, {.run = "february"})), "payouts.csv:6: the invoice");
        for (int times = 0; times < 2; ++times)
            office.pay(february, {.run = "february", .skipPaid = true});
        QVERIFY(office.eachHolds(1, 4, twoSol) && office.eachHolds(5, 10));
    }

    void referencesThatMostlyComeAgainAreStaffNumbers_data() {
        QTest::addColumn<int>("paidBefore");
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("areStaff");
        QTest::newRow("four of four") << 4 << 4 << false;
        QTest::newRow("five of nine") << 5 << 9 << true;
        QTest::newRow("five of ten") << 5 << 10 << false;
    }

    void referencesThatMostlyComeAgainAreStaffNumbers() {
        QFETCH(int, paidBefore);
        QFETCH(int, size);
        QFETCH(bool, areStaff);
        Office office;
        office.pay(file("reference", "S", 1, paidBefore), {.run = "january"});
        const Plan february = office.plan(file("reference", "S", 1, size, "2"), {.run = "february"});
        QCOMPARE(february.problems.empty(), areStaff);
        if (areStaff)
            VERIFY_CONTAINS(february.warnings.front().message, "taken as staff numbers");
    }

    void aFileThatLostItsLeadingZerosIsTheSameFile() {
        Office office;
        const RunId run = office.store(office.plan(file("invoice", "00", 1, 3)));
        office.cancel(std::vector<ChosenPayment>{{IntentId(2)}});
        office.clock.run(office.engine->send({run, 1}));
        office.pay(file("invoice", "", 1, 3));
        QVERIFY(office.eachHolds(1, 1) && office.eachHolds(3, 3));
        QCOMPARE(office.count(IntentState::Paid), 2);
    }

    void aRowWithoutAReferenceRepeatsOneThatHas() {
        Office office;
        office.pay(file("reference", "JAN-", 1, 3), {.run = "january"});
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 3), {.run = "copy"})), "--skip-paid");
        office.pay(Office::rows(1, 4), {.run = "copy", .skipPaid = true});
        QVERIFY(office.eachHolds(1, 4));
    }

    void theSameBytesAreTheSameDebtsWhicheverColumnIsTheReference() {
        Office office;
        QString csv;
        for (int number = 1; number <= 3; ++number)
            csv += fill("%1,1,job %2,site %2\n", Office::person(number), number);
        office.pay(office.plan(csv, {.run = "january"}, {.columns = "recipient,amount,reference,ignore"}));
        const Plan copy = office.plan(csv, {.run = "copy"}, {.columns = "recipient,amount,ignore,reference"});
        VERIFY_CONTAINS(problemsOf(copy), "\"january\" already paid 3 rows");
    }

    void aRunThatWasStoredWithoutReferencesStillMatchesItsFile() {
        Office office;
        office.pay(Office::rows(1, 3));
        office.pay(file("reference", "INV-", 1, 4));
        QVERIFY(office.eachHolds(1, 4));
    }

    void oneOpenRowDoesNotKeepADefaultNameFresh() {
        Office office;
        office.clock.run(office.engine->send({office.store(office.plan(Office::rows(1, 3))), 2}));
        office.clock.shiftCalendar(13h);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 3))), "last active");
    }

    void aRetryDoesNotReviveWhatAnotherRunHasPaid() {
        Office office;
        const RunId first = office.store(office.plan(file("reference", "A", 1, 2), {.run = "first"}));
        office.cancel(first);
        office.pay(file("reference", "A", 1, 1, "2"), {.run = "corrected"});
        QCOMPARE(office.retry(first), 1);
        office.resume();
        QVERIFY(office.eachHolds(1, 1, twoSol) && office.eachHolds(2, 2));
    }

    void aRetryDoesNotReviveWhatACorrectedFileLeftOut() {
        Office office;
        const RunId run = office.store(office.plan(file("reference", "A", 1, 1)));
        office.cancel(run);
        office.pay(file("reference", "A", 1, 1, "2"));
        QCOMPARE(office.retry(run), 0);
        VERIFY_CONTAINS(messageOf([&] { office.retry(IntentId(1)); }), "when its file was corrected");
        // Putting the row back makes no second debt of its reference.
        office.pay(file("reference", "A", 1, 1, "2") + file("reference", "A", 1, 1).section(u'\n', 1));
        VERIFY_CONTAINS(messageOf([&] { office.retry(IntentId(1)); }), "may be the same debt as payment 2");
    }

    void allowingRepeatsLeavesLastMonthsFailedRowOwed() {
        Office office;
        const RunId january = office.store(office.plan(Office::rows(1, 1), {.run = "january"}));
        office.failRow(1);
        const Plan february = office.plan(Office::rows(1, 1), {.run = "february", .allowRepeat = true});
        VERIFY_CONTAINS(warningsOf(february), "\"january\" still owes");
        office.pay(february);
        QCOMPARE(office.retry(january), 1);
        office.resume();
        QVERIFY(office.eachHolds(1, 1, twoSol));
    }

    void aRetrySendsNothingByItselfThoughAServerRuns() {
        Office office;
        const RunId run = office.store(office.plan(Office::rows(1, 2)));
        office.failRow(2);
        office.resume();
        const Task<SendResult> serving = office.engine->send({.goal = SendGoal::Serve});
        office.retry(run);
        office.clock.advance(1min);
        QVERIFY(office.eachHolds(2, 2, {}));
    }

    void twentyMonthsOfAPayrollAreOneWarning() {
        Office office;
        for (int month = 1; month <= 20; ++month)
            office.pay(Office::rows(1, 2), {.run = fill("month %1", month), .allowRepeat = true});
        const Plan next = office.plan(Office::rows(1, 2), {.run = "next", .allowRepeat = true});
        QCOMPARE(next.warnings.size(), 1U);
        VERIFY_CONTAINS(warningsOf(next), "as did 17 earlier runs");
    }

    void aCancelledRowIsUnsettledUntilItsLastLook() {
        Office office({.patience = 5s});
        misjudge(office, Office::rows(1, 1));
        office.cancel(office.intent(1).run);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 1), {.run = "again"})), "has not settled");
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 1, "2"))), "not settled yet");
        office.clock.advance(5min);
        office.resume();
        QCOMPARE(office.intent(1).state, IntentState::Paid);
        QVERIFY(office.eachHolds(1, 1));
    }

    void theAuditSeesARowThatWasPaidAndThenReplaced() {
        Office office({.patience = 5s});
        misjudge(office, Office::rows(1, 1));
        office.cancel(office.intent(1).run);
        office.clock.advance(5min);
        office.sandbox.faults() = {.nodes = {NodeFaults{.keptBlocks = 100}}};
        office.resume();
        office.pay(Office::rows(1, 1), {.run = "again"});
        QVERIFY(office.eachHolds(1, 1, twoSol));

        office.sandbox.faults() = EndpointFaults();
        QCOMPARE(office.clock.run(office.engine->auditChain()).audit.duplicates, 1);
        QCOMPARE(office.ledger().audits.duplicates().at(0).transactions.size(), 2U);
    }

    void theAuditCountsAnInvoiceThatTwoRunsPaidUnlessThatWasAllowed() {
        Office office;
        office.pay(file("reference", "INV-", 1, 2), {.run = "january"});
        const Audit allowed =
            office.pay(file("reference", "INV-", 1, 1), {.run = "february", .allowRepeat = true}).audit;
        QVERIFY(allowed.isClean());
        // Version 0.1 let a single invoice through with a warning.
        office.ledger().db.execute("UPDATE intent SET separate = 0");
        const Audit audit = office.engine->audit();
        QCOMPARE(audit.repeats, 1);
        QVERIFY(!audit.isClean());
        QCOMPARE(office.ledger().audits.repeats().at(0).again.id, IntentId(3));
    }

    void aCallThatLeftItsFileIsNotSent() {
        Office office;
        const auto call = [&](const QString& reference, int person) {
            const Instruction transfer = office.Stage::pay(Office::person(person));
            CallInstruction instruction{transfer.program, {}, transfer.data};
            instruction.accounts = {{office.payer.address(), true, true}, {Office::person(person), false, true}};
            return InstructionRow{.line = 1, .reference = reference, .call = {{instruction}}};
        };
        office.store(office.planCalls({call("a", 1), call("b", 2)}));
        office.pay(office.planCalls({call("a", 1), call("c", 3)}));
        QVERIFY(office.eachHolds(1, 1) && office.eachHolds(2, 2, {}) && office.eachHolds(3, 3));
    }

    void aFileThatChangesOnDiskIsPlannedAgain() {
        Office office;
        QFile file(office.folder.filePath("payouts.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(Office::rows(1, 2).toUtf8());
        const Plan plan =
            office.clock.run(office.engine->plan(readPayoutFile(file.fileName(), {}), {office.payer.address()}));
        file.write(Office::rows(3, 3).toUtf8());
        QVERIFY_THROWS_EXCEPTION(PlanOutdated, office.store(plan));
        QVERIFY(!office.engine->hasLedger() || office.ledger().runs.all().empty());
    }
};

LANDFALL_TEST(TestRepeats)
#include "TestRepeats.moc"
