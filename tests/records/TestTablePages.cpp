#include "tests/records/Desk.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScrollBar>

namespace landfall::test {

class TestTablePages : public QObject {
    Q_OBJECT
    using Shown = kit::StateView::State;

private Q_SLOTS:
    void emptyNoMatchAndFailedDifferAndLeadOn() {
        ScribedLedger scribed;
        Desk desk(scribed, RecordPage::Intents);
        bool payPage = false;
        connect(&desk.pages, &RecordHub::payPageRequested, [&] { payPage = true; });
        EVENTUALLY(desk.state() == Shown::Empty);
        desk.click("noticeAction");
        QVERIFY(payPage);

        scribed.addRun("run", 3);
        EVENTUALLY(desk.state() == Shown::Content && desk.rows() == 3);
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.press(Qt::Key_X);
        EVENTUALLY(desk.state() == Shown::NoMatch);
        desk.click("noticeAction");
        EVENTUALLY_EQUAL(desk.label("count"), "3 payments");

        scribed.ledger().db.execute("UPDATE intent SET next_reason = 'garbled' WHERE id = 2");
        EVENTUALLY(desk.state() == Shown::Failed);
        scribed.ledger().db.execute("UPDATE intent SET next_reason = 'first'");
        EVENTUALLY(desk.state() == Shown::Content);
    }

    void updatesMoveNeitherSelectionNorScroll() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 300);
        Desk desk(scribed, RecordPage::Intents);
        desk.find<QComboBox>("state")->setCurrentText("Pending");
        desk.clickRow(150);
        EVENTUALLY_EQUAL(desk.label("detailTitle"), "Payment 151");
        const int scrolled = desk.table().verticalScrollBar()->value();
        QVERIFY(scrolled > 0);

