#include "engine/api/Management.h"
#include "tests/api/Rig.h"

namespace landfall::test {

class TestInProcess : public QObject {
    Q_OBJECT

    /// The answer to one transfer, with no socket and no thread.
    static api::Response transferWithSeed(std::uint64_t seed) {
        const QTemporaryDir folder;
        SimulatedClock clock;
        Sandbox chain(clock);
        Random random(seed);
        Engine engine({clock, chain, random}, folder.filePath("ledger.db"), {.urls = {Sandbox::url}});
        clock.run(engine.createLedger());
        api::Api api(engine, {});
        const api::Wallet wallet = api.addWallet(Sandbox::practiceKey(), {});
        chain.welcome(wallet.address);
        const QString token = api::createCredential(engine, {.name = "client"}, "Ada").token;
        const Task<SendResult> serving = api.serve();
        const QString body = fill(R"({"sourceCustodyWalletId":"%1","destination":"%2","token":"SOL","amount":"1"})",
                                  wallet.id, Rig::person(0));
        const api::Headers headers{
            {"host", "localhost"}, {"authorization", "Bearer " + token.toStdString()}, {"idempotency-key", "k"}};
        return clock.run(api.handle({"POST", transfersPath.toStdString(), headers, body.toStdString()}));
    }

private Q_SLOTS:
    void aSeedDecidesTheWholeAnswer() {
        const api::Response first = transferWithSeed(1);
        VERIFY_CONTAINS(toText(first.body.text()), "\"status\":\"finalized\"");
        QCOMPARE(transferWithSeed(1).body.text(), first.body.text());
        QVERIFY(transferWithSeed(2).body.text() != first.body.text());
    }
};

LANDFALL_TEST(TestInProcess)

} // namespace landfall::test

#include "TestInProcess.moc"
