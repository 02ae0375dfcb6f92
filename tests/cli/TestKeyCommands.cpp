#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "tests/cli/Desk.h"

#include <fcntl.h>
#include <unistd.h>

using namespace landfall;
using namespace landfall::test;

class TestKeyCommands : public QObject {
    Q_OBJECT

    static QStringList inStore(const QStringList& words, const QString& passphraseFile = "old") {
        return words + QStringList{"--keystore", "keys", "--passphrase-file", passphraseFile};
    }

private Q_SLOTS:
    void aKeyGoesInPaysAndComesOut() {
        const Desk desk;
        desk.write("old", "first words\n");
        desk.write("new", "other words\n");
        Keystore::create(desk.path("keys"), Secret::copyOf(asBytes("first words")), KdfCost::minimal());
        const auto key = Keypair::generate();
        writeKeyFile(desk.path("plain.json"), *key);

        QCOMPARE(desk.run(inStore({"key", "import", "payroll", "plain.json"})).out, toText(key->address()) + u'\n');
        VERIFY_EXIT(desk.run(inStore({"key", "new", "payroll"})), 2);
        VERIFY_EXIT(desk.run(inStore({"key", "new", "grants"})), 0);
        QCOMPARE(desk.run({"key", "list", "--keystore", "keys", "--output", "json"}).array().size(), 2);
        VERIFY_EXIT(desk.run(inStore({"key", "passwd", "--new-passphrase-file", "new"})), 0);
        VERIFY_CONTAINS(desk.run(inStore({"key", "export", "payroll", "out.json"})).err, "rong passphrase");
        VERIFY_EXIT(desk.run(inStore({"key", "export", "payroll", "out.json"}, "new")), 0);
        QCOMPARE(desk.read("out.json"), desk.read("plain.json"));

        desk.writePayroll(1);
        VERIFY_CONTAINS(desk.run(inStore(Desk::paying(), "new")).err, "several keys");
        VERIFY_EXIT(desk.run(Desk::paying({"--keystore", "keys", "--key", "payroll"})), 2);
        VERIFY_EXIT(desk.run(inStore(Desk::paying({"--key", "payroll"}), "new")), 0);
        QCOMPARE(desk.table("transactions").first().toObject()["payer"], toText(key->address()));
    }

    void theFirstKeyCreatesTheStandardKeystore() {
        const Desk desk;
        desk.write("phrase", "some words\n");
        const QByteArray phrase = QFile::encodeName(desk.path("phrase"));
        const Ending made = desk.run({"key", "new", "payroll", "--passphrase-fd", "0"},
                                     [&] { ::dup2(::open(phrase.constData(), O_RDONLY), STDIN_FILENO); });
        VERIFY_EXIT(made, 0);
        VERIFY_CONTAINS(made.err, "Created the keystore " + desk.path("data/landfall/keystore.json"));
        VERIFY_CONTAINS(desk.run({"key", "list"}).out, made.out.trimmed());
    }

    void resumeTakesAKeyForEachPayer() {
        const Desk desk;
        for (const int payer : {0, 1}) {
            writeKeyFile(desk.path(fill("%1.json", payer)), *Keypair::generate());
            desk.write("payouts.csv", fill("%1,1\n%2,1\n", Desk::person(payer), Desk::person(payer + 2)));
            VERIFY_EXIT(desk.run(Desk::paying({"-k", fill("%1.json", payer), "--run", toText(payer), "--first", "1"})),
                        4);
        }
        VERIFY_EXIT(desk.run(Desk::onSandbox({"resume"})), 4);
        QVERIFY(QFile::setPermissions(desk.path("0.json"), QFile::ReadOwner | QFile::ReadOther));
        const Ending ending = desk.run(Desk::onSandbox({"resume", "-k", "0.json", "-k", "1.json"}));
        VERIFY_EXIT(ending, 0);
        QCOMPARE(ending.err.split(u'\n').filter("warning: ").filter("0.json").size(), 1);
    }
};

LANDFALL_TEST(TestKeyCommands)
#include "TestKeyCommands.moc"
