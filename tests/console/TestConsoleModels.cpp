#include "models/CellRowsModel.h"
#include "models/PreviewModel.h"
#include "tests/support/Eventually.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Table.h"
#include "ui/pay/Remarks.h"

#include <QAbstractItemModelTester>
#include <QLocale>
#include <QScopeGuard>

#include <random>

using namespace landfall;

class TestConsoleModels : public QObject {
    Q_OBJECT

    static QString columnOf(const QAbstractItemModel& model, int column) {
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, column).data().toString();
        return cells.join(u' ');
    }

private Q_SLOTS:
    void previewMergesRowsAndUnreadLines() {
        auto plan = std::make_shared<Plan>();
        plan->file.rows = {{.line = 3}, {.line = 5}, {.line = 6}, {.line = 7}};
        plan->rows = {{Amount(1)}, {Amount(2), IntentState::Paid}, {Amount(3)}, {Amount(4)}};
        plan->assets = {{}};
        plan->problems = {{0, Concern::Funds, "poor"}, {4, Concern::Row, "bad"}, {9, Concern::Row, "last"}};
        plan->warnings = {{1, Concern::Advice, "title"}, {4, Concern::Advice, "odd"}, {6, Concern::Advice, "twice"}};
        PreviewModel model;
        const QAbstractItemModelTester tester(&model);
        model.setPlan(plan);
        QCOMPARE(columnOf(model, PreviewModel::Line), "1 3 4 5 6 7 9");
        QCOMPARE(columnOf(model, PreviewModel::State), "Skipped New Problem Paid Check New Problem");
        QCOMPARE(model.remarksAt(model.rowOfLine(4)), "bad\nodd");
        QCOMPARE(model.index(1, PreviewModel::Sum).data().toString(), "0.000000001 SOL");
        model.setRemarksOnly(true);
        QCOMPARE(columnOf(model, PreviewModel::Line), "1 4 6 9");
        model.setPlan({});
        QCOMPARE(model.rowCount(), 0);
    }

    void moneyFollowsTheLocaleAndCopiesPlainly() {
        const auto backToEnglish = qScopeGuard([] { QLocale::setDefault(QLocale::English); });
        const auto sol = [](std::uint64_t lamports) { return TableCell::amount({}, Amount(lamports)); };
        QCOMPARE(sol(20'000'500'000'000).text, "20,000.50 SOL");
        QCOMPARE(sol(1'000'000'000).text, "1.00 SOL");
        QCOMPARE(sol(5'000).text, "0.000005 SOL");
        QCOMPARE(sol(UINT64_MAX).text, "18,446,744,073.709551615 SOL");
        QLocale::setDefault(QLocale::Spanish);
        QCOMPARE(sol(20'000'500'000'000).text, "20.000,50 SOL");
        QCOMPARE(sol(20'000'500'000'000).data(CopyRole).toString(), "20000.5");
    }

    void aColumnGrowsToFitItsAmounts() {
        CellRowsModel model({"Amount", "Rest"});
        model.setRows({{"a", {TableCell::amount({}, Amount(UINT64_MAX)), {}}}});
        kit::Table table("Amounts");
        table.setModel(&model);
        table.setColumnWidths({3, 3});
        table.show();
        EVENTUALLY(table.columnWidth(0) >= table.sizeHintForIndex(model.index(0, 0)).width());
    }

    void noKindOfWarningIsCutOffAndTheGravestLeads() {
        Plan plan;
        for (int line = 1; line <= 30; ++line)
            plan.warnings.push_back({line, Concern::Advice, asList({"routine"})});
        plan.warnings.push_back({31, Concern::Repeat, asLines({"grave", "news"})});
        QCOMPARE(warningsOf(plan), (QStringList{"Line 31: grave\nnews.", "Line 1, and 29 more like it: routine."}));
    }

    void anAuditIsGreenOnlyWhenItIsClean() {
        QCOMPARE(statusOf(Audit{}).tone, Tone::Good);
        QCOMPARE(statusOf(Audit{.repeats = 1}).tone, Tone::Danger);
        QCOMPARE(statusOf(Audit{.unverified = 1}).tone, Tone::Warning);
        QCOMPARE(statusOf(Audit{.unmatched = 1}).tone, Tone::Warning);
    }

    void rowsFollowTheirKeys() {
        CellRowsModel model({"Key"});
        const QAbstractItemModelTester tester(&model);
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            QStringList keys = QString("a b c d e f").split(u' ');
            keys.removeIf([&](const QString&) { return random() % 3 == 0; });
            const bool reordered = round % 4 == 0;
            if (reordered)
                std::shuffle(keys.begin(), keys.end(), random);
            std::vector<CellRowsModel::Row> rows;
            for (const QString& key : keys)
                rows.push_back({key, {TableCell::words(key)}});
            const QPersistentModelIndex chosen = model.index(0, 0);
            const QString chosenKey = model.keyAt(chosen);
            model.setRows(rows);
            QCOMPARE(columnOf(model, 0), keys.join(u' '));
            if (chosen.isValid() || (round % 4 > 1 && keys.contains(chosenKey)))
                QCOMPARE(model.keyAt(chosen), chosenKey);
        }
    }
};

LANDFALL_TEST(TestConsoleModels)
#include "TestConsoleModels.moc"
