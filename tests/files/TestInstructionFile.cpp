#include "engine/files/InstructionFile.h"
#include "tests/files/Reading.h"

using namespace landfall;
using namespace landfall::test;

class TestInstructionFile : public QObject {
    Q_OBJECT

    /// Apostrophes stand for quotes.
    static InstructionFile callsIn(QString text) {
        QByteArray bytes = withAddresses(text.replace(u'\'', u'"')).toUtf8();
        return parseInstructionFile(opened(QBuffer(&bytes)), "f.jsonl");
    }

    static QString lineWith(const QString& instruction) {
        return "{'reference':'r','lookup_tables':['<c>'],'instructions':[{" + instruction + "}]}\n";
    }

    static Call swap() {
        return {{{addressNamed('m'), {{addressNamed('a'), true, true}, {TableEntry{0, 1}, false, true}}, {1, 2}}},
                {addressNamed('c')}};
    }

private Q_SLOTS:
    void bothSpellingsGiveOneCall() {
        const InstructionFile file = callsIn(
            lineWith("'program':'<m>','data':'AQI=','accounts':[{'address':'<a>','signer':true,'writable':true},"
                     "{'table':0,'index':1,'writable':true}]") +
            "\n" +
            lineWith("'programId':'<m>','data':'AQI=','keys':[{'pubkey':'<a>','isSigner':true,"
                     "'isWritable':true},{'table':0,'index':1,'isWritable':true}]"));
        QCOMPARE(described(file.problems), QString());
        QCOMPARE(file.rows.size(), 1U);
        QCOMPARE(file.rows[0].reference, "r");
        QCOMPARE(file.rows[0].call, swap());
    }

    void isRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto withAccount = [](const char* account) {
            return lineWith(fill("'program':'<m>','data':'','accounts':[{%1}]", account));
        };
        QTest::newRow("empty") << "\n"
                               << "holds no calls";
        QTest::newRow("spread over lines") << "{\n}"
                                           << ":1: the line is not JSON";
        QTest::newRow("deep") << QString(5000, u'[') + QString(5000, u']') << ":1: the line is not JSON";
        QTest::newRow("an array") << "[]"
                                  << "must be a JSON object";
        QTest::newRow("no reference") << "{'instructions':[]}"
                                      << "\"reference\" must be a string";
        QTest::newRow("blank reference") << "{'reference':' '}"
                                         << "not empty";
        QTest::newRow("nothing to do") << "{'reference':'r','instructions':[]}"
                                       << "at least one";
        QTest::newRow("after itself") << "{'reference':'r','after':'r','instructions':[{'program':'<m>','data':''}]}"
                                      << "reference of an earlier line";
        QTest::newRow("no data") << lineWith("'program':'<m>'") << "\"data\" must be a string";
        QTest::newRow("cut data") << lineWith("'program':'<m>','data':'AQI'") << "padding";
        QTest::newRow("a field twice") << lineWith("'program':'<m>','data':'','data':'AQI='") << "given twice";
        QTest::newRow("both spellings") << lineWith("'program':'<m>','programId':'<a>','data':''") << "one field";
        QTest::newRow("a budget") << lineWith("'program':'ComputeBudget111111111111111111111111111111','data':''")
                                  << "remove the ComputeBudget";
        QTest::newRow("misspelt") << withAccount("'address':'<a>','writeable':true") << "\"writeable\" is not known";
        QTest::newRow("a flag as text") << withAccount("'address':'<a>','signer':'true'") << "true or false";
        QTest::newRow("a large index") << withAccount("'table':0,'index':256") << "from 0 to 255";
        QTest::newRow("a negative index") << withAccount("'table':0,'index':-1") << "from 0 to 255";
        QTest::newRow("a signer in a table") << withAccount("'table':0,'index':0,'signer':true") << "cannot sign";
        QTest::newRow("one reference, two calls") << withAccount("'address':'<a>'") + withAccount("'address':'<b>'")
                                                  << ":2: line 1 has the reference \"r\" too";
    }
    void isRefused() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(described(callsIn(text).problems), message);
    }

    void aStoredCallComesBackWholeOrNotAtAll() {
        Bytes bytes = encodeCall(swap());
        QCOMPARE(decodeCall(bytes), swap());
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!decodeCall(ByteView(bytes).first(size)));
        bytes.push_back(0);
        QVERIFY(!decodeCall(bytes));
    }

    void aCallResolvesAgainstItsTables() {
        const auto resolve = [](char payer, char table, const std::vector<Address>& entries) {
            const std::vector<LookupTable> tables{{addressNamed(table), entries}};
            const auto resolved = resolveCall(swap(), addressNamed(payer), tables);
            return withLetters(resolved ? toText(resolved->at(0).accounts.at(1).address) : toText(resolved.error()));
        };
        const std::vector entries{addressNamed('m'), addressNamed('b')};
        QCOMPARE(resolve('a', 'c', entries), "<b>");
        VERIFY_CONTAINS(resolve('a', 'c', {addressNamed('m')}), "lookup index 1 is unresolved");
        VERIFY_CONTAINS(resolve('a', 'b', entries), "lookup table <c> does not exist");
        VERIFY_CONTAINS(resolve('b', 'c', entries), "<a> would have to sign");
    }
};

LANDFALL_TEST(TestInstructionFile)
#include "TestInstructionFile.moc"
