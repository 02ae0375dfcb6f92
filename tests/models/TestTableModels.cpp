#include "models/AuditModel.h"
#include "models/RecordModel.h"
#include "tests/support/Eventually.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace landfall::test {

class TestTableModels : public QObject {
    Q_OBJECT

    struct Watched {
        Watched(const ScribedLedger& scribed, RecordTable table)
            : feed(scribed.path(), Access::Read), model(feed, table) {}
        [[nodiscard]] QString text(int row, int column) const { return model.index(row, column).data().toString(); }

        LedgerFeed feed;
        RecordModel model;
        QAbstractItemModelTester tester{&model};
        QSignalSpy resets{&model, &RecordModel::modelReset};
    };

private Q_SLOTS:
    void commitsChangeCellsAndAddRowsWithoutAReset() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 200);
        Watched intents(scribed, RecordTable::Intents);
        intents.model.setHeld(true);
        EVENTUALLY_EQUAL(intents.text(149, 1), "Pending");
        QCOMPARE(intents.text(149, 3), toText(ScribedLedger::address(150)));
        QCOMPARE(intents.text(0, 4), "7.92 SOL");
        const TransactionRecord paid = scribed.pay(run, 150);
        scribed.addRun("more", 5);
        EVENTUALLY_EQUAL(intents.text(149, 1), "Paid");
        QCOMPARE(intents.text(149, 8), toText(paid.signature));
        EVENTUALLY_EQUAL(intents.text(204, 6), "more-5");
        QCOMPARE(intents.resets.size(), 1);
        QVERIFY(!intents.model.isOutdated());
    }

    void rowsEnterAndLeaveAFilterUnlessHeld() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("run", 6);
        Watched pending(scribed, RecordTable::Intents);
        pending.model.setFilter({.state = IntentState::Pending});
        EVENTUALLY_EQUAL(pending.model.rowCount(), 6);
        scribed.pay(run, 2);
        EVENTUALLY_EQUAL(pending.text(0, 0), "3");

        pending.model.setHeld(true);
        const QPersistentModelIndex held = pending.model.index(1, 0);
        scribed.pay(run, 2);
        EVENTUALLY(pending.model.isOutdated() && pending.text(1, 1) == "Paid");
        QCOMPARE(held.data().toString(), "4");
        QCOMPARE(pending.model.rowCount(), 4);

        pending.model.setHeld(false);
        EVENTUALLY_EQUAL(pending.model.rowCount(), 2);
        QCOMPARE(pending.resets.size(), 1);
    }

    void theNewestComeInAtTheTop() {
        for (const RecordTable table : {RecordTable::Transactions, RecordTable::Attempts}) {
            ScribedLedger scribed;
            const RunId run = scribed.addRun("run", 3);
            const TransactionRecord first = scribed.pay(run, 1);
            Watched newest(scribed, table);
            newest.model.sort(0, Qt::DescendingOrder);
            EVENTUALLY_EQUAL(newest.text(0, 2), toText(first.signature));
            const TransactionRecord second = scribed.pay(run, 1);
            EVENTUALLY_EQUAL(newest.text(0, 2), toText(second.signature));
            QCOMPARE(newest.text(1, 2), toText(first.signature));
            QCOMPARE(newest.resets.size(), 1);
        }
    }

    void onlyTheLastOfQuickChangesShows() {
        ScribedLedger scribed;
        scribed.addRun("run", 30);
        Watched intents(scribed, RecordTable::Intents);
        EVENTUALLY(!intents.model.isListing());
        intents.model.sort(4, Qt::DescendingOrder);
        intents.model.setFilter({.search = "run-1"});
        intents.model.setFilter({.search = "run-30"});
        EVENTUALLY(!intents.model.isListing());
        QCOMPARE(*intents.model.ids(), std::vector<std::int64_t>{30});
        QCOMPARE(intents.resets.size(), 2);
    }

    void keepsABoundedNumberOfRows() {
        ScribedLedger scribed;
        constexpr int count = RecordModel::mostRowsKept + 1000;
        scribed.addRun("run", count);
        LedgerFeed feed(scribed.path(), Access::Read);
        RecordModel model(feed, RecordTable::Intents);
        EVENTUALLY_EQUAL(model.rowCount(), count);
        for (int row = 0; row < count; row += 50)
            QVERIFY(QTest::qWaitFor([&] { return model.index(row, 0).data().toInt() == row + 1; }, 60'000));
        QCOMPARE(model.rowsKept(), RecordModel::mostRowsKept);
        QVERIFY(!model.recordAt(0));
    }

    void auditsAreListedNewestFirstWithZeros() {
        AuditModel model;
        const QAbstractItemModelTester tester(&model);
        model.extendTo({{.intents = 1200}});
        const QPersistentModelIndex first = model.index(0, 1);
        model.extendTo({{.intents = 1200}, {.intents = 1300, .duplicates = 2}});
        QCOMPARE(model.index(0, 1).data().toString(), "2 duplicates");
        QCOMPARE(first.row(), 1);
        QCOMPARE(first.data().toString(), "No duplicates");
    }

    void statesOfOneTableDifferInWordAndShape() {
        for (const RecordTable table : valuesOf<RecordTable>()) {
            QSet<QString> words;
            QSet<QString> shapes;
            for (const auto& [state, status] : statesOf(table)) {
                words << status.word;
                shapes << status.icon;
            }
            QCOMPARE(words.size(), std::ssize(statesOf(table)));
            QCOMPARE(shapes.size(), words.size());
        }
    }
};

LANDFALL_TEST(TestTableModels)

} // namespace landfall::test

#include "TestTableModels.moc"
