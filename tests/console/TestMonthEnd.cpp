#include "engine/files/tables/OpenTable.h"
#include "engine/signers/KeyFile.h"
#include "engine/text/Pack.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/console/support/LocalCluster.h"
#include "tests/support/TestMain.h"
#include "ui/keys/AddressCode.h"
#include "ui/records/PeriodChoice.h"
#include "ui/shell/Workspace.h"

#include <QFile>

using namespace landfall;
using namespace landfall::test;

/// What a finance team takes out of the console.
class TestMonthEnd : public QObject {
    Q_OBJECT

    static QByteArray save(ConsoleUser& user, const QString& button, const QString& name, const QString& outcome = {}) {
        user.click(button);
        user.pickFile(user.path(name));
        QFile file(user.path(name));
        user.expect([&] { return user.textOf({}).contains(outcome.isEmpty() ? "Saved " + file.fileName() : outcome); },
                    name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void openPayroll(ConsoleUser& user) {
        user.openSandbox();
        user.drop(user.write("january.csv",
                             fill("Name,Wallet,Amount,Team\nAna Ruiz,%1,1000.000000001,R&D <1>\nBen Okoro,%2,2,Sales\n",
                                  wallet(1), wallet(2))
                                 .toUtf8()));
        user.expectText("planHeadline", "2 payments");
    }

    static void payPayroll(ConsoleUser& user) {
        openPayroll(user);
        user.pay();
        user.expectCount(IntentState::Paid, 2);
        user.expectAtRest();
    }

private Q_SLOTS:
    void theStatementAgreesAndIsSaved() {
        ConsoleUser user;
        payPayroll(user);
        user.click("statementPageButton");
        user.click("readStatement");
        user.expectText("statementVerdict", "agrees with the chain");
        user.expectText("statementFigures", "-1,002.000000001 SOL");
        user.expectText("movements", "Ben Okoro");
        QVERIFY(save(user, "saveStatementPdf", "statement.pdf").startsWith("%PDF"));
        QVERIFY(save(user, "saveStatementRows", "statement.csv").contains(",payment,-2,"));
        QCOMPARE(readPack(save(user, "savePack", "pack.json").toStdString()).movements.front().name, "Ana Ruiz");

        user.choose("period", PeriodChoice::LastYear);
        QVERIFY(!user.canClick("savePack"));
        user.click("readStatement");
        user.expectText("statementFigures", "Payments (0)");
    }

    void paymentsHaveDaysSumsAndAWorkbook() {
        ConsoleUser user;
        payPayroll(user);
        user.click("intentsPageButton");
        user.expectText("sums", "Paid: 1,002.000000001 SOL");
        user.choose("period", PeriodChoice::LastYear);
        user.expectText("intentsPage", "Nothing matches");
        user.choose("period", PeriodChoice::ThisYear);
        user.type("search", "ruiz");
        user.expectText("sums", "Paid: 1,000.000000001 SOL");
        user.expectText("count", "1 payment");
        QCOMPARE(save(user, "mailMerge", "merge.csv"),
                 "name,email,payments,total,asset\r\nAna Ruiz,,1,1000.000000001,SOL\r\n");

        QVERIFY(!save(user, "exportButton", "paid.xlsx").isEmpty());
        const auto device = openInputFile(user.path("paid.xlsx"));
        const InputBytes workbook(*device, "paid.xlsx");
        const auto sheet = openTable(workbook, {}, {});
        sheet->rewind(0);
        QCOMPARE(toText(sheet->next()->cell(1)), "Team");
        const ListRow row = *sheet->next();
        QCOMPARE(toText(row.cell(1)), "R&D <1>");
        QCOMPARE(toText(row.cell(3)), "1000.000000001");
        QVERIFY(!row.isNumber(3));
    }

    void thePreviewIsExportedButNeverOverAFile() {
        ConsoleUser user;
        openPayroll(user);
        QVERIFY(
            save(user, "exportPreview", "preview.csv").contains(fill("3,New,Ben Okoro,%1,2,SOL,", wallet(2)).toUtf8()));
        QVERIFY(save(user, "exportPreview", "january.csv", "exists").startsWith("Name,Wallet"));
    }

    void columnsAreChosenAndRemembered() {
        ConsoleUser user;
        user.openSandbox();
        const auto list = [](int number) { return fill("Wallet,Amount,Net\n%1,5,4\n", wallet(number)).toUtf8(); };
        user.drop(user.write("january.csv", list(1)));
        user.expectText("planHeadline", "Nothing can be paid");
        user.choose("amountColumn", 2);
        user.expectText("planHeadline", "1 payment, 4.00 SOL");
        user.pay();
        user.expectCount(IntentState::Paid, 1);
        user.expectAtRest();
        user.drop(user.write("february.csv", list(2)));
        user.expectText("planHeadline", "1 payment, 4.00 SOL");
    }

    void theFirstStepsLeadToAFundedWallet() {
        LocalCluster cluster;
        ConsoleUser user;
        const auto key = Keypair::generate();
        writeKeyFile(user.path("payer.json"), *key);
        user.window().open({.ledgerPath = user.ledgerPath(), .settings = {.urls = {cluster.url()}}});
        user.click("stepWallet");
        user.click("useKeyFile");
        user.pickFile(user.path("payer.json"));
        user.expectText("balance", "SOL");
        user.click("payPageButton");
        user.click("stepFund");
        user.expectText("addressCode", toText(key->address()));
        user.click("submit");
        cluster.chain().welcome(key->address());
        user.window().workspace()->session()->refreshBalances();
        user.expect([&] { return user.find("openFile") && !user.find("firstSteps"); }, "the end of the steps");
    }

    void aWalletHasItsCode() {
        ConsoleUser user;
        user.openSandbox();
        user.click("keysPageButton");
        user.click("showCode");
        user.expect([&] { return user.find("qrCode") != nullptr; }, "the code");
        user.click("submit");
        // Version 4 has 33 squares, and begins with a finder inside its margin.
        const QImage code = qrCodeOf(wallet(1));
        QCOMPARE(code.width(), 33 + 8);
        QCOMPARE(code.pixelColor(3, 3), QColor(Qt::white));
        QCOMPARE(code.pixelColor(4, 4), QColor(Qt::black));
        QVERIFY(code != qrCodeOf(wallet(2)));
    }
};

LANDFALL_TEST(TestMonthEnd)
#include "TestMonthEnd.moc"
