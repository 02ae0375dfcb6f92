#include "engine/solana/Keypair.h"
#include "tests/cli/Shell.h"

#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>

namespace landfall::test {
namespace {

bool runTool(const QString& program, const QStringList& words) {
    QProcess tool;
    tool.start(program, words);
    return tool.waitForFinished(Shell::waitLimitMs) && tool.exitCode() == 0;
}

/// A real SoftHSM token with two keys, which it encodes in two ways.
struct SoftToken {
    static inline const QString module = "/usr/lib/softhsm/libsofthsm2.so";

    explicit SoftToken(const Shell& shell) : pinFile(shell.path("pin")) {
        shell.write("softhsm2.conf", "directories.tokendir = " + folder.path() + u'\n');
        shell.write("pin", "123456\n");
        qputenv("SOFTHSM2_CONF", shell.path("softhsm2.conf").toUtf8());
        const QString pem = shell.path("key.pem");
        const bool isReady =
            runTool("softhsm2-util",
                    {"--init-token", "--free", "--label", "treasury", "--pin", "123456", "--so-pin", "12345678"}) &&
            runTool("pkcs11-tool",
                    {"--module", module, "--token-label", "treasury", "--login", "--pin", "123456", "--keypairgen",
                     "--key-type", "EC:edwards25519", "--label", "made", "--id", "01", "--usage-sign"}) &&
            runTool("openssl", {"genpkey", "-algorithm", "ed25519", "-out", pem}) &&
            runTool("softhsm2-util",
                    {"--import", pem, "--token", "treasury", "--label", "imported", "--id", "03", "--pin", "123456"});
        require(isReady, "SoftHSM makes its token");
    }

    [[nodiscard]] QString uri(const QString& object) const {
        return fill("pkcs11:token=treasury;%1?module-path=%2&pin-source=file:%3", object, module, pinFile);
    }

    QTemporaryDir folder;
    QString pinFile;
};

/// A real Vault in its development mode.
struct Vault {
    explicit Vault(const Shell& shell) : tokenFile(shell.path("vault-token")) {
        QTcpServer probe;
        require(probe.listen(QHostAddress::LocalHost), "a port is free");
        root = fill("http://127.0.0.1:%1", probe.serverPort());
        probe.close();
        shell.write("vault-token", "root-token\n");
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.start("vault", {"server", "-dev", "-dev-no-store-token", "-dev-root-token-id=root-token",
                               "-dev-listen-address=" + root.section(u'/', -1)});
        QByteArray said;
        while (!said.contains("Root Token") && server.waitForReadyRead(Shell::waitLimitMs))
            said += server.readAll();
        require(post("sys/mounts/transit", R"({"type":"transit"})") &&
                    post("transit/keys/payroll", R"({"type":"ed25519"})"),
                "Vault makes its key");
    }
    Q_DISABLE_COPY_MOVE(Vault)
    ~Vault() {
        server.kill();
        server.waitForFinished();
    }

    bool post(const QString& path, const QByteArray& body = "{}") {
        QNetworkRequest request(QUrl(root + "/v1/" + path));
        request.setRawHeader("X-Vault-Token", "root-token");
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        QNetworkReply* reply = network.post(request, body);
        return QTest::qWaitFor([reply] { return reply->isFinished(); }, Shell::waitLimitMs) &&
               reply->error() == QNetworkReply::NoError;
    }

    [[nodiscard]] QString name(const QString& key = "payroll", int version = 1) const {
        return fill("vault:%1/transit/%2?version=%3&token-file=%4", root, key, version, tokenFile);
    }

    QString tokenFile;
    QString root;
    QProcess server;
    QNetworkAccessManager network;
};

} // namespace

class TestTreasury : public QObject {
    Q_OBJECT

    static Ending planWith(const Shell& shell, const QString& signer) {
        return shell.run(Shell::onSandbox({"pay", "payouts.csv", "--dry-run", "--output", "json", "--signer", signer}));
    }

    static void verifyRefused(const Shell& shell, const QString& signer, const QString& cause) {
        const Ending ending = planWith(shell, signer);
        VERIFY_EXIT(ending, 2);
        VERIFY_CONTAINS(ending.err, cause);
    }

private Q_SLOTS:
    void aRunIsPreparedApprovedElsewhereAndSignedByAToken() {
        Shell shell;
        const Shell approver;
        const SoftToken token(shell);
        shell.writePayroll(1);
        const QString ana = planWith(shell, token.uri("object=imported")).object()["payer"].toString();
        const Ending first = shell.run(Shell::paying({"--signer", token.uri("object=made"), "--output", "json"}));
        VERIFY_EXIT(first, 0);
        const QString payer = first.object()["runs"][0]["payer"].toString();
        VERIFY_EXIT(shell.run(Shell::onLedger({"approver", "add", "--approver", "Ana=" + ana})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"policy", "set", "--approve-all"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"policy", "remove"})), 4);

