#include "tests/files/Reading.h"

#include "engine/solana/Keypair.h"

#include <QTemporaryDir>

using namespace landfall;
using namespace landfall::test;

/// Whatever could change a payment is applied or refused, and plain text is kept.
class TestMeanings : public QObject {
    Q_OBJECT

    static PayoutFile withColumn(const QString& headingAndCell) {
        return payoutsIn(
            fill("Wallet;Amount;%1\n<a>;5;%2\n", headingAndCell.section(u'=', 0, 0), headingAndCell.section(u'=', 1)),
            {.now = parseRfc3339("2027-03-01T00:00:00Z")});
    }

    static void addRows(std::initializer_list<const char*> tags) {
        QTest::addColumn<QString>("text");
        for (const char* tag : tags)
            QTest::newRow(tag) << tag;
    }

private Q_SLOTS:
    void aCellThatMayChangeThePaymentIsRefused_data() {
        addRows({"Status=Already paid",
                 "Status=Success",
                 "Status=✅",
                 "Status=wired",
                 "Status=Pending ✅",
                 "Status=failed",
                 "Paid?=x",
                 "Bezahlt=ja",
                 "Hold=TRUE",
                 "Tx hash=5Kd3",
                 "Approved=no",
                 "Eligible=FALSE",
                 "Notes=paid on Friday",
                 "Notes=Thanks. Do not pay yet",
                 "Notes=✔",
                 "Notes=https://explorer.example/tx/abc",
                 "Stand=erledigt",
                 "Checked=yes",
                 "Denomination Currency=JPY",
                 "Currency=USD",
                 "Deviza=EUR",
                 "Prefers=USDC",
                 "Prefers=BONK",
                 "Notes=send as USDT please",
                 "duration=63072000",
                 "Plan=2 years",
                 "locked_amount=3",
                 "Notes=12 month vesting",
                 "Start=2027-06-01",
                 "Pay date=15/03/2027",
                 "Pay date=Mar 15, 2027",
                 "Bonus=2",
                 "Net=4.5",
                 "Tag=550123",
                 "Ticket=550123",
                 "Second memo=late",
                 "Network=ERC20",
                 "Via=TRC20",
                 "New wallet=<b>",
                 "left_out=the amount is zero"});
    }
    void aCellThatMayChangeThePaymentIsRefused() {
        QFETCH(QString, text);
        VERIFY_CONTAINS(described(withColumn(text).problems), fill("f.csv:2: column \"%1\"", text.section(u'=', 0, 0)));
    }

    void plainTextPasses_data() {
        addRows({"Name=Sol Paid",
                 "Email=a@example.org",
                 "Notes=Paid leave",
                 "Notes=Lunch, $20",
                 "Description=10% bonus",
                 "Status=",
                 "Status=To pay",
                 "Status=offen",
                 "Status=-",
                 "Paid=FALSE",
                 "Paid=☐",
                 "Approved=✅",
                 "Network=SPL",
                 "Network=Solana (SPL)",
                 "locked_amount=0",
                 "Total=5",
                 "Hours=38.5",
                 "Phone=5550100",
                 "Contact=+1 555 555 0100",
                 "Due date=2027-04-01",
                 "Date=2027-02-01",
                 "Pay date=2027-03-01",
                 "Unit name=Design",
                 "Tags=design",
                 "Prefers=SOL",
                 "USD value=700",
                 "#=17"});
    }
    void plainTextPasses() {
        QFETCH(QString, text);
        QCOMPARE(described(withColumn(text)), "<a> 5");
    }

