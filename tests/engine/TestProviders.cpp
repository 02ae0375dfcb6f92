#include "tests/engine/Office.h"
#include "tests/engine/Provider.h"

using namespace landfall;
using namespace landfall::test;

/// What real providers do differently from a plain node.
class TestProviders : public QObject {
    Q_OBJECT

    static std::size_t listSizeOf(const Provider::Call& call) {
        if (call.method == "getBlocks")
            return call.params[1].get<std::size_t>() - call.params[0].get<std::size_t>() + 1;
        const bool isList = call.method == "getMultipleAccounts" || call.method == "getSignatureStatuses";
        return isList ? call.params[0].size() : 0;
    }

    static void loseTheFirstTransaction(Office& office) {
        office.sandbox.hooks().fate = [first = Signature()](const Transaction& transaction) mutable {
            if (first == Signature())
                first = transaction.signatures.front();
            return transaction.signatures.front() == first ? Fate::Never : Fate::Soon;
        };
    }

private Q_SLOTS:
    void listsShrinkToWhatAPlanAllows_data() {
        QTest::addColumn<HttpReply>("refusal");
        QTest::newRow("413 with a code") << rpcError(413, -32615, "limited to a 5 range");
        QTest::newRow("a bare 413") << HttpReply{413, "Payload Too Large"};
        QTest::newRow("invalid params") << rpcError(200, -32602, "Too many inputs provided; max 5");
        QTest::newRow("a code of its own") << rpcError(400, -31999, "upgrade your plan");
        QTest::newRow("403") << HttpReply{403, "not on this plan"};
    }

    void listsShrinkToWhatAPlanAllows() {
        QFETCH(HttpReply, refusal);
        Office office({.version = MessageVersion::Legacy});
        Provider provider(office.sandbox);
        int refused = 0;
        provider.add([&](const Provider::Call& call, HttpReply& reply) {
            if (listSizeOf(call) > 5) {
                ++refused;
                reply = refusal;
            }
        });
        loseTheFirstTransaction(office);
        office.pay(Office::rows(1, 200));
        QVERIFY(office.eachHolds(1, 200));
        QCOMPARE(office.count(IntentState::Paid), 200);
        QVERIFY2(refused < 25, qPrintable(toText(refused))); // The sizes are remembered.
    }

    void aSlowArchiveIsAskedForFewer() {
        Office office({.patience = 15s, .version = MessageVersion::Legacy});
        office.store(office.plan(Office::rows(1, 19 * 12)));
        office.crashWhen([&] { return office.posts.size() == 12; });
        office.clock.advance(2min);
        Provider provider(office.sandbox);
        provider.add([&](const Provider::Call& call, HttpReply& reply) {
            if (call.method == "getSignatureStatuses" && call.params[1]["searchTransactionHistory"] == true &&
                listSizeOf(call) > 3)
                reply = {504, "Gateway Timeout"};
        });
        office.resume();
        QCOMPARE(office.count(IntentState::Paid), 19 * 12);
        QCOMPARE(provider.calls["getBlock"], 0);
    }

    void aSpentQuotaEndsTheRunWithTheProvidersWords_data() {
        QTest::addColumn<HttpReply>("refusal");
        QTest::newRow("plain text") << HttpReply{429, "out of credits"};
        QTest::newRow("JSON-RPC") << rpcError(429, 429, "out of credits");
        QTest::newRow("JSON of its own") << HttpReply{429, R"({"detail":"out of credits"})"};
        QTest::newRow("413") << rpcError(200, 413, "out of credits");
        QTest::newRow("come back tomorrow") << HttpReply{429, "out of credits", 24h};
    }

    void aSpentQuotaEndsTheRunWithTheProvidersWords() {
        QFETCH(HttpReply, refusal);
        Office office({.patience = 4s});
        Provider provider(office.sandbox);
        provider.add([&](const Provider::Call&, HttpReply& reply) {
            if (!office.posts.empty())
                reply = refusal;
        });
        const Task<SendResult> sending = office.engine->send({office.store(office.plan(Office::rows(1, 3)))});
        office.clock.advance(30s);
        QVERIFY(sending.done());
        QCOMPARE(office.count(IntentState::Unknown), 3);
        VERIFY_CONTAINS(office.warnings.join(u' '), "out of credits");
    }

