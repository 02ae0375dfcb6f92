#include "engine/files/CsvWriter.h"
#include "engine/files/InstructionFile.h"
#include "engine/solana/Derivation.h"
#include "tests/files/Reading.h"

#include <QStringEncoder>

using namespace landfall;
using namespace landfall::test;

/// Files made at random, as spreadsheets and Landfall itself would save them.
class TestSavedFiles : public QObject {
    Q_OBJECT

    template <class Item>
    static Item oneOf(Random& random, std::initializer_list<Item> items) {
        return items.begin()[random.between(0, std::ssize(items) - 1)];
    }

    struct Dialect {
        explicit Dialect(Random& random)
            : separator(oneOf<QString>(random, {",", ";", "\t"})), mark(oneOf<QString>(random, {".", ","})),
              thousands(oneOf<QString>(random, {"", " ", "'", mark == u"." ? "," : "."})),
              lineEnd(oneOf<QString>(random, {"\n", "\r\n", "\r"})), quoteAll(random.percent(20)),
              amountFirst(random.percent(30)) {}

        [[nodiscard]] QString amount(const PayoutRow& row) const {
            const QStringList parts = toText(formatAmount(Amount(row.digits), row.scale)).split(u'.');
            QString whole = parts.front();
            for (qsizetype at = whole.size() - 3; at > 0; at -= 3)
                whole.insert(at, thousands);
            return parts.size() == 1 ? whole : whole + mark + parts.back();
        }

        [[nodiscard]] QString line(const QString& recipient, const QString& amount) const {
            QStringList cells = amountFirst ? QStringList{amount, recipient} : QStringList{recipient, amount};
            for (QString& cell : cells)
                cell = quoteAll || cell.contains(separator) ? u'"' + cell + u'"' : cell;
            return cells.join(separator) + lineEnd;
        }

        QString separator, mark, thousands, lineEnd;
        bool quoteAll, amountFirst;
    };

    static PayoutFile somePayments(Random& random) {
        PayoutFile file{.assets = {AssetName{}}};
        for (auto left = random.between(1, 4); left > 0; --left) {
            const std::int64_t most = oneOf<std::int64_t>(random, {99, 99'999, 999'999'999'999});
            file.rows.push_back({.recipient = addressNamed(oneOf(random, {'a', 'b', 'c'})),
                                 .scale = oneOf<std::int16_t>(random, {0, 0, 2, 3, 9}),
                                 .digits = static_cast<std::uint64_t>(random.between(1, most))});
        }
        return file;
    }

    static QByteArray save(const PayoutFile& file, const Dialect& dialect, Random& random) {
        QString text = random.percent(20) ? "sep=" + dialect.separator + dialect.lineEnd : QString();
        text += random.percent(30) ? "Spring grants" + dialect.separator + dialect.lineEnd : QString();
        text += random.percent(70) ? dialect.line("Wallet address", "Amount") : QString();
        for (const PayoutRow& row : file.rows) {
            text += dialect.line(toText(row.recipient), dialect.amount(row));
            text += random.percent(20) ? dialect.line("", "") : QString();
        }
        if (random.percent(50))
            return text.toUtf8();
        return QStringEncoder(oneOf(random, {QStringConverter::Utf8, QStringConverter::Utf16LE}),
                              QStringConverter::Flag::WriteBom)
            .encode(text);
    }

private Q_SLOTS:
    void areReadExactlyOrAskForTheMark() {
        int asked = 0;
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Dialect dialect(random);
            // Nothing in such a file tells 1.250 from the 1.250 that nearly everyone means.
            if (dialect.separator == u"," && dialect.thousands == u".")
                continue;
            const PayoutFile meant = somePayments(random);
            const QByteArray bytes = save(meant, dialect, random);
            QString read = described(payoutsInBytes(bytes));
            if (read.contains("give --decimal-mark")) {
                ++asked;
                read = described(payoutsInBytes(bytes, {.decimalMark = dialect.mark.front()}));
            }
            QVERIFY2(read == described(meant), qPrintable(fill("seed %1: %2", seed, read)));
        }
        QVERIFY2(asked > 0 && asked < 100, qPrintable(toText(asked)));
    }

    void aStrayCharacterNeverLosesARowInSilence() {
        const QString whole = withAddresses("<a>,1.5,first\n<b>,20,second\n<c>,3,third\n");
        for (const QString& header : QStringList{"", "recipient,amount,note\n"}) {
            for (qsizetype at = 0; at < whole.size(); ++at) {
                for (const QString& stray : QStringList{"", "\"", ",", ";", "\n", " ", "#"}) {
                    const QString text = header + QString(whole).replace(at, 1, stray);
                    const PayoutFile file = payoutsIn(text);
                    QVERIFY2(!file.problems.empty() || file.rows.size() == 3, qPrintable(text));
                }
            }
        }
    }

    void anExportKeepsTextAsTextAndReadsBackWhole_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "INV-7"
                               << "INV-7";
        QTest::newRow("a formula") << "=1+1"
                                   << "'=1+1";
        QTest::newRow("a sign") << "-7"
                                << "'-7";
        QTest::newRow("a function") << "@SUM(A1)"
                                    << "'@SUM(A1)";
        QTest::newRow("a wide sign") << "＝1"
                                     << "'＝1";
        QTest::newRow("guarded already") << "'+1"
                                         << "''+1";
        QTest::newRow("an apostrophe") << "'tis"
                                       << "'tis";
        QTest::newRow("separators") << "a;=b"
                                    << "\"a;=b\"";
        QTest::newRow("quotes and lines") << "a \"b\"\nc"
                                          << "\"a \"\"b\"\"\nc\"";
    }
    void anExportKeepsTextAsTextAndReadsBackWhole() {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        CsvWriter writer(out);
        writer.textRow({"recipient", "amount", "reference", "memo"});
        writer.text(withAddresses("<a>")).number("2.5").text(text).text(text).endRow();
        QCOMPARE(withLetters(QString::fromUtf8(out.data())),
                 fill("recipient,amount,reference,memo\r\n<a>,2.5,%1,%1\r\n", cell));
        const PayoutRow row = payoutsInBytes(out.data()).rows.at(0);
        QCOMPARE(row.reference, text);
        QCOMPARE(row.memo, text);
    }

    void anExportThatCannotBeWrittenIsAFault() {
        QFile full("/dev/full");
        QVERIFY(full.open(QIODevice::WriteOnly | QIODevice::Unbuffered | QIODevice::ExistingOnly));
        VERIFY_CONTAINS(messageOf<Fault>([&] { CsvWriter(full).textRow({"x"}); }), "cannot write the export");
    }

    void theSamplesAreClean() {
        for (const auto& [name, rows] : {std::pair("payouts.csv", 200U), std::pair("usdc-payroll.csv", 60U)}) {
            const PayoutFile file = readPayoutFile(QFINDTESTDATA("../resources/samples/" + toText(name)), {});
            QCOMPARE(described(file.problems) + described(file.notes), QString());
            QCOMPARE(file.rows.size(), rows);
            QVERIFY(std::ranges::all_of(file.rows, isOnCurve, &PayoutRow::recipient));
        }
        const InstructionFile calls = readInstructionFile(QFINDTESTDATA("../resources/samples/instructions.jsonl"));
        QCOMPARE(described(calls.problems), QString());
        QCOMPARE(calls.rows.size(), 5U);
    }
};

LANDFALL_TEST(TestSavedFiles)
#include "TestSavedFiles.moc"
