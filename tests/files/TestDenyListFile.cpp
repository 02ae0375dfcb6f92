#include "engine/files/DenyListFile.h"
#include "tests/files/Reading.h"

using namespace landfall;
using namespace landfall::test;

class TestDenyListFile : public QObject {
    Q_OBJECT

    static QString entriesIn(const QString& text) {
        QByteArray bytes = withAddresses(text).toUtf8();
        const DenyListFile file = parseDenyListFile(opened(QBuffer(&bytes)), "f.csv");
        QStringList entries;
        for (const DenyListRow& row : file.rows)
            entries << fill("%1=%2", row.address, row.reason);
        return file.problems.empty() ? withLetters(entries.join(u'|')) : described(file.problems);
    }

private Q_SLOTS:
    void takesAddressesWithReasons() {
        QCOMPARE(
            entriesIn("# kept by finance\naddress,reason\n<a>\n\n\"<b>\",\"lost, \"\"for good\"\"\"\n<c>\tclosed\n"),
            "<a>=|<b>=lost, \"for good\"|<c>=closed");
    }

    void neverDropsAnAddressInSilence() {
        VERIFY_CONTAINS(entriesIn("<a>0\n<b>\n"), ":1: \"<a>0\" is not a Solana address");
        VERIFY_CONTAINS(entriesIn("<a>,<b>\n"), ":1: the line holds two addresses");
        VERIFY_CONTAINS(entriesIn("\"<a>\",\"<b>\"\n"), ":1: the line holds two addresses");
        VERIFY_CONTAINS(entriesIn("<a>\naddress\n"), ":2: \"address\" is not");
    }
};

LANDFALL_TEST(TestDenyListFile)
#include "TestDenyListFile.moc"
