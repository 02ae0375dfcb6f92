#include "engine/files/tables/StoredTable.h"
#include "tests/files/Reading.h"
#include "tests/support/Workbooks.h"

using namespace landfall;
using namespace landfall::test;

namespace {

std::string textCell(const QString& text, const QString& attributes = {}) {
    return fill("<c t='inlineStr' %1><is><t>%2</t></is></c>", attributes, withAddresses(text)).toStdString();
}

std::string sheetRow(const std::string& cells, const std::string& attributes = {}) {
    return "<row " + attributes + ">" + cells + "</row>";
}

std::string sheetHeader(const QString& third = "Note") {
    return sheetRow(textCell("Wallet") + textCell("Amount") + textCell(third));
}

PayoutFile payoutsInParts(const ZipParts& parts, const FileOptions& options = {}) {
    return payoutsInBytes(QByteArray::fromStdString(zipOf(parts)), options);
}

QString readOds(const QString& rows) {
    return described(payoutsInParts(odsParts(withAddresses(rows).toStdString())));
}

} // namespace

class TestWorkbooks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAmountIsWhatWasTyped_data() {
        QTest::addColumn<QString>("expected");
        const std::pair<const char*, const char*> cases[] = {
            {"<c><v>1.1000000000000001</v></c>", "<a> 1.1"},
            {"<c><v>1.25</v></c>", "<a> 1.25"},
            {"<c><v>1E-08</v></c>", "<a> 0.00000001"},
            {"<c><f>A1*2</f><v>7</v></c>", "<a> 7"},
            {"<c s='4'><v>7</v></c>", "<a> 7 USDC"},
            {"<c t='str'><v>12345678.123456789</v></c>", "<a> 12345678.123456789"},
            {"<c><v>12345678.12345679</v></c>", "more than the 15 digits"},
            {"<c><v>9007199254740993</v></c>", "more than the 15 digits"},
            {"<c><f>A1*2</f><v/></c>", "formula with no saved result"},
            {"<c t='e'><v>#REF!</v></c>", "\"#REF!\" is not an amount"},
            {"<c s='1'><v>46143</v></c>", "\"2026-05-01\" is not an amount"},
            {"<c s='2'><v>7</v></c>", "\"7 €\" is not an amount"},
            {"<c s='3'><v>7</v></c>", "struck out"},
            {"<c r='C2'><v>7</v></c>", "the amount is missing"},
            {"<c><v>7</v></c><c r='F2'><v>1</v></c>", "its column has no heading"},
        };
        for (const auto& [cell, expected] : cases)
            QTest::newRow(cell) << expected;
    }
    void anAmountIsWhatWasTyped() {
        QFETCH(QString, expected);
        const PayoutFile file =
            payoutsInParts(xlsxParts({{sheetHeader() + sheetRow(textCell("<a>") + QTest::currentDataTag())}}));
        if (expected.startsWith("<a>"))
            QCOMPARE(described(file), expected);
        else
            VERIFY_CONTAINS(described(file.problems), expected);
    }

    void stringsAndPaddedNumbersComeWhole() {
        const std::string strings = "<si><r><t>" + addressNamed('a').base58() + "</t></r><rPh><t>aid</t></rPh></si>";
        const std::string row = sheetRow("<c t='s'><v>0</v></c><c><v>2</v></c><c s='5'><v>7</v></c>");
        const PayoutFile file = payoutsInParts(xlsxParts({{sheetHeader("Memo") + row}}, strings));
        QCOMPARE(described(file), "<a> 2");
        QCOMPARE(file.rows.at(0).memo, "00007");
    }

    void whatTheEyeMissesIsRefusedByLine() {
        const std::string first = sheetRow(textCell("<a>") + "<c><v>1</v></c>" + textCell("SOL"));
        const std::string second = textCell("<b>") + "<c><v>2</v></c>";
        const auto read = [&](const std::string& rest) {
            return described(payoutsInParts(xlsxParts({{sheetHeader("Token") + first + rest}})));
        };
        VERIFY_CONTAINS(read(sheetRow(second, "r='9' hidden='1'")), ":9: the row is hidden");
        VERIFY_CONTAINS(read(sheetRow(second) + "<mergeCell ref='C2:C3'/>"), ":3: column \"Token\" is merged");
        VERIFY_CONTAINS(read("<col min='2' max='2' hidden='1'/>"), "column \"Amount\" is hidden");
    }

    void oneSheetIsPaid() {
        const auto paying = [](const QString& address) { return sheetRow(textCell(address) + "<c><v>1</v></c>"); };
        const TestSheet help{sheetRow(textCell("Read me")), "Help"};
        const TestSheet may{paying("<a>"), "May"};
        const PayoutFile only = payoutsInParts(xlsxParts({help, may, {paying("<b>"), "Old", "hidden"}}));
        QCOMPARE(described(only), "<a> 1");
        VERIFY_CONTAINS(described(only.notes), "\"Old\" (hidden)");

        const ZipParts two = xlsxParts({may, {paying("<b>"), "June"}, {paying("<c>"), "USDC"}});
        VERIFY_CONTAINS(messageOf([&] { payoutsInParts(two); }), "\"May\", \"June\", \"USDC\"); choose one");
        QCOMPARE(described(payoutsInParts(two, {.sheet = "june"})), "<b> 1");
        QCOMPARE(payoutsInParts(two, {.sheet = "2"}).name, "f [June].csv");
        VERIFY_CONTAINS(described(payoutsInParts(two, {.sheet = "3"})), "nothing names the asset");
        VERIFY_CONTAINS(messageOf([&] { payoutsInParts(two, {.sheet = "July"}); }), "no sheet \"July\"");
    }

    void anOdsGivesItsStoredValues() {
        const QString cells = "<table-cell><annotation><p>seen</p></annotation><p><a></p></table-cell>"
                              "<table-cell value-type='float' value='1234.567'><p>1,234.57</p></table-cell>"
                              "<table-cell number-columns-repeated='16000'/></table-row>";
        QCOMPARE(
            readOds("<table-row number-rows-repeated='2'>" + cells + "<table-row number-rows-repeated='1048000'/>"),
            "<a> 1234.567, <a> 1234.567");
        VERIFY_CONTAINS(readOds("<table-row number-rows-repeated='4'/><table-row visibility='filter'>" + cells),
                        ":5: the row is hidden");
        VERIFY_CONTAINS(readOds("<table-column default-cell-style-name='struck'/><table-row>" + cells), "struck out");
    }

    void aDamagedWorkbookIsRefused() {
        const QByteArray intact =
            QByteArray::fromStdString(zipOf(xlsxParts({{sheetRow(textCell("<a>") + "<c><v>111</v></c>")}})));
        QCOMPARE(described(payoutsInBytes(intact)), "<a> 111");
        VERIFY_CONTAINS(messageOf([&] { payoutsInBytes(QByteArray(intact).replace(">111<", ">911<")); }), "is damaged");
        VERIFY_CONTAINS(messageOf([&] { payoutsInBytes(intact.chopped(30)); }), "is damaged");
        VERIFY_CONTAINS(messageOf([] {
                            payoutsInParts({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}});
                        }),
                        "is damaged");
        VERIFY_CONTAINS(messageOf([] { payoutsInParts({{"list.csv", "x"}}); }), "no .xlsx or .ods");
        VERIFY_CONTAINS(messageOf([] { payoutsInBytes("\xD0\xCF\x11\xE0..."); }), "save it as .xlsx");
    }

    void aWorkbookIsBounded() {
        VERIFY_CONTAINS(
            messageOf([] {
                readOds(
                    "<table-row number-rows-repeated='6000'><table-cell number-columns-repeated='900'><p>x</p></table-cell></table-row>");
            }),
            "5,000,000 filled cells");
        VERIFY_CONTAINS(messageOf([] { payoutsInParts(xlsxParts({{sheetRow(textCell("x", "r='XFD1'"))}})); }),
                        "1,000 columns");
        const std::string manyCells = QByteArray("</c>").repeated(maxStoredCells + 1000).toStdString();
        VERIFY_CONTAINS(messageOf([&] { payoutsInParts(xlsxParts({{manyCells}})); }), "5,000,000 filled cells");
        // The archive's directory states each part's size, 24 bytes into its entry.
        QByteArray bytes = QByteArray::fromStdString(zipOf(odsParts("")));
        bytes[bytes.lastIndexOf("PK\x01\x02") + 27] = '\x40';
        VERIFY_CONTAINS(messageOf([&] { payoutsInBytes(bytes); }), "512 MiB unpacked");
    }
};

LANDFALL_TEST(TestWorkbooks)
#include "TestWorkbooks.moc"