    void theAssetIsReadWhereverItIsNamed() {
        QCOMPARE(described(payoutsIn("Wallet,Amount,Pay Currency\n<a>,500,USDC\n<b>,2,SOL\n")), "<a> 500 USDC, <b> 2");
        QCOMPARE(described(payoutsIn("Wallet,Amount (USDT)\n<a>,5\n", {.columns = "recipient=1,amount=2"})),
                 "<a> 5 USDT");
        QCOMPARE(described(payoutsIn("wallet,amountInPyusd\n<a>,5\n")), "<a> 5 PYUSD");
        QCOMPARE(described(payoutsIn("<a> 5 USDC\n")), "<a> 5 USDC");
        QCOMPARE(described(payoutsIn(R"({"token": "USDC", "payments": [{"to": "<a>", "amount": 5}]})")), "<a> 5 USDC");
        QCOMPARE(described(payoutsIn("May (paid in USDC)\nWallet,Amount\n<a>,5\n", {.mint = "usdc"})), "<a> 5 USDC");
        QCOMPARE(described(payoutsIn("Wallet,Amount (DUCAT)\n<a>,5\n", {.mint = withAddresses("<m>")})), "<a> 5 <m>");
    }

    void anAssetInDoubtIsNeverPaid_data() {
        addRows({"May (USDC)\nWallet,Amount\n<a>,5", "Amounts in yen\nWallet,Amount,Token\n<a>,5,USDC",
                 "Wallet,Amount (DUCAT)\n<a>,5", "Wallet,jitoSOL amount\n<a>,5", "Wallet,Amount (k)\n<a>,5",
                 "Wallet,Amount in cents\n<a>,5", "Wallet,raw amount\n<a>,5", "住所,金額（円）\n<a>,5",
                 "USDC address,Amount\n<a>,5", "Wallet,Amount\n<a>,5 USDC\n<b>,6", "Wallet,Amount\n<a>,5 M",
                 "Wallet,Amount,Currency\n<a>,5,USDC\n<b>,6,", "Wallet,Amount,mint,Currency\n<a>,5,<m>,EUR",
                 "Wallet,Amount\n<a>,5\nTotal (USDC),5", "In lamports\nWallet,Amount\n<a>,5", "Wallet,Score\n<a>,5",
                 "Wallet,Amount (EUR),Net\n<a>,6,5"});
    }
    void anAssetInDoubtIsNeverPaid() {
        QFETCH(QString, text);
        QVERIFY(!payoutsIn(text).problems.empty());
    }

    void choosingTheColumnDoesNotSilenceItsUnit() {
        const auto read = [](const char* heading, const QString& mint) {
            return described(
                payoutsIn(fill("Wallet,%1\n<a>,5\n", toText(heading)), {.mint = mint, .columns = "amount=2"}));
        };
        VERIFY_CONTAINS(read("Amount (JPY)", "USDC"), "converts nothing");
        VERIFY_CONTAINS(read("Amount (USD)", ""), "converts nothing");
        VERIFY_CONTAINS(read("amount_bonk", ""), "the asset \"bonk\"");
        QCOMPARE(read("Amount (USD)", "USDC"), "<a> 5 USDC");
        VERIFY_CONTAINS(described(payoutsIn("Wallet,Amount (USDC),Net\n<a>,6,5\n", {.columns = "amount=Net"})),
                        "nothing names the asset");
    }

    void headingsNameMemosAndKindsOfReference() {
        QCOMPARE(withColumn("Memo/Tag=550123").rows.at(0).memo, "550123");
        QCOMPARE(withColumn("Invoice no.=A-17").rows.at(0).reference, "A-17");
        QCOMPARE(withColumn("Invoice no.=A-17").referenceKind, ReferenceKind::Invoice);
        QCOMPARE(withColumn("Employee ID=17").referenceKind, ReferenceKind::StaffNumber);
        QCOMPARE(withColumn("Invoice=received").rows.at(0).reference, QString());
    }

    void aMemoOrReferenceThatLostItsDigitsIsRefused() {
        VERIFY_CONTAINS(described(withColumn("Memo=1.23457E+15")), "cut short");
        VERIFY_CONTAINS(described(withColumn("Invoice=1,23457E+15")), "cut short");
        QCOMPARE(withColumn("Memo=grade E+12").rows.at(0).memo, "grade E+12");
    }

