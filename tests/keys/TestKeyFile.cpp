#include "engine/signers/KeyFile.h"
#include "engine/signers/SolanaConfig.h"
#include "tests/keys/Scratch.h"

#include <QDir>

using namespace landfall;
using namespace landfall::test;

class TestKeyFile : public QObject {
    Q_OBJECT

    static QByteArrayList numbersOf(const Keypair& key) {
        QByteArrayList numbers;
        for (const std::uint8_t byte : key.secret().bytes())
            numbers << QByteArray::number(byte);
        return numbers;
    }

    Scratch m_folder;
    std::shared_ptr<Keypair> m_key = Keypair::generate();
    QByteArrayList m_numbers = numbersOf(*m_key);

private Q_SLOTS:
    void isWrittenAsSolanaKeygenWritesIt() {
        const QString path = m_folder.filePath("written.json");
        writeKeyFile(path, *m_key);
        VERIFY_CONTAINS(messageOf([&] { writeKeyFile(path, *Keypair::generate()); }), "exists already");
        QCOMPARE(contentOf(path), '[' + m_numbers.join(',') + ']');
        QVERIFY(isPrivate(path));
    }

    void isReadAsAnEditorLeavesIt() {
        const LoadedKey loaded =
            readKeyFile(m_folder.write("edited.json", "\ufeff[\r\n  " + m_numbers.join(" ,\r\n\t") + "\r\n]\r\n"));
        QCOMPARE(loaded.keypair->address(), m_key->address());
        QVERIFY(loaded.warning.isEmpty());
    }

    void warnsWhenOthersCanReadIt() {
        const QString path = m_folder.write("shared.json", '[' + m_numbers.join(',') + ']');
        for (const auto others : {QFile::ReadGroup, QFile::ReadOther}) {
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | others));
            VERIFY_CONTAINS(toText(readKeyFile(path).warning), "chmod 600");
        }
    }

    void isRefusedWithoutBeingQuoted_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray rest = m_numbers.mid(1).join(',') + ']';
        const char* notAKey = "is not a solana-keygen key file";
        QTest::newRow("empty") << QByteArray() << notAKey;
        QTest::newRow("63 numbers") << '[' + rest << notAKey;
        QTest::newRow("65 numbers") << "[1,2," + rest << notAKey;
        QTest::newRow("too large") << "[256," + rest << notAKey;
        QTest::newRow("negative") << "[-1," + rest << notAKey;
        QTest::newRow("a fraction") << "[1.0," + rest << notAKey;
        QTest::newRow("two keys") << '[' + m_numbers.join(',') + "][" << notAKey;
        QTest::newRow("wrong half") << '[' + QByteArray::number(m_numbers[0].toInt() ^ 1) + ',' + rest << "is damaged";
        QTest::newRow("huge") << rest.repeated(100) << "past the limit";
    }
    void isRefusedWithoutBeingQuoted() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString message = messageOf([&] { readKeyFile(m_folder.write("bad.json", text)); });
        VERIFY_CONTAINS(message, cause);
        QVERIFY(!message.contains(QString::fromUtf8(m_numbers.mid(1, 3).join(','))));
    }

    void aKeyGivenAsThePathIsNotEchoed() {
        for (const QString& pasted :
             {QString::fromUtf8('[' + m_numbers.join(',') + ']'), toText(encodeBase58(m_key->secret().bytes()))})
            QCOMPARE(messageOf([&] { readKeyFile(pasted); }), "give the path of a key file, never the key itself");
    }

    void aWalletsExportIsAKeyFile() {
        const QByteArray exported = QByteArray::fromStdString(encodeBase58(m_key->secret().bytes()));
        QCOMPARE(readKeyFile(m_folder.write("wallet.txt", exported + "\r\n")).keypair->address(), m_key->address());
        QCOMPARE(readKeyFile("file:" + m_folder.filePath("wallet.txt")).keypair->address(), m_key->address());
        const QString cut = messageOf([&] { readKeyFile(m_folder.write("cut.txt", exported.chopped(3))); });
        VERIFY_CONTAINS(cut, "nor a wallet's export");
        QVERIFY(!cut.contains(QString::fromUtf8(exported.left(8))));
    }

    void whatIsNoKeyFileIsNamedForWhatItIs() {
        const QByteArray phrase = QByteArray("word ").repeated(12);
        for (const QString& given : {QString::fromUtf8(phrase), m_folder.write("phrase.txt", phrase)}) {
            const QString message = messageOf([&] { readKeyFile(given); });
            VERIFY_CONTAINS(message, "seed phrase");
            QVERIFY(!message.contains("word word"));
        }
        VERIFY_CONTAINS(messageOf([] { readKeyFile("usb://ledger?key=0"); }), "hardware wallet");
        VERIFY_CONTAINS(messageOf([] { readKeyFile("prompt://"); }), "solana-keygen recover");
    }

    void theSolanaConfigGivesUrlAndKey() {
        const SolanaConfig config = readSolanaConfig(
            m_folder.write("config.yml", "---\njson_rpc_url: \"https://rpc.example/?k=1\"\nwebsocket_url: ''\n"
                                         "keypair_path: ~/id.json\naddress_labels:\n  '1111': System Program\n"));
        QCOMPARE(config.url, "https://rpc.example/?k=1");
        QCOMPARE(config.keypairPath, QDir::homePath() + "/id.json");
    }

    void aBadSolanaConfigIsRefusedWithoutBeingQuoted() {
        for (const char* text :
             {"", "hidden", "json_rpc_url: [hidden]", "json_rpc_url: \"\\q hidden", "other: hidden"}) {
            const QString message = messageOf([&] { readSolanaConfig(m_folder.write("bad.yml", text)); });
            VERIFY_CONTAINS(message, "the config file");
            QVERIFY(!message.contains("hidden"));
        }
    }
};

LANDFALL_TEST(TestKeyFile)
#include "TestKeyFile.moc"
