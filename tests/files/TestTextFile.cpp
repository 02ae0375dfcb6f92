#include "engine/files/TextFile.h"
#include "tests/files/Reading.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryFile>

using namespace landfall;
using namespace landfall::test;

class TestTextFile : public QObject {
    Q_OBJECT

    class Pipe : public QBuffer {
    public:
        using QBuffer::QBuffer;
        [[nodiscard]] bool isSequential() const override { return true; }

    protected:
        qint64 readData(char* out, qint64 most) override {
            const QByteArray chunk = data().mid(m_taken, most);
            std::ranges::copy(chunk, out);
            m_taken += chunk.size();
            return chunk.size();
        }

    private:
        qsizetype m_taken = 0;
    };

    static QStringList linesOf(QByteArray bytes, const QString& encoding = {}) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        TextFile file(buffer, "f.csv", encoding);
        QStringList lines;
        while (const auto line = file.nextLine())
            lines << toText(*line);
        return lines;
    }

    static QString refusalOf(const QByteArray& bytes) {
        return messageOf([&] { linesOf(bytes); });
    }

private Q_SLOTS:
    void aByteOrderMarkNamesTheEncoding() {
        const QStringList lines{QStringLiteral("Grüße"), QStringLiteral("雨 😀")};
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            const QByteArray bytes = encoder.encode(lines.join(u"\r\n"));
            QCOMPARE(linesOf(bytes), lines);
            QCOMPARE(linesOf(bytes, "windows-1252"), lines);
        }
    }

    void otherEncodingsMustBeNamed() {
        VERIFY_CONTAINS(refusalOf("one\nGr\xfc\xdf \x80\n"), "f.csv:2: this is not UTF-8 text");
        QCOMPARE(linesOf("Gr\xfc\xdf \x80", "windows-1252"), QStringList{QStringLiteral("Grüß €")});
        const QByteArray unmarked("a\0b\0", 4);
        VERIFY_CONTAINS(refusalOf(unmarked), "f.csv:1: the line holds a NUL character");
        QCOMPARE(linesOf(unmarked, "UTF-16LE"), QStringList{"ab"});
    }

    void aCharacterCutInHalfIsRefused() {
        VERIFY_CONTAINS(refusalOf("one\ntwo\xc3"), "f.csv:2: this is not");
        VERIFY_CONTAINS(refusalOf(QByteArray("\xff\xfe"
                                             "1\0"
                                             "2",
                                             5)),
                        "f.csv:1: this is not");
    }

    void nothingIsLostWhereOneReadEndsAndTheNextBegins() {
        for (qsizetype length = 65'528; length <= 65'536; ++length) {
            const QStringList lines{QString(length, u'x'), QStringLiteral("😀é"), "end"};
            QCOMPARE(linesOf(lines.join(u"\r\n").toUtf8()), lines);
        }
    }

    void aWorkbookIsNoText() {
        VERIFY_CONTAINS(refusalOf("PK\x03\x04..."), "save it as CSV");
        VERIFY_CONTAINS(refusalOf("\xD0\xCF\x11\xE0..."), "save it as CSV");
    }

    void aPipeIsReadLikeAFile() {
        QByteArray bytes = withAddresses("recipient;amount\n<a>;2,5\n").toUtf8();
        QCOMPARE(described(parsePayoutFile(opened(Pipe(&bytes)), "pipe", {})), "<a> 2.5");
    }

    void whatCannotBeOpenedIsNamed() {
        VERIFY_CONTAINS(messageOf([] { readPayoutFile("no such file.csv", {}); }), "cannot read no such file.csv");
        VERIFY_CONTAINS(messageOf([] { readPayoutFile(QDir::tempPath(), {}); }), "cannot read");
    }

    void aLineIsBounded() {
        QCOMPARE(linesOf(QByteArray(maxLineBytes, 'x')).size(), 1);
        VERIFY_CONTAINS(refusalOf("one\n" + QByteArray(maxLineBytes + 1, 'x')), "f.csv:2: the line is past the limit");
        const QString endlessCell = "recipient,amount\n<a>,\"" + QString("x\n").repeated(40'000) + u'"';
        VERIFY_CONTAINS(described(payoutsIn(endlessCell)),
                        ":2: a quote opens here and does not close within the limit");
    }

    void aFileIsBounded() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(maxFileBytes + 1));
        VERIFY_CONTAINS(messageOf([&] { readPayoutFile(file.fileName(), {}); }), "limit of 512 MiB");
    }

    void rowsAreBounded() {
        const QByteArray start = withAddresses("recipient,amount\n<a>,1\n").toUtf8();
        VERIFY_CONTAINS(messageOf([&] { payoutsInBytes(start + QByteArray("x\n").repeated(maxFileRows)); }),
                        "limit of 2,000,000 rows");
    }

    void emptyLinesAreBounded() {
        VERIFY_CONTAINS(messageOf([] { payoutsInBytes(QByteArray(maxFileLines + 1, '\n')); }), "10,000,000 lines");
    }

    void aLimitIsMetBeforeTheLayoutIsSought() {
        const QByteArray noPayments = QByteArray("x\n").repeated(100) + QByteArray(maxLineBytes + 1, 'x');
        VERIFY_CONTAINS(messageOf([&] { payoutsInBytes(noPayments); }), "f.csv:101: the line is past the limit");
    }

    void problemsAreBounded() {
        const PayoutFile file = payoutsIn("recipient,amount\n<a>,1\n" + QString("x\n").repeated(10'003));
        QCOMPARE(file.problems.size(), ProblemList::limit + 1);
        QCOMPARE(toText(file.problems.back().message), "further problems, not listed: 3");
    }

    void aFilesControlCharactersReachNoMessage() {
        const QString message = described(payoutsIn(QStringLiteral("recipient,amount\n<a>,\x1b[2J%1\n")));
        VERIFY_CONTAINS(message, QStringLiteral("\"\ufffd[2J%1\" is not an amount"));
    }
};

LANDFALL_TEST(TestTextFile)
#include "TestTextFile.moc"
