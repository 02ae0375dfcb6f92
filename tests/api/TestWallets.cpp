#include "engine/service/Keyring.h"
#include "tests/api/Rig.h"

namespace landfall::test {

class TestWallets : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneKeyMakesOneWallet() {
        Rig rig(0);
        const Ask create{"POST", "/v1/wallets", {{"label", "treasury"}}, "k"};
        // A crash between the keystore's write and the ledger's leaves a key with no wallet.
        Keyring keyring(rig.keystore(), rig.ledger().identity().id);
        const Address orphan = keyring.keyFor("POST /v1/wallets k")->address();
        rig.restart();
        QCOMPARE(rig.get("/v1/wallets").at("data.wallets"), QJsonArray());
        rig.beginUntil(create, [&] { return rig.stores().wallets.any(); });
        rig.restart();
        for (const Duration wait : {0h, 25h}) {
            rig.leap(wait);
            const Reply repeat = rig.send(create);
            VERIFY_GIST(repeat, "201 replayed");
            QCOMPARE(repeat.text("data.wallet.publicKey"), toText(orphan));
            QCOMPARE(repeat.at("data.wallet.isRuntimeExecutionAllowed"), true);
        }
        VERIFY_GIST(rig.send(create.with("label", "other")), "422 IDEMPOTENCY_KEY_REUSED");
        const QString successor = rig.stores().credentials.rotate(rig.admin.credential.id, 1, "operator").token;
        VERIFY_GIST(rig.send(create.by(successor)), "422 IDEMPOTENCY_KEY_REUSED");
        QCOMPARE(Keystore::list(rig.keystorePath()).size(), 1U);
        QCOMPARE(rig.stores().wallets.active().size(), 1U);
    }

    void theFirstWalletPaysOnceItIsFunded() {
        Rig rig(0);
        const Ask initialize{"POST", "/v1/wallets/initialize", {{"provider", "local"}}};
        VERIFY_GIST(rig.send(initialize.with("provider", "elsewhere")), "400 NOT_SUPPORTED");
        rig.restart(Rig::Keys::Locked);
        VERIFY_GIST(rig.send(initialize), "503 KEYSTORE_LOCKED");
        rig.restart();
        VERIFY_GIST(rig.send(initialize), "201");
        VERIFY_GIST(rig.send(initialize), "409 CONFLICT");
        rig.wallets = rig.stores().wallets.active();
        rig.chain.setBalance(rig.wallets.at(0).address, sol(2));

        const QString path = "/v1/wallets/" + rig.wallets[0].id;
        VERIFY_GIST(rig.send({"PATCH", path, {{"label", "float"}}}), "200");
        const Reply shown = rig.get(path);
        QCOMPARE(shown.text("data.wallet.label"), "float");
        QCOMPARE(shown.text("data.wallet.balance.amount"), "2000000000");
        QCOMPARE(rig.get("/v1/wallets?includeBalances=true").text("data.wallets.0.balances.0.uiAmount"), "2");
        VERIFY_GIST(rig.send(rig.transfer("k")), "200");
        QCOMPARE(rig.paidTo(0), sol(1));

        const QString balances = "/v1/payments/wallets/" + rig.wallets[0].id + "/balances";
        QCOMPARE(rig.get(balances).column("data.walletBalances.balances", "token"), QStringList({"SOL", "USDC"}));
        rig.chain.faults().outage = Outage::Silent;
        VERIFY_GIST(rig.get(balances), "502 SOLANA_RPC_ERROR");
    }

    void theSignerCheckVerifies() {
        Rig rig;
        const Reply check = rig.send({"POST", "/v1/wallets/signer-check"});
        VERIFY_GIST(check, "200");
        QVERIFY(verifySignature(rig.wallets[0].address, asBytes(check.text("data.memo").toStdString()),
                                Signature::fromText(check.text("data.signature")).value()));
    }

    void aWalletIsDeletedOnlyWhenNothingIsOpen() {
        Rig rig;
        const Ask remove{"DELETE", "/v1/wallets", {{"walletId", rig.wallets[0].id}}};
        const Ask pay = rig.transfer("k").withHeader("Prefer", "respond-async");
        VERIFY_GIST(rig.send(pay), "200");
        VERIFY_GIST(rig.send(remove), "409 CONFLICT");
        rig.settle();
        VERIFY_GIST(rig.send(remove), "200");
        VERIFY_GIST(rig.send(pay), "200 replayed");
        VERIFY_GIST(rig.send(pay.under("new")), "404 NOT_FOUND");
        VERIFY_GIST(rig.send(pay.under("new")), "404 NOT_FOUND replayed");
        QCOMPARE(Keystore::list(rig.keystorePath()).size(), 2U);
    }
};

LANDFALL_TEST(TestWallets)

} // namespace landfall::test

#include "TestWallets.moc"
