#include "tests/records/PagesOnShow.h"
#include "ui/kit/Chart.h"

#include <QDir>
#include <QSignalSpy>

namespace landfall::test {

class TestOverviewAndAudit : public QObject {
    Q_OBJECT

    static std::int64_t sumOf(const kit::Chart* chart, std::size_t series) {
        std::int64_t sum = 0;
        if (series < chart->series().size()) {
            for (const auto value : chart->series()[series].values)
                sum += value.value_or(0);
        }
        return sum;
    }

private Q_SLOTS:
    void theOverviewAddsUpAndLeadsToThePayments() {
        ScribedLedger scribed(1h);
        const RunId run =
            scribed.addRun("march", 10, [](int, Payment& payment) { payment.amount = Amount(500'000'000); });
        scribed.pay(run, 3);
        const TransactionRecord failed = scribed.sign(run, 1);
        scribed.attempt(failed, ErrorClass::Transport, "timeout");
        scribed.settle(failed, Outcome::Landed, "\"InsufficientFundsForRent\"");
        scribed.fail(IntentId(4), "rent");
        PagesOnShow shown(scribed, RecordPage::Overview);
        EVENTUALLY(shown.label("money").contains("Paid 1.50 SOL of 5.00 SOL"));
        QCOMPARE(shown.label("paidFigure"), "1.50 SOL");
        QCOMPARE(shown.label("openFigure"), "3.00 SOL");
        QCOMPARE(shown.label("troubleFigure"), "0.50 SOL");
        QCOMPARE(shown.label("paidFigureNote"), "3 payments");
        QCOMPARE(shown.label("feesFigure"), "0.00001 SOL");
        VERIFY_CONTAINS(shown.label("feesFigureNote"), "0.000005 SOL on failed");
        EVENTUALLY_EQUAL(sumOf(shown.find<kit::Chart>("settledChart"), 0), 3);
        QCOMPARE(sumOf(shown.find<kit::Chart>("attemptsChart"), 1), 1);

        QStringList acts;
        const auto noting = [&](const QString& act) { return [&, act](RunId id) { acts << act + toText(id); }; };
        connect(&shown.pages, &RecordHub::resumeRequested, noting("resume "));
        connect(&shown.pages, &RecordHub::retryRunRequested, noting("retry "));
        connect(&shown.pages, &RecordHub::cancelRunRequested, noting("cancel "));
        for (const QString& button : QStringList{"resume", "retryFailed", "cancelRest"})
            shown.click(button);
        QCOMPARE(acts, (QStringList{"resume 1", "retry 1", "cancel 1"}));

        shown.click("failed");
        QVERIFY(shown.isAt(RecordPage::Intents));
        EVENTUALLY(shown.rows() == 1 && shown.cell(0, 0) == "4");
    }

    void theOverviewSaysHowFastAndWhyNotFaster() {
        ScribedLedger scribed(-1h); // Ahead of the real clock, so that its outcomes stay recent however slow this is.
        const RunId run = scribed.addRun("march", 30);
        scribed.pay(run, 10);
        scribed.sign(run, 10);
        PagesOnShow shown(scribed, RecordPage::Overview);
        shown.pages.setEngineStatus({.activity = Activity::Sending,
                                     .throttled = true,
                                     .endpoints = {{"https://rpc.example", EndpointHealth::Throttled, 4}}});
        EVENTUALLY_EQUAL(shown.label("pace"), "10 a second, about 2 s left");
        QVERIFY(shown.offers("pauseRun") && !shown.offers("resume"));
        VERIFY_CONTAINS(shown.find<kit::Banner>("throttleBanner")->text(),
                        "https://rpc.example are kept to 4 a second");

        shown.pages.setEngineStatus({});

        QVERIFY(!shown.find<kit::Banner>("throttleBanner")->isVisible());
        // Another process may be the sender, and a pause reaches that too.
        QVERIFY(shown.offers("pauseRun") && shown.offers("resume"));
    }

    void aDuplicateShowsBothSignaturesAndWhoDecided() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("march", 3);
        scribed.ledger().audits.run(AuditTrigger::Pay);
        const auto [first, second] = scribed.payTwice(run, "Robin");
        PagesOnShow shown(scribed, RecordPage::Audit);
        EVENTUALLY(shown.label("verdict").contains("No payment was made twice"));

        const QSignalSpy requests(&shown.pages, &RecordHub::auditRequested);
        shown.click("runAudit");
        QCOMPARE(requests.size(), 1);
        QVERIFY(!shown.offers("runAudit") && !shown.offers("checkChain"));
        scribed.ledger().audits.run(AuditTrigger::Request);
        shown.pages.finishAudit();
        EVENTUALLY(shown.sheet().contains(toText(first.signature)));
        for (const QString& part : QStringList{toText(second.signature), "Robin", "7.92 SOL", "A person decided"})
            VERIFY_CONTAINS(shown.sheet(), part);
        QCOMPARE(shown.cell(0, 1), "1 duplicate");
        QCOMPARE(shown.cell(1, 1), "No duplicates");
        QCOMPARE(shown.find<kit::Chart>()->series().at(0).values, (std::vector<std::optional<std::int64_t>>{0, 1}));
        QVERIFY(shown.offers("checkChain"));
    }

    void repeatsPastTheFirstFiftyAreCounted() {
        ScribedLedger scribed;
        const auto asInvoice = [](int number, Payment& payment) { payment.reference = "INV-" + toText(number); };
        for (const QString& name : QStringList{"march", "april"})
            scribed.pay(scribed.addRun(name, 53, asInvoice), 53);
        scribed.ledger().db.execute("UPDATE run SET has_invoices = 1");
        QCOMPARE(scribed.ledger().audits.run(AuditTrigger::Pay).repeats, 53);
        const PagesOnShow shown(scribed, RecordPage::Audit);
        EVENTUALLY(shown.sheet().contains("And 3 more"));
    }

    void theViewerComputesAndReportsWithoutChangingAByte() {
        ScribedLedger scribed;
        scribed.payTwice(scribed.addRun("march", 3), "Robin");
        scribed.fail(IntentId(2), "frozen");
        scribed.close();
        const QByteArray before = contentsOf(scribed.path());
        const QTemporaryDir elsewhere;
        {
            PagesOnShow shown(scribed, RecordPage::Overview, Access::View);
            EVENTUALLY(shown.offers("failed"));
            QVERIFY(!shown.offers("resume") && !shown.offers("retryFailed") && !shown.offers("cancelRest"));
            shown.go(RecordPage::Intents);
            shown.clickRow(1);
            QVERIFY(!shown.offers("retryButton") && !shown.offers("cancelButton"));
            shown.go(RecordPage::Audit);
            EVENTUALLY(shown.offers("saveReport"));
            QVERIFY(!shown.offers("checkChain"));
            shown.click("runAudit");
            EVENTUALLY(shown.sheet().contains("Robin"));
            VERIFY_CONTAINS(shown.label("origin"), "not recorded");
            QCOMPARE(shown.rows(), 0);
            shown.click("saveReport");
            shown.saveAs(elsewhere.filePath("march.html"));
        }
        QVERIFY(contentsOf(elsewhere.filePath("march.html")).contains("Robin"));
        QCOMPARE(contentsOf(scribed.path()), before);
        QCOMPARE(QDir(scribed.folder.path()).entryList(QDir::Files), QStringList{"test.ledger"});
    }
};

LANDFALL_TEST(TestOverviewAndAudit)

} // namespace landfall::test

#include "TestOverviewAndAudit.moc"
