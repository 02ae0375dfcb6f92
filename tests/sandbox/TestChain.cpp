#include "engine/solana/Cluster.h"
#include "tests/sandbox/Caller.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

/// A healthy node. What single instructions do is checked against the real runtime, in tests/conformance.
class TestChain : public QObject {
    Q_OBJECT

    const Address m_alice = addressOf(10);

private Q_SLOTS:
    void isAlwaysKnownForASandbox() {
        Caller caller;
        QCOMPARE(clusterOf(caller.sandbox.genesis()), Cluster::Sandbox);
        QVERIFY(caller.result("getGenesisHash") == caller.sandbox.genesis().base58());
        QVERIFY(Stage({.seed = 2}).sandbox.genesis() != caller.sandbox.genesis());
        const auto mainnet = Blockhash::parse("5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d");
        QVERIFY_THROWS_EXCEPTION(Refusal, Stage({.genesis = mainnet}));
    }

    void welcomesAPayerOnce() {
        Stage stage;
        stage.sandbox.welcome(m_alice);
        stage.sandbox.welcome(m_alice);
        QCOMPARE(stage.sandbox.balance(m_alice), Sandbox::welcomeLamports);
        QCOMPARE(stage.sandbox.tokenBalance(m_alice, Sandbox::practiceUsdc()), Sandbox::welcomeUsdc);
    }

    void paysOnceHoweverOftenItIsSent() {
        Caller caller;
        const Transaction payment = caller.signedPayment(m_alice);
        for (int i = 0; i < 3; ++i) {
            QVERIFY(caller.result("sendTransaction", Caller::sending(payment)) == payment.signatures[0].base58());
            caller.clock.advance(1s);
        }
        QCOMPARE(caller.sandbox.balance(m_alice), oneSol);
        QCOMPARE(caller.sandbox.balance(caller.payer.address()), Lamports(99 * oneSol.value - 5000));
        QCOMPARE(caller.errorCode("sendTransaction", Caller::sending(payment, true)), -32002);
    }

    void acceptsAForgedSignatureAndNeverRunsIt() {
        Caller caller;
        Transaction forged = caller.signedPayment(m_alice);
        forged.signatures[0].bytes[5] ^= 1;
        QCOMPARE(caller.send(forged).status, 200);
        caller.clock.advance(1s);
        QVERIFY(!caller.landed(forged));
    }

    void theLastBlockIsOnePastTheLastValidHeight() {
        for (const std::uint64_t past : {1, 2}) {
            Caller caller;
            const Transaction payment = caller.signedPayment(m_alice);
            caller.growTo(caller.sandbox.lifetime().lastValidHeight + (past - 1));
            QCOMPARE(caller.sandbox.execute(payment).has_value(), past == 1);
        }
    }

    void aStatusRipensAndThenLeavesTheCache() {
        Caller caller;
        const Transaction payment = caller.signedPayment(m_alice);
        QCOMPARE(caller.status(payment), "null");
        const BlockHeight height = caller.sandbox.execute(payment)->height;
        for (const auto& [blocks, status] : {std::pair(1, "processed"),
                                             {2, "confirmed"},
                                             {31, "confirmed"},
                                             {32, "finalized"},
                                             {331, "finalized"},
                                             {332, "null"}}) {
            caller.growTo(height + blocks);
            QCOMPARE(caller.status(payment), status);
        }
        QCOMPARE(caller.status(payment, true), "finalized");
    }

    void balancesFollowTheCommitment() {
        Caller caller;
        caller.growTo(caller.sandbox.execute(caller.signedPayment(m_alice))->height + 2);
        const auto balance = [&](const char* commitment) {
            return caller.result("getBalance", {m_alice.base58(), {{"commitment", commitment}}}).at("value");
        };
        QVERIFY(balance("confirmed") == oneSol.value);
        QVERIFY(balance("finalized") == 0);
    }

    void blocksLinkAcrossSkippedSlots() {
        Caller caller({.skipPercent = 30});
        const Transaction payment = caller.signedPayment(m_alice);
        const Execution execution = *caller.sandbox.execute(payment);
        caller.growTo(execution.height + 32);
        Json block = caller.result("getBlock", Caller::blockAt(execution.slot));
        QVERIFY(block["signatures"] == Json{payment.signatures[0].base58()});
        for (int i = 0; i < 10; ++i) {
            const Json parent = caller.result("getBlock", Caller::blockAt(Slot(block["parentSlot"])));
            QVERIFY(parent["blockhash"] == block["previousBlockhash"] && parent["signatures"].empty());
            block = parent;
        }
        QVERIFY(block["blockHeight"] == execution.height.value - 10);
        QVERIFY(block["parentSlot"] < execution.slot.value - 12);
        QCOMPARE(caller.errorCode("getBlock", Caller::blockAt(execution.slot + 10)), -32004);
    }

    void historyIsPagedNewestFirstAndHoldsWhatCameIn() {
        Caller caller;
        std::vector<std::string> signatures;
        for (const char* memo : {"a", "b", "c", "d"}) {
            const Transaction payment = caller.signedPayment(m_alice, memo);
            caller.growTo(caller.sandbox.execute(payment)->height + 32);
            signatures.push_back(payment.signatures[0].base58());
        }
        const auto memos = [&](const Address& address, const Json& settings) {
            std::string all;
            for (const Json& entry : caller.result("getSignaturesForAddress", {address.base58(), settings}))
                all += entry["memo"].get<std::string>();
            return all;
        };
        QCOMPARE(memos(caller.payer.address(), {{"limit", 2}}), "[1] d[1] c");
        QCOMPARE(memos(m_alice, {{"before", signatures[3]}, {"until", signatures[0]}}), "[1] c[1] b");
        QCOMPARE(memos(addressOf(11), Json::object()), "");
    }

    void simulatesWithoutChangingAnything() {
        Caller caller;
        const Message message = *compile(caller.draft({caller.pay(m_alice)}));
        const Json settings{{"encoding", "base64"}, {"replaceRecentBlockhash", true}};
        const Json value = caller.result("simulateTransaction", {toBase64(serializeUnsigned(message)), settings});
        QVERIFY(value["value"]["err"].is_null() && value["value"]["unitsConsumed"] == 150);
        caller.clock.advance(1s);
        QCOMPARE(caller.sandbox.balance(m_alice), Lamports());
    }

    void refusesWhatANodeRefuses() {
        Caller caller({.v1 = false});
        QVERIFY(!caller.sandbox.account(v1Feature));
        const Transaction v1 = sign(*compile(caller.draft({caller.pay(m_alice)}, MessageVersion::V1)), caller.payer);
        QCOMPARE(caller.errorCode("sendTransaction", Caller::sending(v1)), -32602);
        Transaction oversized = caller.signedPayment(m_alice);
        oversized.message.instructions.back().data.resize(1232);
        QCOMPARE(caller.errorCode("sendTransaction", Caller::sending(oversized)), -32602);
        QCOMPARE(caller.errorCode("getBalance", {42}), -32602);
        QCOMPARE(caller.errorCode("getEpochInfo", Json::array({{{"minContextSlot", 1'000'000}}})), -32016);
        QCOMPARE(caller.errorCode("getRich", Json::array()), -32601);
        QVERIFY(caller.post("{").body.find("-32700") != std::string::npos);
        QCOMPARE(caller.post(std::string(51'201, ' ')).status, 413);
    }
};

LANDFALL_TEST(TestChain)
#include "TestChain.moc"
