#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "tests/cli/Shell.h"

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
        const Shell shell;
        shell.write("old", "first words\n");
        shell.write("new", "other words\n");
        Keystore::create(shell.path("keys"), Secret::copyOf(asBytes("first words")), KdfCost::minimal());
        const auto key = Keypair::generate();
        writeKeyFile(shell.path("plain.json"), *key);

        QCOMPARE(shell.run(inStore({"key", "import", "payroll", "plain.json"})).out, toText(key->address()) + u'\n');
        VERIFY_EXIT(shell.run(inStore({"key", "new", "payroll"})), 2);
        VERIFY_EXIT(shell.run(inStore({"key", "new", "grants"})), 0);
        QCOMPARE(shell.run({"key", "list", "--keystore", "keys", "--output", "json"}).array().size(), 2);
        VERIFY_EXIT(shell.run(inStore({"key", "passwd", "--new-passphrase-file", "new"})), 0);
        VERIFY_CONTAINS(shell.run(inStore({"key", "export", "payroll", "out.json"})).err, "rong passphrase");
        VERIFY_EXIT(shell.run(inStore({"key", "export", "payroll", "out.json"}, "new")), 0);
        QCOMPARE(shell.read("out.json"), shell.read("plain.json"));

        shell.writePayroll(1);
        VERIFY_CONTAINS(shell.run(inStore(Shell::paying(), "new")).err, "several keys");
        VERIFY_EXIT(shell.run(Shell::paying({"--keystore", "keys", "--key", "payroll"})), 2);
        VERIFY_EXIT(shell.run(inStore(Shell::paying({"--key", "payroll"}), "new")), 0);
        QCOMPARE(shell.table("transactions").first().toObject()["payer"], toText(key->address()));
    }

    void theFirstKeyCreatesTheStandardKeystore() {
        const Shell shell;
        shell.write("phrase", "some words\n");
        const QByteArray phrase = QFile::encodeName(shell.path("phrase"));
        const Ending made = shell.run({"key", "new", "payroll", "--passphrase-fd", "0"},
                                      [&] { ::dup2(::open(phrase.constData(), O_RDONLY), STDIN_FILENO); });
        VERIFY_EXIT(made, 0);
        VERIFY_CONTAINS(made.err, "Created the keystore " + shell.path("data/landfall/keystore.json"));
        VERIFY_CONTAINS(shell.run({"key", "list"}).out, made.out.trimmed());
    }

    void resumeTakesAKeyForEachPayer() {
        const Shell shell;
        for (const int payer : {0, 1}) {
            writeKeyFile(shell.path(fill("%1.json", payer)), *Keypair::generate());
            shell.write("payouts.csv", fill("%1,1\n%2,1\n", Shell::person(payer), Shell::person(payer + 2)));
            VERIFY_EXIT(
                shell.run(Shell::paying({"-k", fill("%1.json", payer), "--run", toText(payer), "--first", "1"})), 4);
        }
        VERIFY_EXIT(shell.run(Shell::onSandbox({"resume"})), 4);
        QVERIFY(QFile::setPermissions(shell.path("0.json"), QFile::ReadOwner | QFile::ReadOther));
        const Ending ending = shell.run(Shell::onSandbox({"resume", "-k", "0.json", "-k", "1.json"}));
        VERIFY_EXIT(ending, 0);
        QCOMPARE(ending.err.split(u'\n').filter("warning: ").filter("0.json").size(), 1);
    }
};

LANDFALL_TEST(TestKeyCommands)
#include "TestKeyCommands.moc"
