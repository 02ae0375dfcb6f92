#include "tests/records/PagesOnShow.h"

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
        PagesOnShow shown(scribed, RecordPage::Intents);
        bool payPage = false;
        connect(&shown.pages, &RecordHub::payPageRequested, [&] { payPage = true; });
        EVENTUALLY(shown.state() == Shown::Empty);
        shown.click("noticeAction");
        QVERIFY(payPage);

        scribed.addRun("run", 3);
        EVENTUALLY(shown.state() == Shown::Content && shown.rows() == 3);
        shown.press(Qt::Key_F, Qt::ControlModifier);
        shown.press(Qt::Key_X);
        EVENTUALLY(shown.state() == Shown::NoMatch);
        shown.click("noticeAction");
        EVENTUALLY_EQUAL(shown.label("count"), "3 payments");

        scribed.ledger().db.execute("UPDATE intent SET next_reason = 'garbled' WHERE id = 2");
        EVENTUALLY(shown.state() == Shown::Failed);
        scribed.ledger().db.execute("UPDATE intent SET next_reason = 'first'");
        EVENTUALLY(shown.state() == Shown::Content);
    }

    void updatesMoveNeitherSelectionNorScroll() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 300);
        PagesOnShow shown(scribed, RecordPage::Intents);
        shown.find<QComboBox>("state")->setCurrentText("Pending");
        shown.clickRow(150);
        EVENTUALLY_EQUAL(shown.label("detailTitle"), "Payment 151");
        const int scrolled = shown.table().verticalScrollBar()->value();
        QVERIFY(scrolled > 0);

        scribed.pay(run, 200);
        EVENTUALLY(shown.cell(150, 1) == "Paid" && shown.offers("outdated") && shown.sheet().contains("Landed"));
        QCOMPARE(shown.table().verticalScrollBar()->value(), scrolled);
        QCOMPARE(shown.table().selectionModel()->selectedRows().value(0).data().toString(), "151");
        shown.press(Qt::Key_F5);
        EVENTUALLY_EQUAL(shown.rows(), 100);
        QVERIFY(!shown.offers("outdated"));
        QCOMPARE(shown.label("detailTitle"), QString());
    }

    void sortingKeepsTheSelectedPayment() {
        ScribedLedger scribed;
        scribed.addRun("run", 100);
        PagesOnShow shown(scribed, RecordPage::Intents);
        shown.clickRow(4);
        shown.table().sortByColumn(0, Qt::DescendingOrder);
        EVENTUALLY_EQUAL(shown.table().currentIndex().row(), 95);
        EVENTUALLY_EQUAL(shown.label("detailTitle"), "Payment 5");
    }

    void theKeyboardLeadsFromAPaymentToItsTransaction() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 5);
        const TransactionRecord expired = scribed.sign(run, 2);
        for (int i = 0; i < 3; ++i)
            scribed.attempt(expired, ErrorClass::Throttle, "HTTP 429");
        scribed.settle(expired, Outcome::Expired);
        const TransactionRecord paid = scribed.pay(run, 2);
        PagesOnShow shown(scribed, RecordPage::Intents);

        shown.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), toText(ScribedLedger::address(2)));
        EVENTUALLY_EQUAL(shown.label("detailTitle"), "Payment 2");
        for (const char* part :
             {"Rate limited (3 times)", "HTTP 429", "Expired", "blocks that could hold it", "Landed"})
            VERIFY_CONTAINS(shown.sheet(), QString::fromUtf8(part));
        shown.press(Qt::Key_Return);
        shown.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), toText(paid.signature));
        for (int column = 0; column < 3; ++column)
            shown.press(Qt::Key_Right);
        shown.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), toText(ScribedLedger::address(2)));

        shown.press(Qt::Key_Return);
        shown.press(Qt::Key_Tab); // The recipient,
        shown.press(Qt::Key_Tab); // the signature that paid,
        shown.press(Qt::Key_Tab); // then the first transaction.
        shown.press(Qt::Key_Return);
        QVERIFY(shown.isAt(RecordPage::Transactions));
        EVENTUALLY(shown.sheet().contains(toText(expired.signature)));
        VERIFY_CONTAINS(shown.label("explanation"), "paid nobody");
        VERIFY_CONTAINS(shown.sheet(), "2 payments");

        shown.table().setFocus();
        shown.press(Qt::Key_Escape);
        QCOMPARE(shown.sheet(), QString());
        shown.press(Qt::Key_Escape);
        EVENTUALLY_EQUAL(shown.rows(), 2);
    }

    void blocksLeftFollowTheChain() {
        ScribedLedger scribed;
        const TransactionRecord live = scribed.sign(scribed.addRun("run", 1), 1);
        PagesOnShow shown(scribed, RecordPage::Transactions);
        shown.clickRow(0);
        EVENTUALLY(shown.label("blocksLeft").contains("1151"));
        shown.pages.setEngineStatus({.height = BlockHeight(1150)});
        VERIFY_CONTAINS(shown.label("blocksLeft"), "about 1.");
        shown.pages.setEngineStatus({.height = BlockHeight(1151)});
        VERIFY_CONTAINS(shown.label("blocksLeft"), "has passed");
        QVERIFY(!shown.offers("openQuarantine"));
        scribed.settle(live, Outcome::Unknown);
        EVENTUALLY(shown.label("blocksLeft").isEmpty() && shown.offers("openQuarantine"));
    }

    void anOrderHasNoDeadline() {
        ScribedLedger scribed;
        scribed.sign(scribed.addRun("run", 1), 1);
        scribed.ledger().db.execute("UPDATE txn SET credential = 'hash'");
        PagesOnShow shown(scribed, RecordPage::Transactions);
        shown.clickRow(0);
        EVENTUALLY_EQUAL(shown.label("detailTitle"), "Order");
        QCOMPARE(shown.label("blocksLeft"), "");
    }

    void actsNameTheIntentsToWhichTheyApply() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("run", 1000), 1);
        scribed.fail(IntentId(2), "frozen");
        scribed.fail(IntentId(900), "frozen");
        PagesOnShow shown(scribed, RecordPage::Intents);
        std::vector<Intent> retried;
        std::vector<Intent> cancelled;
        connect(&shown.pages, &RecordHub::retryRequested, [&](const auto& intents) { retried = intents; });
        connect(&shown.pages, &RecordHub::cancelRequested, [&](const auto& intents) { cancelled = intents; });
        shown.clickRow(0);
        EVENTUALLY_EQUAL(shown.cell(0, 1), "Paid");
        QVERIFY(!shown.offers("retryButton") && !shown.offers("cancelButton"));
        shown.clickRow(2, Qt::ShiftModifier);
        shown.click("cancelButton");
        EVENTUALLY_EQUAL(cancelled.size(), 2U);
        QVERIFY(cancelled[0].id == IntentId(2) && cancelled[0].version == Version(1) && cancelled[1].id == IntentId(3));
        shown.table().selectAll();
        shown.click("retryButton");
        EVENTUALLY_EQUAL(retried.size(), 2U);
        QVERIFY(retried[1].id == IntentId(900));
    }

    void exportsTheViewInItsOrderAndNeverOverTheLedger() {
        ScribedLedger scribed;
        scribed.pay(scribed.addRun("run", 5), 3);
        PagesOnShow shown(scribed, RecordPage::Intents);
        shown.find<QComboBox>("state")->setCurrentText("Paid");
        shown.table().sortByColumn(0, Qt::DescendingOrder);
        EVENTUALLY_EQUAL(shown.cell(0, 0), "3");
        shown.click("exportButton");
        shown.saveAs(scribed.folder.filePath("paid.json"));
        const QJsonArray rows = QJsonDocument::fromJson(contentsOf(scribed.folder.filePath("paid.json"))).array();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0][u"reference"].toString(), "run-3");

        for (const QString& path : {scribed.path(), scribed.path() + "-wal", scribed.path() + ".webhooks"}) {
            shown.click("exportButton");
            shown.saveAs(path);
            VERIFY_CONTAINS(shown.saving(), path + " belongs to the ledger");
        }
        QVERIFY(QFile::link(scribed.folder.filePath("gone/away.csv"), scribed.folder.filePath("dangling.csv")));
        shown.click("exportButton");
        shown.saveAs(scribed.folder.filePath("dangling.csv"));
        VERIFY_CONTAINS(shown.saving(), "Cannot save");
    }

    void markupFromFilesAndNodesStaysText() {
        const QString markup = "<b>x</b><img src=y>&amp;%1";
        ScribedLedger scribed;
        scribed.addRun(markup, 1, [&](int, Payment& payment) { payment.memo = payment.reference = markup; });
        scribed.fail(IntentId(1), markup);
        PagesOnShow shown(scribed, RecordPage::Intents);
        shown.clickRow(0);
        EVENTUALLY_EQUAL(shown.sheet().count(markup), 4); // Reference, memo, run and timeline.
        VERIFY_CONTAINS(shown.label("explanation"), markup);
        shown.go(RecordPage::Overview);
        EVENTUALLY(shown.offers("retryFailed"));
        for (const QLabel* label : shown.window.findChildren<QLabel*>())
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
        PagesOnShow(scribed, RecordPage::Attempts).table().setColumnWidth(2, 321);
        QCOMPARE(PagesOnShow(scribed, RecordPage::Attempts).table().columnWidth(2), 321);
    }
};

LANDFALL_TEST(TestTablePages)

} // namespace landfall::test

#include "TestTablePages.moc"