        shell.writePayroll(60);
        VERIFY_EXIT(shell.run(Shell::paying({"--payer", payer})), 4);
        QCOMPARE(shell.table("intents").last()["state"], "held");
        VERIFY_EXIT(shell.run(Shell::onLedger({"approval", "export", "2", "-o", approver.path("request.json")})), 0);
        const Ending signing = approver.run({"approval", "sign", "request.json", "--yes", "--signer",
                                             token.uri("id=%03"), "-o", shell.path("approval.json")});
        VERIFY_EXIT(signing, 0);
        VERIFY_CONTAINS(signing.err, toText(Shell::person(59)));
        VERIFY_EXIT(shell.run(Shell::onLedger({"approval", "import", "approval.json"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"approval", "import", "approval.json"})), 2);

        VERIFY_EXIT(shell.run(Shell::onLedger({"signing", "stop"})), 0);
        const QStringList resuming = Shell::onSandbox({"resume", "--signer", token.uri("object=made")});
        VERIFY_EXIT(shell.run(resuming), 4);
        QCOMPARE(shell.paidOnce(60), 1);
        VERIFY_EXIT(shell.run(Shell::onLedger({"signing", "start"})), 0);
        VERIFY_EXIT(shell.run(resuming), 0);
        QCOMPARE(shell.paidOnce(60), 60);
        QCOMPARE(shell.table("audits").last()["bad_approvals"], 0);
    }

    void aPolicyCanComeBeforeTheFirstPayment() {
        Shell shell;
        shell.writePayroll(2);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"init"})), 0);
        VERIFY_EXIT(shell.run(Shell::onLedger({"policy", "set", "--approve-all"})), 0);
        VERIFY_EXIT(shell.run(Shell::onSandbox({"init"})), 2);
        VERIFY_EXIT(shell.run(Shell::paying({})), 4);
        QCOMPARE(shell.paidOnce(2), 0);
    }

    void aTokenThatCannotSignSaysWhy() {
        const Shell shell;
        const SoftToken token(shell);
        shell.writePayroll(1);
        verifyRefused(shell, token.uri("objet=made"), "misspelt");
        verifyRefused(shell, token.uri("object=other"), "no such Ed25519 key");
        verifyRefused(shell, token.uri("type=private"), "several keys");
        verifyRefused(shell, token.uri("object=made") + "&pin-value=123456", "must not stand in the URI");
        shell.write("pin", "654321\n");
        verifyRefused(shell, token.uri("object=made"), "not tried again");
    }

    void vaultSignsWithThePinnedVersion() {
        if (QStandardPaths::findExecutable("vault").isEmpty())
            QSKIP("There is no vault on the PATH.");
        Shell shell;
        Vault vault(shell);
        shell.writePayroll(1);
        VERIFY_EXIT(shell.run(Shell::paying({"--signer", vault.name()})), 0);
        QVERIFY(vault.post("transit/keys/payroll/rotate") && vault.post("transit/keys/aes"));
        shell.writePayroll(100);
        VERIFY_EXIT(shell.run(Shell::paying({"--signer", vault.name("payroll", 2)})), 2);
        VERIFY_EXIT(shell.run(Shell::paying({"--signer", vault.name()})), 0);
        QCOMPARE(shell.paidOnce(100), 100);
        QVERIFY(!shell.read(Shell::ledger).contains("root-token"));

        verifyRefused(shell, vault.name("aes"), "plain ed25519");
        verifyRefused(shell, vault.name().remove("version=1&"), "is named like this");
        shell.write("vault-token", "another\n");
        verifyRefused(shell, vault.name(), "does not allow that");
        QVERIFY(vault.post("sys/seal"));
        verifyRefused(shell, vault.name(), "Vault is sealed");
    }

    void aCommandSignsAndAWrongKeyIsCaughtFirst() {
        Shell shell;
        const std::array<std::uint8_t, Keypair::seedSize> seed{7, 7};
        QFile key(shell.path("key.der"));
        QVERIFY(key.open(QIODevice::WriteOnly));
        key.write(QByteArray::fromHex("302e020100300506032b657004220420") + QByteArrayView(seed).toByteArray());
        key.close();
        const auto signerOf = [&](const Address& address) {
            shell.write(
                "kms",
                fill(
                    "#!/bin/sh\n[ $1 = address ] && exec echo %1\nwhile read -r line; do echo $line | base64 -d >message\n"
                    "openssl pkeyutl -sign -rawin -inkey key.der -keyform DER -in message | base64 -w0; echo; done\n",
                    address));
            QFile::setPermissions(shell.path("kms"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return "command:" + shell.path("kms");
        };
        shell.writePayroll(70);
        verifyRefused(shell, signerOf(Shell::person(70)), "signs with another");
        verifyRefused(shell, "command:" + shell.path("missing"), "failed");
        VERIFY_EXIT(shell.run(Shell::paying({"--signer", signerOf(Keypair(seed).address())})), 0);
        QCOMPARE(shell.paidOnce(70), 70);
    }

    void aPolicyThatReplacesAStricterOneSaysSo() {
        const Shell shell;
        VERIFY_EXIT(shell.run(Shell::onSandbox({"init"})), 0);
        QVERIFY(!shell.run(Shell::onLedger({"policy", "set", "--approve-all"})).err.contains("loosened"));
        const Ending replaced = shell.run(Shell::onLedger({"policy", "set", "--listed-only"}));
        VERIFY_EXIT(replaced, 0);
        VERIFY_CONTAINS(replaced.err, "loosened");
    }
};

LANDFALL_TEST(TestTreasury)

} // namespace landfall::test

#include "TestTreasury.moc"
