#include "tests/files/Reading.h"

using namespace landfall;
using namespace landfall::test;

class TestLayouts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void giveTheSamePayments_data() {
        QTest::addColumn<QString>("text");
        const std::pair<const char*, const char*> cases[] = {
            {"plain", "recipient,amount\n<a>,2.5\n<b>,3400\n"},
            {"carriage returns alone", "recipient,amount\r<a>,2.5\r<b>,3400\r"},
            {"mixed line ends", "recipient,amount\r\n<a>,2.5\r\r\n<b>,3400"},
            {"semicolons", "recipient;amount\n<a>;2,5\n<b>;3.400\n"},
            {"tabs", "recipient\tamount\n<a>\t2.5\n<b>\t3,400\n"},
            {"bars", "recipient|amount\n<a>|2.5\n<b>|3400\n"},
            {"sep=", "\"sep=;\"\r\nrecipient;amount\r\n<a>;2.5\r\n<b>;3400\r\n"},
            {"sep= with a space", "sep= \n<a> 2.5\n<b> 3400\n"},
            {"everything quoted", "\"recipient\",\"amount\"\n\"<a>\", \"2.5\"\n\"<b>\",\"3,400\"\n"},
            {"no header", "<a>,2.5\n<b>,3400\n"},
            {"no header, amount first", "2,5;<a>\n3400;<b>\n"},
            {"no header, with names", "Design work,<a>,2.5\nHosting,<b>,3400\n"},
            {"no header, with a title", "Grants for March\n<a>,2.5\n<b>,3400\n"},
            {"titles with numbers", "Grants\nExported,2027-03-01\nRows,2\n\nrecipient,amount\n<a>,2.5\n<b>,3400\n"},
            {"a title with other separators", "Grants, March, final\nrecipient;amount\n<a>;2,5\n<b>;3400\n"},
            {"empty rows", "\n\n;;\nrecipient;amount;\n \n<a>;2,5;\n;;\n<b>;3400;\n\n"},
            {"other words", "QTY,Public_Key\n2.5,<a>\n3400,<b>\n"},
            {"a unit in the heading", "Payee wallet,Amount (SOL)\n<a>,2.5\n<b>,3400\n"},
            {"names under recipient", "Recipient,Wallet,Amount\nDesign,<a>,2.5\nHosting,<b>,3400\n"},
            {"a row number", ",recipient,amount\n0,<a>,2.5\n1,<b>,3400\n"},
            {"a value in dollars beside", "recipient,amount,Value ($)\n<a>,2.5,410\n<b>,3400,9\n"},
            {"notes over two lines", "recipient,note,amount\n<a>,\"one,\n\"\"two\"\"\",2.5\n<b>,,3400\n"},
            {"invisible characters", "recipient,amount\n\u200b<a>\u200e,\u00a02.5\n\ufeff<b>,3400\u00a0\n"},
            {"spaces", "<a> 2.5\n<b>   3400\n"},
            {"equals signs", "address=amount\n<a>=2.5\n<b> = 3400\n"},
            {"loose and mixed", "<a> 2.5\n<b>,3400\n"},
            {"German", "Empfänger;Betrag\n<a>;2,5\n<b>;3.400\n"},
            {"Chinese", "姓名,钱包地址,金额\n甲,<a>,2.5\n乙,<b>,3400\n"},
            {"a language with no list of words", "Anwani,Kiasi\n<a>,2.5\n<b>,3400\n"},
            {"a form's question",
             "Timestamp,Email address,Your Solana wallet,Reward\n2020-01-02,a@example.org,<a>,2.5\n2020-01-03,,<b>,3400\n"},
            {"a postal address beside",
             "Address,City,State,SOL wallet,Amount\n1 Elm St,Reno,NV,<a>,2.5\n,,,<b>,3400\n"},
            {"a prize", "Wallet,Prize\n<a>,2.5\n<b>,3400\n"},
            {"the last cell left off",
             "token_type,token_address,receiver,amount,id\nnative,,<a>,2.5,\nnative,,<b>,3400"},
            {"a note left off", "recipient,amount,note\n<a>,2.5,thanks\n<b>,3400\n"},
            {"the symbol beside the amount", "recipient,amount\n<a>,2.5 SOL\n<b>,\"SOL 3,400\"\n"},
            {"a control total", "Name,Wallet,Amount\nDesign,<a>,2.5\nHosting,<b>,3400\nTotal,,3402.5\n"},
            {"a short control total", "Name;Wallet;Amount\nDesign;<a>;2,5\nHosting;<b>;3400\nSumme;3.402,50\n"},
            {"a bare control total", "<a>,2.5\n<b>,3400\n,3402.5\n"},
            {"JSON", R"([{"address": "<a>", "amount": 2.5}, {"amount": "3400", "address": "<b>", "note": null}])"},
            {"JSON Lines", "{\"to\":\"<a>\",\"amount\":25e-1}\n\n{\"to\":\"<b>\",\"amount\":3.4E3}\n"},
            {"JSON pairs", R"([["<a>", 2.5], ["<b>", 3400]])"},
            {"JSON Lines of pairs", "[\"<a>\", 2.5]\n[\"<b>\", 3400]"},
            {"JSON by address", R"({"<a>": 2.5, "<b>": 3400})"},
            {"JSON in a wrapper",
             R"({"name": "May", "data": {"rows": [{"to": {"address": "<a>"}, "amount": 2.5}, {"to": {"address": "<b>"}, "amount": 3400}]}})"},
            {"harmless columns", "recipient,amount,network,status,vesting\n<a>,2.5,Solana,approved,\n<b>,3400,,,\n"},
        };
        for (const auto& [name, text] : cases)
            QTest::newRow(name) << text;
    }
    void giveTheSamePayments() {
        QFETCH(QString, text);
        QCOMPARE(described(payoutsIn(text)), "<a> 2.5, <b> 3400");
    }

    void areRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const char* text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        add("empty", "", "f.csv: the file holds no payments");
        add("only a header", "recipient,amount\n\n", "holds no payments");
        add("no amounts", "recipient\n<a>\n", ":1: no column of amounts");
        add("amounts in dollars", "recipient,Amount ($)\n<a>,5\n",
            ":2: column \"Amount ($)\" says that the amounts are in");
        add("amounts in euros", "recipient,amount_eur\n<a>,5\n", "the amounts are in \"eur\"");
        add("two amounts", "recipient,amount,value\n<a>,1,2\n", ":1: more than one column could be the amount");
        add("two recipients", "<a>,<b>,1\n", ":1: more than one column could be the recipient");
        add("a payment above the header", "<c>\nrecipient,amount\n<a>,1\n", ":1: this row above the header");
        add("a damaged first payment", "<a>0,1\n<b>,2\n", ":1: \"<a>0\" is not a Solana address");
        add("a short first address", "9xQe,1\n<b>,2\n", ":1: \"9xQe\" is not a Solana address");
        add("a second header", "recipient,amount\n<a>,1\nrecipient,amount\n<b>,2\n", ":3: \"recipient\" is not");
        add("a total", "recipient,amount\n<a>,1\nGrand total:,1\n<b>,2\n", ":3: this row is a total");
        add("a bare total", "recipient,amount\n<a>,1\n,1\n", ":3: the address is missing");
        add("another chain", "recipient,amount\n0x52908400098527886E0F,1\n", "another chain");
        add("a name", "recipient,amount\nexample.sol,1\n", "names are not looked up");
        add("a code fence", "```\nrecipient,amount\n<a>,1\n```", ":4: the line holds only \"```\"");
        add("a name for an address", "recipient,amount\n<a>,1\nAda Byron,2", "it has a space or a line break inside");
        add("a Cyrillic look-alike", "recipient,amount\n<a>,1\n3D\u0430zeRnb,2", "character 3 is not a plain letter");
        add("a zero in an address", "recipient,amount\n<a>,1\n3D0zeRnb,2", "base58 has no \"0\"");
        add("a file cut short", "recipient,amount,reference\n<a>,1.5,A\n<b>,1", ":3: the row has only 2");
        add("an unquoted comma", "recipient,amount\n<a>,1\n<b>,2,5\n", ":3: the row has 3 cells");
        add("an unquoted comma before an empty cell", "recipient,amount,memo\n<a>,3,400,\n", ":2: the row has 4 cells");
        add("unquoted commas throughout", "<a>,2,5\n<b>,3,5\n", "more than one column could be the amount");
        add("an unheaded symbol", "<a>,2,USDC\n", ":1: \"USDC\" may be part of the payment");
        add("an open quote", "recipient,amount\n<a>,1\n\"<b>,2\n<c>,3\n", ":3: a quote opens here and never closes");
        add("a quote inside a cell", "recipient,amount\n<a>,1\"\n<b>,2\n", ":2: a quote is misplaced");
        add("quotes that swallow a row", "recipient,amount,note\n<a>,1,\"x\n<b>,2,y\"\n", ":2: a quoted cell runs on");
        add("a vesting date", "recipient,amount,Vesting start\n<a>,1,2028-01-01\n", ":2: column \"Vesting start\"");
        add("a sender", "from,to,amount\n<c>,<a>,1\n", ":2: column \"from\"");
        add("another network", "recipient,amount,chain\n<a>,1,Base\n", ":2: column \"chain\"");
        add("paid already", "recipient,amount,status\n<a>,1,Paid\n", ":2: column \"status\"");
        add("ticked as paid", "recipient,amount,Paid?\n<a>,1,no\n<b>,1,x\n", ":3: column \"Paid?\"");
        add("an unknown symbol", "recipient,amount,token\n<a>,1,BONK\n", ":2: the asset \"BONK\"");
        add("two assets", "recipient,amount_sol,mint\n<a>,1,<m>\n", ":2: the row names both");
        add("a collectible", "token_type,token_address,receiver,amount\nnft,<m>,<a>,1\n", ":2: the token type");
        add("a token with no mint", "token_type,token_address,receiver,amount\nspl,,<a>,1\n", "names no mint");
        add("a deadline with no zone", "recipient,amount,not_after\n<a>,1,2027-01-31 17:00\n", ":2: the deadline");
    }
    void areRefused() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(described(payoutsIn(text).problems), message);
    }

    void everyBadLineIsNamedAtOnce() {
        const PayoutFile file = payoutsIn("recipient,amount,note\nx,1,\n<a>,1,\"two\nlines\"\n\n<b>,-1,\n<c>\n");
        QList<std::int64_t> lines;
        for (const Problem& problem : file.problems)
            lines << problem.line;
        QCOMPARE(lines, (QList<std::int64_t>{2, 6, 7}));
        QCOMPARE(file.rows.at(0).line, 3);
    }

    void whatIsSkippedIsSaid() {
        QCOMPARE(described(payoutsIn("March\nrecipient,amount,Crew\n<a>,1,red\n").notes),
                 "f.csv:1: skipped as a title: \"March\"\nf.csv:2: columns that are not used: \"Crew\"");
    }

    void optionalColumnsAreCarried() {
        const auto early = parseRfc3339("2027-01-31T16:00:00Z");
        const auto given = parseRfc3339("2027-02-01T00:00:00Z");
        const PayoutFile file = payoutsIn("recipient,amount,Ref,memo,not_after\n"
                                          "<a>,1,007,\"für März, 雨\",2027-01-31T17:00:00+01:00\n"
                                          "<b>,1,,,2028-01-01T00:00:00Z\n",
                                          {.notAfter = given});
        QCOMPARE(file.rows.at(0).reference, "007");
        QCOMPARE(file.rows.at(0).memo, QStringLiteral("für März, 雨"));
        QCOMPARE(file.rows.at(0).notAfter, early);
        QCOMPARE(file.rows.at(1).notAfter, given);
    }

    void aMemoIsBoundedInBytes() {
        const auto withMemo = [](const QString& memo) {
            return described(payoutsIn("recipient,amount,memo\n<a>,1," + memo));
        };
        QCOMPARE(withMemo(QString(128, u'é')), "<a> 1");
        VERIFY_CONTAINS(withMemo(QString(128, u'é') + u'!'), "the memo has 257 bytes");
    }

    void oneFileMixesAssets() {
        const PayoutFile file = payoutsIn("recipient,amount,mint\n<a>,1,usdc\n<b>,2,<m>\n<c>,3,SOL\n<a>,4,\n");
        QCOMPARE(described(file), "<a> 1 USDC, <b> 2 <m>, <c> 3, <a> 4");
        VERIFY_CONTAINS(described(file.notes), ":5: rows with no mint");
        QCOMPARE(described(payoutsIn("recipient,amount,symbol,mint\n<a>,1,BONK,<m>\n")), "<a> 1 <m>");
        QCOMPARE(described(payoutsIn("wallet,Amount (USDC)\n<a>,1\n")), "<a> 1 USDC");
    }

    void theMintOptionFillsInButNeverOverrules() {
        const FileOptions options{.mint = withAddresses("<m>")};
        QCOMPARE(described(payoutsIn("recipient,amount,mint\n<a>,1,\n<b>,2,<m>\n", options)), "<a> 1 <m>, <b> 2 <m>");
        VERIFY_CONTAINS(described(payoutsIn("recipient,amount,mint\n<a>,1,SOL\n", options)), "but --mint says <m>");
        VERIFY_CONTAINS(described(payoutsIn("recipient,lamports\n<a>,1\n", options)), "but --mint says <m>");
    }

    void baseUnitsAreSaidByOptionOrHeading() {
        QVERIFY(!payoutsIn("recipient,amount\n<a>,1\n").baseUnits);
        QVERIFY(payoutsIn("recipient,amount\n<a>,1\n", {.baseUnits = true}).baseUnits);
        QVERIFY(payoutsIn("recipient,Lamports\n<a>,1\n").baseUnits);
        QVERIFY(payoutsIn("recipient,base_units\n<a>,1\n").baseUnits);
    }

    void theColumnsOptionSettles() {
        const auto read = [](const char* text, const char* columns) {
            return described(payoutsIn(QString::fromUtf8(text), {.columns = QString::fromUtf8(columns)}));
        };
        QCOMPARE(read("Konto;Brutto;Netto\n<a>;3;2\n", "recipient=konto,amount=Netto"), "<a> 2");
        QCOMPARE(read("recipient,amount,value\n<a>,3,2\n", "amount=3"), "<a> 2");
        QCOMPARE(read("17,<a>,2,<m>\n", "ignore,recipient,amount,mint"), "<a> 2 <m>");
        QCOMPARE(read("recipient,amount,status\n<a>,2,paid\n", "ignore=\"status\""), "<a> 2");
        VERIFY_CONTAINS(read("recipient,amount,lockup\n<a>,2,2028\n", "recipient,amount"), "would not apply");
        VERIFY_CONTAINS(messageOf([&] { read("<a>,2\n", "amount=3"); }), "no one column \"3\"");
        VERIFY_CONTAINS(messageOf([&] { read("<a>,2\n", "amount=0"); }), "no one column \"0\"");
        VERIFY_CONTAINS(messageOf([&] { read("<a>,2\n", "recipient,sum"); }), "\"sum\" is none of");
    }

    void bareAddressesTakeOneAmount() {
        const FileOptions options{.amount = "0.5"};
        QCOMPARE(described(payoutsIn("<a>\n<b>\n", options)), "<a> 0.5, <b> 0.5");
        QCOMPARE(described(payoutsIn("Wallets\n<a>\n", options)), "<a> 0.5");
        VERIFY_CONTAINS(described(payoutsIn("<a>,1\n", options)), "leave one of them out");
    }

    void badOptionsAreRefused() {
        const auto with = [](const FileOptions& options) { return messageOf([&] { payoutsIn("<a>\n", options); }); };
        VERIFY_CONTAINS(with({.mint = "DUCATS"}), "--mint");
        VERIFY_CONTAINS(with({.decimalMark = u';'}), "--decimal-mark");
        VERIFY_CONTAINS(with({.encoding = "runes"}), "--encoding");
        VERIFY_CONTAINS(with({.amount = "1,000"}), "--decimal-mark");
        VERIFY_CONTAINS(with({.amount = "-1"}), "negative");
    }
};

LANDFALL_TEST(TestLayouts)
#include "TestLayouts.moc"
