#include "engine/files/AmountText.h"
#include "tests/files/Reading.h"

using namespace landfall;
using namespace landfall::test;

class TestAmountText : public QObject {
    Q_OBJECT

    /// The first of a file's amounts, which stand between bars.
    static QString firstOf(const QString& amounts, bool commaFile, std::optional<char> mark = {}) {
        AmountStyle style(mark, commaFile);
        std::int32_t line = 0;
        for (const QString& amount : amounts.split(u'|'))
            style.learn(amount.toStdString(), ++line);
        const auto read = style.read(amounts.section(u'|', 0, 0).toStdString());
        return read ? toText(formatAmount(Amount(read->digits), read->scale)) : toText(read.error());
    }

private Q_SLOTS:
    void hasOneReading_data() {
        QTest::addColumn<QString>("expected");
        const std::pair<const char*, const char*> cases[] = {
            {"7", "7"},
            {"007", "7"},
            {"2.75", "2.75"},
            {"2,75", "2.75"},
            {".5", "0.5"},
            {",5", "0.5"},
            {"0.125", "0.125"},
            {"0,125", "0.125"},
            {"1234,567", "1234.567"},
            {"3,400.25", "3400.25"},
            {"3.400,25", "3400.25"},
            {"3 400,25", "3400.25"},
            {"3\u202f400", "3400"},
            {"3'400.25", "3400.25"},
            {"3,400,000", "3400000"},
            {"3.400.000", "3400000"},
            {"1,23,456", "123456"},
            {"12,34,567.50", "1234567.5"},
            {"5e-05", "0.00005"},
            {"1.25e-07", "0.000000125"},
            {"2.5E-4", "0.00025"},
            {"1e+05", "100000"},
            {"3,400|2.5", "3400"},
            {"3,400|2,5", "3.4"},
            {"3.400|2,5", "3400"},
            {"3.400|2.5", "3.4"},
            {"3,400|1,000,000", "3400"},
            {"2.50000000000000000000000000", "2.5"},
            {"18446744073709551615", "18446744073709551615"},
            {"18446744073.709551615", "18446744073.709551615"},
        };
        for (const auto& [amounts, expected] : cases)
            QTest::newRow(amounts) << expected;
    }
    void hasOneReading() {
        for (const bool commaFile : {true, false})
            QTEST(firstOf(QString::fromUtf8(QTest::currentDataTag()), commaFile), "expected");
    }

    void isRefused_data() {
        QTest::addColumn<QString>("cause");
        const std::pair<const char*, const char*> cases[] = {
            {"3,400", "--decimal-mark"},
            {"3,400|12|5,000", "--decimal-mark"},
            {"3,400|5,", "--decimal-mark"},
            {"2,5|1.5|3.5", "another decimal mark than line 2"},
            {"|1", "missing"},
            {"0", "zero"},
            {"0.00", "zero"},
            {"-3", "negative"},
            {"−3", "negative"},
            {"(3.00)", "negative"},
            {"3-", "negative"},
            {"1e3", "exponent"},
            {"4,5E-07", "exponent"},
            {"€3", "no currency"},
            {"3 SOL", "no currency"},
            {"3k", "not an amount"},
            {"3%", "not an amount"},
            {"0x10", "not an amount"},
            {"NaN", "not an amount"},
            {"#REF!", "not an amount"},
            {".", "not an amount"},
            {"5.", "not an amount"},
            {"1.2.3", "not an amount"},
            {"123,45,678", "not an amount"},
            {"1.23457E-05", "exponent"},
            {"1.23457e+06", "exponent"},
            {"1 23", "not an amount"},
            {"1,000 000.5", "not an amount"},
            {"05.01.2027", "not an amount"},
            {"٣", "not an amount"},
            {"18446744073709551616", "more digits"},
        };
        for (const auto& [amounts, cause] : cases)
            QTest::newRow(amounts) << cause;
    }
    void isRefused() {
        QFETCH(QString, cause);
        for (const bool commaFile : {true, false})
            VERIFY_CONTAINS(firstOf(QString::fromUtf8(QTest::currentDataTag()), commaFile), cause);
    }

    void threeDigitsAfterADotAreDecimalsOnlyInACommaFile() {
        QCOMPARE(firstOf("3.400", true), "3.4");
        VERIFY_CONTAINS(firstOf("3.400", false), "--decimal-mark");
    }

    void theGivenMarkRules() {
        QCOMPARE(firstOf("3,400", true, '.'), "3400");
        QCOMPARE(firstOf("3,400", true, ','), "3.4");
        QCOMPARE(firstOf("3.400", true, ','), "3400");
        VERIFY_CONTAINS(firstOf("2.5", true, ','), "with the decimal mark \",\"");
    }

    void becomesBaseUnitsWithoutRounding() {
        const auto units = [](std::uint64_t digits, std::int16_t scale, int decimals, bool baseUnits = false) {
            const auto amount = amountOf({.scale = scale, .digits = digits}, decimals, baseUnits);
            return amount ? toText(*amount) : toText(amount.error());
        };
        QCOMPARE(units(15, 1, 9), "1500000000");
        QCOMPARE(units(1, 6, 6), "1");
        VERIFY_CONTAINS(units(1, 7, 6), "never rounds");
        QCOMPARE(units(UINT64_MAX, 9, 9), "18446744073709551615");
        QCOMPARE(units(18446744073, 0, 9), "18446744073000000000");
        VERIFY_CONTAINS(units(18446744074, 0, 9), "more than the asset can hold");
        QCOMPARE(units(15, 0, 9, true), "15");
        VERIFY_CONTAINS(units(15, 1, 9, true), "no fractions");
    }
};

LANDFALL_TEST(TestAmountText)
#include "TestAmountText.moc"
