#include "engine/text/Receipts.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"
#include "tests/support/Workbooks.h"

using namespace landfall;
using namespace landfall::test;

/// Two months of a payroll, as a finance team would run them.
class TestPayroll : public QObject {
    Q_OBJECT

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray row(const char* name, int walletNumber, const char* amount, const char* invoice) {
        return fill("%1,%2,%3,%4\n", QString::fromUtf8(name), wallet(walletNumber), QString::fromUtf8(amount),
                    QString::fromUtf8(invoice))
            .toUtf8();
    }

    static inline const QByteArray header = "Name,Wallet,Amount,Invoice\n";

    static void payJanuary(ConsoleUser& user) {
        user.openSandbox();
        user.drop(user.write("january.csv", header + row("Ángela Ruiz", 1, "1000", "JAN-1") +
                                                row("Ben Okoro", 2, "2", "JAN-2") + row("Chen Wei", 3, "3", "JAN-3") +
                                                "Dara Byrne,nowhere,4,JAN-4\n"));
        user.expectText("planHeadline", "Nothing can be paid");
        user.click("skip-bad-rows");
        user.expectText("planHeadline", "3 payments, 1,005.00 SOL");
        user.expectText("preview", "Ben Okoro|" + toText(wallet(2)));
        user.pay();
        user.expectCount(IntentState::Paid, 3);
        user.expectAtRest();
    }

private Q_SLOTS:
    void badRowsAreKeptInAFile() {
        ConsoleUser user;
        payJanuary(user);
        QVERIFY(contentsOf(user.path("january-left-out.csv")).contains("Dara Byrne"));
        user.click("runReport");
        user.pickFile(user.path("report.html"));
        user.expect([&] { return contentsOf(user.path("report.html")).contains("Chen Wei"); },
                    "the names in the report");
    }

    void aWorkbookOffersItsSheets() {
        const auto sheet = [](const char* name, int walletNumber) {
            const QString cells = fill(R"(<c r="A1" t="inlineStr"><is><t>%1</t></is></c><c r="B1"><v>%2.5</v></c>)",
                                       wallet(walletNumber), walletNumber);
            return TestSheet{fill(R"(<sheetData><row r="1">%1</row></sheetData>)", cells).toStdString(), name};
        };
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("year.xlsx",
                             QByteArray::fromStdString(zipOf(xlsxParts({sheet("Spring", 1), sheet("Autumn", 2)})))));
        user.expectText("previewState", "several sheets");
        user.choose("sheet", 2);
        user.expectText("planHeadline", "1 payment, 2.50 SOL");
        user.pay();
        user.expectCount(IntentState::Paid, 1);
        QCOMPARE(user.lamportsOf(wallet(2)), 2'500'000'000U);
    }

    void theNextMonthSaysWhatChanged() {
        ConsoleUser user;
        payJanuary(user);
        user.drop(user.write("february.csv", header + row("Ángela Ruiz", 11, "1000", "FEB-1") +
                                                 row("BEN OKORO", 2, "2.5", "FEB-2") +
                                                 row("Eve Adams", 5, "5", "FEB-5")));
        user.expectText("previewVerdict",
                        fill("Ángela Ruiz has a NEW ADDRESS, %1, and was last paid at %2", wallet(11), wallet(1)));
        user.type("search", "okoro");
        user.expect([&] { return !user.textOf("preview").contains(u"Eve"); }, "the search");
        user.click("pay");
        for (const QString& change :
             QStringList{"Line 2: Ángela Ruiz has a NEW ADDRESS", "joiners (1): Eve Adams", "leavers (1): Chen Wei",
                         "Ben Okoro from 2.00 SOL to 2.50 SOL", "the total is 2.50 SOL more"})
            user.expectText("confirmPay", change);
        user.click("submit");
        user.expectCount(IntentState::Paid, 6);
        user.click("activityPageButton");
        user.expectText("acts", "NEW ADDRESS");

        user.click("payeesPageButton");
        user.expectText("payeesPage", "4 payees");
        user.type("search", "ruiz");
        user.expectText("payee", "2 payments, 2,000.00 SOL");
        user.expectText("payee", "Earlier address\n" + toText(wallet(1)));
        user.click("saveStatement");
        user.pickFile(user.path("year.pdf"));
        user.expect([&] { return contentsOf(user.path("year.pdf")).startsWith("%PDF"); }, "the statement");

        // Once it has been paid, an address is no news.
        user.drop(user.write("march.csv", header + row("Ángela Ruiz", 11, "999", "MAR-1")));
        user.expectText("planLines", "leavers (2)");
        QVERIFY(!user.textOf({}).contains(u"NEW ADDRESS"));
    }

    void aFileWithAFailedRowIsNotCalledPaid() {
        ConsoleUser user;
        user.openSandbox();
        const QString late =
            fill("recipient,amount,deadline\n%1,1,\n%2,1,2020-01-01T00:00:00Z\n", wallet(1), wallet(2));
        const QString path = user.write("late.csv", late.toUtf8());
        user.drop(path);
        user.pay();
        user.expectCount(IntentState::Paid, 1);
        user.expectCount(IntentState::Failed, 1);
        user.expectAtRest();
        user.drop(path);
        user.expectText("previewVerdict", "Rows that are paid: 1 of 2");
    }

    void someoneWhoseRowIsSkippedHasNotLeft() {
        ConsoleUser user;
        payJanuary(user);
        user.drop(user.write("february.csv",
                             header + row("Ángela Ruiz", 1, "1000", "FEB-1") + row("Ben Okoro", 2, "2", "JAN-2")));
        user.expectText("previewVerdict", "Problems in the rows: 1");
        user.follow("previewVerdict");
        user.expectText("planLines", "leavers (1): Chen Wei");
        user.expectText("planLines", "Ben Okoro from 2.00 SOL to 0.00 SOL");
    }

    void aPaymentIsFoundByAnyPartAndHasAReceipt() {
        ConsoleUser user;
        payJanuary(user);
        const auto ledger = user.ledger();
        const auto found = [&](const QString& text) {
            return browse(*ledger, RecordTable::Intents, {.search = text}, {});
        };
        using Ids = std::vector<std::int64_t>;
        QCOMPARE(found("ángela"), Ids{1});
        QCOMPARE(found("an-3"), Ids{3});
        QCOMPARE(found(toText(wallet(2)).left(6)), Ids{2});
        QCOMPARE(found("*"), Ids{});

        user.click("intentsPageButton");
        user.type("search", "okoro");
        user.expectText("detailTitle", "Payment 2");
        user.click("receiptButton");
        user.pickFile(user.path("receipt.pdf"));
        user.expect([&] { return contentsOf(user.path("receipt.pdf")).startsWith("%PDF"); }, "the receipt");
        const QString receipt = receiptOf(*ledger, IntentId(2));
        for (const QString& part : QStringList{"Ben Okoro", "2.00 SOL", "JAN-2",
                                               toText(ledger->transactions.get(TransactionId(1)).signature)})
            QVERIFY2(receipt.contains(part), qPrintable(part));
    }
};

LANDFALL_TEST(TestPayroll)
#include "TestPayroll.moc"
