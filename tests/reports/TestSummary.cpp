#include "engine/intake/Amending.h"
#include "engine/intake/Plan.h"
#include "engine/text/RecordJson.h"
#include "engine/text/RunReport.h"
#include "engine/text/Summary.h"
#include "tests/reports/Books.h"
#include "tests/support/TestMain.h"

#include <nlohmann/json.hpp>

using namespace landfall;
using namespace landfall::test;

class TestSummary : public QObject {
    Q_OBJECT

    static QString flat(const Summary& summary) {
        QString text;
        for (const SummaryLine& line : summary)
            text += line.label + ": " + line.value + u'\n';
        return text;
    }

    static Plan tokenPlan(const Asset& token) {
        Plan plan{.fileName = "june.csv"};
        plan.rows = {{}, {.earlier = IntentState::Pending}, {.earlier = IntentState::Paid}};
        plan.assets = {{.asset = token, .count = 2, .total = Amount(3'000'000), .received = Amount(3'000'000)}, {}};
        return plan;
    }

private Q_SLOTS:
    void aRunAddsUpToItsFile() {
        Books books;
        const IntentId failed = books.add(Books::payment(2, 250'000'000));
        books.land(books.sign({failed}), "\"AccountInUse\"");
        books.fail(failed, "frozen");
        books.land(books.sign(
            {books.add(Books::payment(3, 1'000'000'000)), books.add(Books::payment(4, 2'500'000, books.usdc))}));
        books.add(Books::payment(5, 500'000, books.usdc));

        QCOMPARE(flat(summaryOf(books.ledger->runs.totals(books.run))),
                 "Paid: 2 payments, 1 SOL and 2.5 USDC\n"
                 "Failed: 1 payment, 0.25 SOL\n"
                 "Pending: 1 payment, 0.5 USDC\n"
                 "In all: 4 payments, 1.25 SOL and 3 USDC\n"
                 "Network fees: 0.00001 SOL, of which 0.000005 SOL for transactions that failed\n");
    }

    void onlyPaidRowsHaveReceivedAnythingOrCostRent() {
        Books books;
        Payment payment = Books::payment(2, 1'000'000, books.usdc);
        payment.received = Amount(990'000);
        payment.destination = {.account = numbered<Address>(7), .create = true, .rent = Lamports(2'000'000)};
        const IntentId paid = books.add(payment);
        const IntentId pending = books.add(payment);
        books.land(books.sign({paid}));

        const QString text = flat(summaryOf(books.ledger->runs.totals(books.run)));
        VERIFY_CONTAINS(text, "Rent: 0.002 SOL");
        VERIFY_CONTAINS(text, "the token kept 0.01 USDC; recipients got 0.99 USDC");
        const Fields ofPaid = fieldsOf(IntentListing{books.intent(paid)});
        const Fields ofPending = fieldsOf(IntentListing{books.intent(pending)});
        QVERIFY(ofPaid["received_base_units"] == "990000" && ofPaid["transfer_fee_base_units"] == "10000");
        QVERIFY(ofPaid["rent"] == "2000000");
        QVERIFY(ofPending["received_base_units"].is_null() && ofPending["rent"].is_null());
        QVERIFY(ofPending["expected_base_units"] == "990000");
    }

    void aRunStandsByItsWorstPayment() {
        using enum IntentState;
        const auto standing = [](std::initializer_list<IntentState> states, const QString& pauseReason = {}) {
            Totals totals;
            for (const IntentState state : states)
                totals.parts.push_back({.state = state, .count = 1});
            return standingOf({.pauseReason = pauseReason}, totals);
        };
        QCOMPARE(standing({Paid}), "Paid");
        QCOMPARE(standing({Cancelled}), "Cancelled");
        QCOMPARE(standing({Paid, Cancelled}), "Paid, some cancelled");
        QCOMPARE(standing({Paid, Failed, Cancelled}), "Finished with failures");
        QCOMPARE(standing({Failed, InFlight}), "Unfinished");
        QCOMPARE(standing({Pending}, "no funds"), "Paused");
        QCOMPARE(standing({Pending, Unknown}, "no funds"), "Needs a person");
    }

    void aPlanStatesItsUnit() {
        Plan plan = tokenPlan(Books().usdc);
        VERIFY_CONTAINS(flat(summaryOf(plan)), "whole units: 1 means 1 USDC");
        plan.file.baseUnits = true;
        VERIFY_CONTAINS(flat(summaryOf(plan)), "base units: 1 means 0.000001 USDC");
        QCOMPARE(headlineOf(plan), "2 payments, 3 USDC");
    }

    void aPlanStatesEveryCostAndWhatWasPaid() {
        Plan plan = tokenPlan(Books().usdc);
        plan.assets[0].transferFee = TransferFee();
        plan.assets[0].received = Amount(2'970'000);
        plan.newAccounts = 2;
        plan.rent = Lamports(4'078'560);
        plan.paidAt = parseRfc3339("2030-06-30T12:00:00Z");

        const QString text = flat(summaryOf(plan));
        VERIFY_CONTAINS(text, "the token keeps 0.03 USDC; recipients get 2.97 USDC");
        VERIFY_CONTAINS(text, "0.00407856 SOL for 2 new token accounts");
        VERIFY_CONTAINS(text, "Paid before: 1 row, the last on 2030-06-30 12:00 UTC");
    }

    void onlyAPlanThatChangesNothingIsSettled() {
        using enum IntentState;
        for (const IntentState state : valuesOf<IntentState>())
            QCOMPARE(isSettled({.rows = {{.earlier = state}}}), state == Paid || state == Failed || state == Cancelled);
        QVERIFY(!isSettled({.rows = {PlannedRow()}}));
        QVERIFY(!isSettled({.rows = {{.earlier = Paid}}, .removed = {Intent()}}));
    }

    void theReportShowsFailuresDecisionsAndDuplicates() {
        Books books;
        const auto [first, second] =
            books.payTwice(books.add(Books::payment(2, 7'000'000, books.usdc)), {"ana", "my guess"});
        books.fail(books.add(Books::payment(37, 5)), "the account is frozen");
        const std::vector<ChosenPayment> unwanted{{books.add(Books::payment(3, 5))}, {books.add(Books::payment(4, 5))}};
        amend(*books.ledger, Amendment::Cancel, unwanted, {"bo", "left the team"});
        const RunId july = books.addRun("july");

        const QString html = written([&](QIODevice& out) { writeRunReport(*books.ledger, books.run, out); });
        VERIFY_CONTAINS(html, "<td>37</td>");
        VERIFY_CONTAINS(html, "the account is frozen");
        VERIFY_CONTAINS(html, "<td>ana</td><td>Quarantine cleared</td>");
        VERIFY_CONTAINS(html, "<td>bo</td><td>Cancelled</td><td>2 payments</td><td>left the team</td>");
        VERIFY_CONTAINS(html, "Overpaid</th><td>7 USDC");
        VERIFY_CONTAINS(html, toText(numbered<Signature>(second.value)));
        VERIFY_CONTAINS(written([&](QIODevice& out) { writeRunReport(*books.ledger, july, out); }),
                        "No payment was made twice");
    }

    void theReportCallsNoRunCleanThatHasARepeatOrADoubt() {
        Books books;
        const Payment invoice = Books::payment(2, 5, {}, "INV-7");
        const RunId july = books.addRun("july");
        for (const RunId run : {books.run, july})
            books.land(books.sign({books.add(invoice, run)}));
        const RunId august = books.addRun("august");
        books.settle(books.sign({books.add(Books::payment(3, 5), august)}), {.detail = "no answer"});
        const auto reportOf = [&](RunId run) {
            return written([&](QIODevice& out) { writeRunReport(*books.ledger, run, out); });
        };

        for (const RunId run : {books.run, july}) {
            VERIFY_CONTAINS(reportOf(run), "Not all is accounted for (1 checked). INVOICES PAID BY TWO RUNS: 1.<");
            VERIFY_CONTAINS(reportOf(run), "Again by</th><td>july");
        }
        VERIFY_CONTAINS(reportOf(august), "Not all is accounted for (1 checked). Not verified: 1 transaction.<");
    }

    void theReportKeepsTextAsText() {
        Books books;
        const QString markup = "<img src=x>&%1";
        books.run = books.addRun(markup);
        books.fail(books.add(Books::payment(2, 5, {}, markup)), markup);
        books.payTwice(books.add(Books::payment(3, 5, {}, markup)), {markup, markup});
        books.ledger->runs.pause(books.run, {.reason = markup});

        const QString html = written([&](QIODevice& out) { writeRunReport(*books.ledger, books.run, out); });
        QVERIFY(!html.contains("<img"));
        VERIFY_CONTAINS(html, "<h1>Landfall report: &lt;img src=x&gt;&amp;%1</h1>");
    }
};

LANDFALL_TEST(TestSummary)
#include "TestSummary.moc"