    void aMethodThatIsAlwaysThrottledIsGivenUp() {
        Office office({.patience = 5s});
        Provider provider(office.sandbox);
        provider.add([&](const Provider::Call& call, HttpReply& reply) {
            if (call.method == "getMultipleAccounts")
                reply = {429, "not on this plan"};
        });
        VERIFY_CONTAINS(messageOf([&] { office.plan(Office::rows(1, 3)); }), "not on this plan");
    }

    void aSpentDataAllowanceFailsNoPayment() {
        Office office({.patience = 5s});
        Provider provider(office.sandbox);
        const Instant until = office.clock.now() + 12s;
        office.sandbox.hooks().fate = [&](const Transaction&) {
            return office.clock.now() < until ? Fate::Never : Fate::Soon;
        };
        provider.add([&](const Provider::Call& call, HttpReply& reply) {
            if (call.method == "sendTransaction" && office.clock.now() < until)
                reply = rpcError(413, 413, "You have used your data allowance");
        });
        office.pay(Office::rows(1, 100));
        QVERIFY(office.eachHolds(1, 100));
        QCOMPARE(office.count(IntentState::Paid), 100);
    }

    void anArchiveIsAskedOnlyForProof() {
        Office office({.endpoints = {{.url = Sandbox::archiveUrl, .role = EndpointRole::Archive}}});
        office.sandbox.faults().nodes = {{.noHistory = true}};
        Provider provider(office.sandbox);
        std::set<std::string> asked;
        provider.add([&](const Provider::Call& call, HttpReply&) {
            if (call.url == Sandbox::archiveUrl)
                asked.insert(call.method);
        });
        loseTheFirstTransaction(office);
        office.pay(Office::rows(1, 3));
        QVERIFY(office.eachHolds(1, 3));
        QVERIFY(asked.contains("getBlock"));
        for (const char* method :
             {"sendTransaction", "simulateTransaction", "getMultipleAccounts", "getLatestBlockhash"})
            QVERIFY2(!asked.contains(method), method);
    }

    void callersWhoAskTogetherShareTheirReads() {
        Office office;
        office.clock.run(office.engine->connect());
        Provider provider(office.sandbox);
        Connection& connection = office.engine->parts().connection;
        std::vector<Task<Accounts>> accounts;
        std::vector<Task<Lamports>> rents;
        std::vector<Task<Lifetime>> blockhashes;
        std::vector<Task<std::uint64_t>> prices;
        for (int i = 1; i <= 8; ++i) {
            office.sandbox.setBalance(Office::person(i), oneSol + i);
            accounts.push_back(connection.accounts.read({Office::person(i)}, 5s));
            rents.push_back(connection.rentMinimum(0, 5s));
            blockhashes.push_back(connection.freshBlockhash(5s));
            prices.push_back(connection.unitPrice(office.payer.address(), FeeLevel::Auto));
            office.clock.advance(1ms);
        }
        office.clock.advance(1s);
        for (int i = 1; i <= 8; ++i)
            QCOMPARE(accounts.at(i - 1).result().at(0)->lamports, oneSol + i);
        const std::map<std::string, int> expected{{"getMultipleAccounts", 2},
                                                  {"getMinimumBalanceForRentExemption", 1},
                                                  {"getLatestBlockhash", 1},
                                                  {"getRecentPrioritizationFees", 1}};
        QCOMPARE(provider.calls, expected);
    }

    void onlyAToken2022AccountIsReadWhole() {
        Office office;
        const Bytes data(3 * accountDataSlice);
        office.sandbox.putAccount(Office::person(1), {oneSol, programs::system, false, data});
        office.sandbox.putAccount(Office::person(2), {oneSol, programs::token2022, false, data});
        AccountReader& reader = office.engine->parts().connection.accounts;
        const Accounts accounts = office.clock.run(reader.read({Office::person(1), Office::person(2)}, 5s));
        QCOMPARE(accounts.at(0)->data.size(), accountDataSlice);
        QCOMPARE(accounts.at(1)->data.size(), data.size());
    }
};

LANDFALL_TEST(TestProviders)
#include "TestProviders.moc"