    void invoicesBesideAnotherReferenceArePointedOut() {
        const QString csv = "Wallet,Amount,Reference,Invoice\n<a>,5,March,INV-1\n";
        VERIFY_CONTAINS(payoutsIn(csv).notes.at(0).message, "could be paid twice");
        const PayoutFile told = payoutsIn(csv, {.columns = "reference=Invoice"});
        QCOMPARE(told.rows.at(0).reference, "INV-1");
        QCOMPARE(told.referenceKind, ReferenceKind::Invoice);
        QVERIFY(told.notes.empty());
    }

    void aDateOfPaymentOnSomeRowsMarksThemPaid() {
        VERIFY_CONTAINS(described(payoutsIn("Wallet,Amount,Payment date\n<a>,5,2020-01-02\n<b>,5,\n")),
                        ":2: column \"Payment date\"");
    }

    void aControlTotalIsChecked() {
        VERIFY_CONTAINS(described(payoutsIn("<a>,0.1\n<b>,0.2\nTotal,0.30000000000000004").notes),
                        "total of 0.3 agrees");
        VERIFY_CONTAINS(described(payoutsIn("<a>,1\n<b>,2\nTotal,3.000000001")),
                        ":3: the total says \"3.000000001\", but");
        VERIFY_CONTAINS(described(payoutsIn("Name,Wallet,Amount\nA,<a>,1\nB,<b>,2\nC,,3")),
                        ":4: the address is missing");
    }

    void rowNumbersAreNoAmounts() {
        VERIFY_CONTAINS(described(payoutsIn("1,<a>\n2,<b>\n3,<c>\n")), "row numbers");
        QCOMPARE(described(payoutsIn("1,<a>,7\n2,<b>,8\n3,<c>,9\n")), "<a> 7, <b> 8, <c> 9");
    }

    void badJsonIsRefusedByLine() {
        VERIFY_CONTAINS(
            described(payoutsIn("[\n{\"to\":\"<a>\",\"amount\":1},\n{\"to\":\"<b>\",\"amount\":1,\"amount\":2}\n]")),
            ":3: the field \"amount\" is given twice");
        VERIFY_CONTAINS(described(payoutsIn(R"([{"to":"<a>","amount":1},{"to":"<b>","amount":1,"paid":true}])")),
                        ":2: column \"paid\"");
        VERIFY_CONTAINS(messageOf([] { payoutsIn("[\n{\"to\":\"<a>\",\"amount\":1},\n{\"to\":"); }),
                        ":3: this is not valid JSON");
        VERIFY_CONTAINS(messageOf([] { payoutsIn(R"({"open":[["<a>",1]],"paid":[["<b>",1]]})"); }), "a second list");
        QCOMPARE(described(payoutsIn(R"([["<a>",18446744073.709551615]])")), "<a> 18446744073.709551615");
    }

    void otherColumnsAreKept() {
        const PayoutFile file =
            payoutsIn("First name,Last name,Wallet,Amount,E-mail,Note\nZoë,Example,<a>,1,z@example.org,\n,,<b>,2,,\n");
        const Particulars first = file.kept.at(2);
        QCOMPARE(first.name, QStringLiteral("Zoë Example"));
        QCOMPARE(first.email, "z@example.org");
        QCOMPARE(first.text(), QStringLiteral("First name: Zoë; Last name: Example; E-mail: z@example.org"));
        QVERIFY(file.kept.at(3).fields.empty());
    }