        scribed.pay(run, 200);
        EVENTUALLY(desk.cell(150, 1) == "Paid" && desk.offers("outdated") && desk.sheet().contains("Landed"));
        QCOMPARE(desk.table().verticalScrollBar()->value(), scrolled);
        QCOMPARE(desk.table().selectionModel()->selectedRows().value(0).data().toString(), "151");
        desk.press(Qt::Key_F5);
        EVENTUALLY_EQUAL(desk.rows(), 100);
        QVERIFY(!desk.offers("outdated"));
        QCOMPARE(desk.label("detailTitle"), QString());
    }

    void sortingKeepsTheSelectedPayment() {
        ScribedLedger scribed;
        scribed.addRun("run", 100);
        Desk desk(scribed, RecordPage::Intents);
        desk.clickRow(4);
        desk.table().sortByColumn(0, Qt::DescendingOrder);
        EVENTUALLY_EQUAL(desk.table().currentIndex().row(), 95);
        EVENTUALLY_EQUAL(desk.label("detailTitle"), "Payment 5");
    }

    void theKeyboardLeadsFromAPaymentToItsTransaction() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 5);
        const TransactionRecord expired = scribed.sign(run, 2);
        for (int i = 0; i < 3; ++i)
            scribed.attempt(expired, ErrorClass::Throttle, "HTTP 429");
        scribed.settle(expired, Outcome::Expired);
        const TransactionRecord paid = scribed.pay(run, 2);
        Desk desk(scribed, RecordPage::Intents);

        desk.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), toText(ScribedLedger::address(2)));
        EVENTUALLY_EQUAL(desk.label("detailTitle"), "Payment 2");
        for (const char* part :
             {"Rate limited (3 times)", "HTTP 429", "Expired", "blocks that could hold it", "Landed"})
            VERIFY_CONTAINS(desk.sheet(), QString::fromUtf8(part));
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), toText(paid.signature));
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), toText(ScribedLedger::address(2)));

        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Tab); // The recipient,
        desk.press(Qt::Key_Tab); // the signature that paid,
        desk.press(Qt::Key_Tab); // then the first transaction.
        desk.press(Qt::Key_Return);
        QVERIFY(desk.isAt(RecordPage::Transactions));
        EVENTUALLY(desk.sheet().contains(toText(expired.signature)));
        VERIFY_CONTAINS(desk.label("explanation"), "paid nobody");
        VERIFY_CONTAINS(desk.sheet(), "2 payments");

        desk.table().setFocus();
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.sheet(), QString());
        desk.press(Qt::Key_Escape);
        EVENTUALLY_EQUAL(desk.rows(), 2);
    }

    void blocksLeftFollowTheChain() {
        ScribedLedger scribed;
        const TransactionRecord live = scribed.sign(scribed.addRun("run", 1), 1);
        Desk desk(scribed, RecordPage::Transactions);
        desk.clickRow(0);
        EVENTUALLY(desk.label("blocksLeft").contains("1151"));
        desk.pages.setEngineStatus({.height = BlockHeight(1150)});
        VERIFY_CONTAINS(desk.label("blocksLeft"), "about 1.");
        desk.pages.setEngineStatus({.height = BlockHeight(1151)});
        VERIFY_CONTAINS(desk.label("blocksLeft"), "has passed");
        QVERIFY(!desk.offers("openQuarantine"));
        scribed.settle(live, Outcome::Unknown);
        EVENTUALLY(desk.label("blocksLeft").isEmpty() && desk.offers("openQuarantine"));
    }

    void actsNameTheIntentsToWhichTheyApply() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("run", 1000), 1);
        scribed.fail(IntentId(2), "frozen");
        scribed.fail(IntentId(900), "frozen");
        Desk desk(scribed, RecordPage::Intents);
        std::vector<Intent> retried;
        std::vector<Intent> cancelled;
        connect(&desk.pages, &RecordHub::retryRequested, [&](const auto& intents) { retried = intents; });
        connect(&desk.pages, &RecordHub::cancelRequested, [&](const auto& intents) { cancelled = intents; });
        desk.clickRow(0);
        EVENTUALLY_EQUAL(desk.cell(0, 1), "Paid");
        QVERIFY(!desk.offers("retryButton") && !desk.offers("cancelButton"));
        desk.clickRow(2, Qt::ShiftModifier);
        desk.click("cancelButton");
        EVENTUALLY_EQUAL(cancelled.size(), 2U);
        QVERIFY(cancelled[0].id == IntentId(2) && cancelled[0].version == Version(1) && cancelled[1].id == IntentId(3));
        desk.table().selectAll();
        desk.click("retryButton");
        EVENTUALLY_EQUAL(retried.size(), 2U);
        QVERIFY(retried[1].id == IntentId(900));
    }

    void exportsTheViewInItsOrderAndNeverOverTheLedger() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("run", 5), 3);
        Desk desk(scribed, RecordPage::Intents);
        desk.find<QComboBox>("state")->setCurrentText("Paid");
        desk.table().sortByColumn(0, Qt::DescendingOrder);
        EVENTUALLY_EQUAL(desk.cell(0, 0), "3");
        desk.click("exportButton");
        desk.saveAs(scribed.folder.filePath("paid.json"));
        const QJsonArray rows = QJsonDocument::fromJson(contentsOf(scribed.folder.filePath("paid.json"))).array();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0][u"reference"].toString(), "run-3");

        for (const QString& path : {scribed.path(), scribed.path() + "-wal"}) {
            desk.click("exportButton");
            desk.saveAs(path);
            VERIFY_CONTAINS(desk.saving(), path + " belongs to the ledger");
        }
        QVERIFY(QFile::link(scribed.folder.filePath("gone/away.csv"), scribed.folder.filePath("dangling.csv")));
        desk.click("exportButton");
        desk.saveAs(scribed.folder.filePath("dangling.csv"));
        VERIFY_CONTAINS(desk.saving(), "Cannot save");
    }

    void markupFromFilesAndNodesStaysText() {
        const QString markup = "<b>x</b><img src=y>&amp;%1";
        ScribedLedger scribed;
        scribed.addRun(markup, 1, [&](int, Payment& payment) { payment.memo = payment.reference = markup; });
        scribed.fail(IntentId(1), markup);
        Desk desk(scribed, RecordPage::Intents);
        desk.clickRow(0);
        EVENTUALLY_EQUAL(desk.sheet().count(markup), 4); // Reference, memo, run and timeline.
        VERIFY_CONTAINS(desk.label("explanation"), markup);
        desk.go(RecordPage::Overview);
        EVENTUALLY(desk.offers("retryFailed"));
        for (const QLabel* label : desk.window.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void theExplorerIsThatOfTheLedgersCluster() {
        const auto urlOn = [](std::string_view genesis) {
            ScribedLedger scribed;
            scribed.genesis = *Blockhash::parse(genesis);
            scribed.ledger();
            LedgerFeed feed(scribed.path(), Access::Read);
            const bool ready = QTest::qWaitFor([&] { return feed.state() == LedgerFeed::State::Ready; }, 60'000);
            return ready ? RecordHub(feed).explorerUrl(Signature()).toString() : QString("not ready");
        };
        const QString page = "https://explorer.solana.com/tx/" + toText(Signature());
        QCOMPARE(urlOn("5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d"), page);
        QCOMPARE(urlOn("EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG"), page + "?cluster=devnet");
        QCOMPARE(urlOn(Blockhash().base58()), QString());
    }

    void columnWidthsSurviveARestart() {
        const ScribedLedger scribed;
        Desk(scribed, RecordPage::Attempts).table().setColumnWidth(2, 321);
        QCOMPARE(Desk(scribed, RecordPage::Attempts).table().columnWidth(2), 321);
    }
};

LANDFALL_TEST(TestTablePages)

} // namespace landfall::test

#include "TestTablePages.moc"
