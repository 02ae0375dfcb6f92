#include "tests/records/Desk.h"
#include "ui/kit/Chart.h"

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
        Desk desk(scribed, RecordPage::Overview);
        EVENTUALLY(desk.label("money").contains("Paid 1.5 SOL of 5 SOL"));
        QCOMPARE(desk.label("paidFigure"), "3");
        QCOMPARE(desk.label("openFigure"), "6");
        QCOMPARE(desk.label("troubleFigure"), "1");
        QCOMPARE(desk.label("feesFigure"), "0.00001 SOL");
        VERIFY_CONTAINS(desk.label("feesFigureNote"), "0.000005 SOL on failed");
        EVENTUALLY_EQUAL(sumOf(desk.find<kit::Chart>("settledChart"), 0), 3);
        QCOMPARE(sumOf(desk.find<kit::Chart>("attemptsChart"), 1), 1);

        QStringList acts;
        const auto noting = [&](const QString& act) { return [&, act](RunId id) { acts << act + toText(id); }; };
        connect(&desk.pages, &RecordHub::resumeRequested, noting("resume "));
        connect(&desk.pages, &RecordHub::retryRunRequested, noting("retry "));
        connect(&desk.pages, &RecordHub::cancelRunRequested, noting("cancel "));
        for (const QString& button : QStringList{"resume", "retryFailed", "cancelRest"})
            desk.click(button);
        QCOMPARE(acts, (QStringList{"resume 1", "retry 1", "cancel 1"}));

        desk.click("failed");
        QVERIFY(desk.isAt(RecordPage::Intents));
        EVENTUALLY(desk.rows() == 1 && desk.cell(0, 0) == "4");
    }

    void theOverviewSaysHowFastAndWhyNotFaster() {
        ScribedLedger scribed(-1h); // Ahead of the real clock, so that its outcomes stay recent however slow this is.
        const RunId run = scribed.addRun("march", 30);
        scribed.pay(run, 10);
        scribed.sign(run, 10);
        Desk desk(scribed, RecordPage::Overview);
        desk.pages.setEngineStatus({.activity = Activity::Sending,
                                    .throttled = true,
                                    .endpoints = {{"https://rpc.example", EndpointHealth::Throttled, 4}}});
        EVENTUALLY_EQUAL(desk.label("pace"), "10 a second, about 2 s left");
        QVERIFY(desk.offers("pauseRun") && !desk.offers("resume"));
        VERIFY_CONTAINS(desk.find<kit::Banner>("throttleBanner")->text(), "https://rpc.example are kept to 4 a second");

        desk.pages.setEngineStatus({});

        QVERIFY(!desk.find<kit::Banner>("throttleBanner")->isVisible());
        QVERIFY(!desk.offers("pauseRun"));
    }

    void aDuplicateShowsBothSignaturesAndWhoDecided() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("march", 3);
        scribed.ledger().audits.run(AuditTrigger::Pay);
        const auto [first, second] = scribed.payTwice(run, "Robin");
        Desk desk(scribed, RecordPage::Audit);
        EVENTUALLY(desk.label("verdict").contains("No payment was made twice"));

        const QSignalSpy requests(&desk.pages, &RecordHub::auditRequested);
        desk.click("runAudit");
        QCOMPARE(requests.size(), 1);
        QVERIFY(!desk.offers("runAudit") && !desk.offers("checkChain"));
        scribed.ledger().audits.run(AuditTrigger::Request);
        desk.pages.finishAudit();
        EVENTUALLY(desk.sheet().contains(toText(first.signature)));
        for (const QString& part : QStringList{toText(second.signature), "Robin", "7.92 SOL", "A person decided"})
            VERIFY_CONTAINS(desk.sheet(), part);
        QCOMPARE(desk.cell(0, 1), "1 duplicate");
        QCOMPARE(desk.cell(1, 1), "No duplicates");
        QCOMPARE(desk.find<kit::Chart>()->series().at(0).values, (std::vector<std::optional<std::int64_t>>{0, 1}));
        QVERIFY(desk.offers("checkChain"));
    }

    void theViewerComputesAndReportsWithoutChangingAByte() {
        ScribedLedger scribed;
        scribed.payTwice(scribed.addRun("march", 3), "Robin");
        scribed.fail(IntentId(2), "frozen");
        scribed.close();
        const QByteArray before = contentsOf(scribed.path());
        const QTemporaryDir elsewhere;
        {
            Desk desk(scribed, RecordPage::Overview, Access::View);
            EVENTUALLY(desk.offers("failed"));
            QVERIFY(!desk.offers("resume") && !desk.offers("retryFailed") && !desk.offers("cancelRest"));
            desk.go(RecordPage::Intents);
            desk.clickRow(1);
            QVERIFY(!desk.offers("retryButton") && !desk.offers("cancelButton"));
            desk.go(RecordPage::Audit);
            EVENTUALLY(desk.offers("saveReport"));
            QVERIFY(!desk.offers("checkChain"));
            desk.click("runAudit");
            EVENTUALLY(desk.sheet().contains("Robin"));
            VERIFY_CONTAINS(desk.label("origin"), "not recorded");
            QCOMPARE(desk.rows(), 0);
            desk.click("saveReport");
            desk.saveAs(elsewhere.filePath("march.html"));
        }
        QVERIFY(contentsOf(elsewhere.filePath("march.html")).contains("Robin"));
        QCOMPARE(contentsOf(scribed.path()), before);
        QCOMPARE(QDir(scribed.folder.path()).entryList(QDir::Files), QStringList{"test.ledger"});
    }
};

LANDFALL_TEST(TestOverviewAndAudit)

} // namespace landfall::test

#include "TestOverviewAndAudit.moc"