    void aSecretIsNeverRepeatedOrKept() {
        const QString key = toText(encodeBase58(Keypair(std::array<std::uint8_t, 32>{7}).secret().bytes()));
        const QString endingLikeAMint =
            key.left(43) + "5 " + toText(Keypair(std::array<std::uint8_t, 32>{8}).address());
        const QString phrase = "abandon ability able about above absent absorb abstract absurd abuse access accident";
        for (const QString& secret : {key, QString(key).insert(44, u' '), endingLikeAMint, phrase}) {
            for (const char* text :
                 {"%1;1", "Wallet;Amount\n%1;1", "Wallet;Amount\n<a>;%1", "Wallet;Amount;Note\n<a>;1;%1",
                  "Wallet;Amount;Status\n<a>;1;%1", "%1\nWallet;Amount\n<a>;1", "Wallet;Amount;%1\n<a>;1;x",
                  "Wallet;Amount\n<a>;1\n%1"}) {
                const PayoutFile file = payoutsIn(fill(toText(text), secret));
                const QString all = described(file.problems) + described(file.notes) + file.kept.at(2).text();
                QVERIFY2(!all.contains(secret.mid(8, 12)), qPrintable(all));
            }
        }
        VERIFY_CONTAINS(described(withColumn("Memo=" + key)), "holds a secret key");
        VERIFY_CONTAINS(described(withColumn("Name=" + toText(encodeBase58(Bytes(64, 200))))), "may be paid already");
    }

    void zerosAreSkippedOnlyWhenAsked() {
        const QString text = "Wallet,Amount\n<a>,0\n<b>,2\n<c>,0.00\n";
        VERIFY_CONTAINS(described(payoutsIn(text)), ":2: the amount is zero");
        QCOMPARE(described(payoutsIn(text, {.skipZeros = true})), "<b> 2");
        VERIFY_CONTAINS(described(payoutsIn(text, {.skipZeros = true}).notes), ":2: 2 rows with an amount of zero");
    }

    void whatConcernsTheWholeFileIsNeverLeftOut() {
        for (const char* text : {"May (USDC)\nWallet,Amount\n<a>,5", "<a>,1\n<b>,2\nTotal,4", "<a>,1\n<b>,\"2\n<c>,3"})
            QVERIFY2(!payoutsIn(toText(text), {.skipBadRows = true}).problems.empty(), text);
    }

    void rowsThatWereLeftOutMeanTheSameInTheirOwnFile() {
        const PayoutFile file = payoutsIn("Wallet,Amount (USDC)\n<a>,\"2,5\"\nnobody,1.250\n", {.skipBadRows = true});
        QCOMPARE(described(file), "<a> 2.5 USDC");
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        file.source.write(out, {{file.leftOut.at(0).line, "why"}});
        QString corrected = QString::fromUtf8(out.data()).replace("nobody", "<b>");
        VERIFY_CONTAINS(described(payoutsIn(corrected)), "column \"left_out\"");
        corrected.remove("why");
        VERIFY_CONTAINS(described(payoutsIn(corrected)), "--decimal-mark");
        QCOMPARE(described(payoutsIn(corrected, {.decimalMark = u','})), "<b> 1250 USDC");
    }

    void savedNamesAndMappingsApply() {
        const QTemporaryDir folder;
        const QString text = "Konto,Q1,Q2,Token\n<a>,1,2,ducat\n";
        ListSettings settings;
        settings.nameToken("Ducat", addressNamed('m'));
        settings.mappings[payoutsIn(text).headings] = "amount=Q2";
        saveListSettings(settings, folder.filePath("lists.json"));
        const PayoutFile file = payoutsIn(text, {.settings = loadListSettings(folder.filePath("lists.json"))});
        QCOMPARE(described(file), "<a> 2 <m>");
        VERIFY_CONTAINS(described(file.notes), "mapping that was saved");
        VERIFY_CONTAINS(messageOf([&] { settings.nameToken("DUCAT", addressNamed('a')); }), "remove it first");
        VERIFY_CONTAINS(messageOf([&] { settings.nameToken("usdc", addressNamed('a')); }), "is not SOL, USDC");
    }
};

LANDFALL_TEST(TestMeanings)
#include "TestMeanings.moc"
