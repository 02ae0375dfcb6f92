#include "engine/solana/Accounts.h"
#include "engine/solana/Amount.h"
#include "tests/cli/Shell.h"
#include "tests/localnet/Validator.h"
#include "tests/sandbox/Stage.h"
#include "tests/support/Gateway.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace landfall;
using namespace landfall::test;

/// The shipping program, and the sandbox's replies, against Agave's own validator. `./dev localnet` runs it.
class TestLocalnet : public QObject {
    Q_OBJECT

    static constexpr int people = 70;
    static constexpr std::uint8_t seed = 1;

    SystemClock m_clock;
    Sandbox m_sandbox{m_clock, {.blocksToConfirmed = 0, .blocksToFinalized = 0}};
    const Keypair m_payer{addressOf(seed).bytes};
    const std::array<Token, 2> m_tokens{Token{addressOf(200), programs::token, solDecimals},
                                        Token{addressOf(201), programs::token2022, solDecimals}};
    std::unique_ptr<Validator> m_validator;

    [[nodiscard]] QString keyFile() const {
        Json numbers = addressOf(seed).bytes;
        for (const std::uint8_t byte : m_payer.address().bytes)
            numbers.push_back(byte);
        return toText(numbers.dump());
    }

    /// Unlike QProcess's own waits, this keeps the test's gateway answering.
    void waitUntil(const std::function<bool()>& condition) {
        const Instant giveUpAt = m_clock.now() + 5min;
        while (!condition() && m_clock.now() < giveUpAt)
            m_clock.run(m_clock.sleep(10ms));
    }

    std::uint64_t holdingOf(const Address& wallet, const std::optional<Token>& token) {
        if (!token)
            return m_validator->account(wallet).value_or(Account()).lamports.value;
        const auto account = m_validator->account(associatedTokenAddress(wallet, *token).address);
        return account ? parseTokenAccount(*account).value().amount.value : 0;
    }

    /// The places at which the sandbox gives a field that the node lacks, or a value of another type.
    static QStringList differences(const Json& ours, const Json& real, const QString& place) {
        if (ours.is_null() || real.is_null())
            return {};
        if (std::string_view(ours.type_name()) != real.type_name())
            return {place};
        if (ours.is_array())
            return ours.empty() || real.empty() ? QStringList() : differences(ours[0], real[0], place + "[0]");
        QStringList found;
        if (!ours.is_object())
            return found;
        for (const auto& field : ours.items()) {
            const QString inner = place + u'.' + toText(field.key());
            found +=
                real.contains(field.key()) ? differences(field.value(), real[field.key()], inner) : QStringList{inner};
        }
        return found;
    }

    /// One of each call that reads, where `paid` is a finalized transaction of the payer's in that slot.
    [[nodiscard]] std::vector<std::string> readsAbout(const Signature& paid, Slot slot) const {
        const Address payer = m_payer.address();
        const Instruction transfer = instructions::transfer(payer, addressOf(9), oneSol);
        return {calls::genesisHash().body,
                calls::latestBlockhash({}).body,
                calls::finalizedTip().body,
                calls::rentMinimum(0).body, // Its value differs from cluster to cluster.
                calls::recentPrices(payer).body,
                calls::accounts(std::array{payer}, {}).body,
                calls::simulate(compile({.payer = payer, .instructions = {transfer}}).value(), {}).body,
                calls::statuses(std::array{paid}, true).body,
                calls::transaction(paid, true).body,
                calls::transactionInBlock(paid, slot).body,
                calls::history(payer, {}, {}).body,
                calls::finalizedBlock(slot).body,
                calls::finalizedSlots(slot, slot).body,
                calls::firstAvailableBlock().body};
    }

    Json askSandbox(const std::string& body) { return askOnce(m_clock, m_sandbox, Sandbox::url, body); }

private Q_SLOTS:
    void initTestCase() {
        m_sandbox.welcome(m_payer.address());
        std::map<Address, Account> accounts;
        for (const Token& token : m_tokens) {
            m_sandbox.createMint(token);
            const Address source = m_sandbox.createTokenAccount(m_payer.address(), token, Amount(1000 * oneSol.value));
            for (const Address& address : {token.mint, source})
                accounts[address] = m_sandbox.account(address).value();
        }
        m_validator = std::make_unique<Validator>(m_clock, m_payer.address(), accounts);
    }

    void cleanupTestCase() { m_validator.reset(); }

    void paysOnceThroughAnExpiryAndAKill_data() {
        QTest::addColumn<std::optional<Token>>("token");
        QTest::newRow("SOL") << std::optional<Token>();
        QTest::newRow("Token") << std::optional(m_tokens[0]);
        QTest::newRow("Token-2022") << std::optional(m_tokens[1]);
    }

    void paysOnceThroughAnExpiryAndAKill() {
        QFETCH(std::optional<Token>, token);
        // The first transaction never reaches the validator.
        std::optional<std::string> lost;
        int passedOn = 0;
        const Gateway gateway([&](std::string body, const Gateway::Done& done) {
            const Json call = Json::parse(body);
            const bool isSend = call["method"] == "sendTransaction";
            if (isSend && !lost)
                lost = call["params"][0];
            if (isSend && call["params"][0] == *lost) {
                done({200, Json{{"result", Signature().base58()}}.dump()});
                return;
            }
            passedOn += isSend ? 1 : 0;
            m_validator->transport.post(Validator::url, std::move(body), 10s, done);
        });
        const Shell shell;
        shell.writePayroll(people);
        shell.write("key.json", keyFile());
        QStringList words = Shell::onLedger({"pay", "payouts.csv", "--keypair", "key.json", "--yes"});
        words << "--url" << fill("http://127.0.0.1:%1", gateway.port());
        if (token)
            words << "--mint" << toText(token->mint);

        const auto first = shell.start(words);
        waitUntil([&] { return passedOn > 0 || first->state() == QProcess::NotRunning; });
        first->kill();
        VERIFY_EXIT(Shell::finish(*first), -1);
        const auto second = shell.start(words);
        waitUntil([&] { return second->state() == QProcess::NotRunning; });
        VERIFY_EXIT(Shell::finish(*second), 0);

        for (int number = 0; number < people; ++number)
            QCOMPARE(holdingOf(Shell::person(number), token), Shell::wage(number).value);
        std::set<QString> endings;
        for (const auto& row : shell.table("transactions"))
            endings.insert(row.toObject()["outcome"].toString() + " by " + row.toObject()["evidence"].toString());
        QCOMPARE(endings, (std::set<QString>{"expired by blocks", "landed by status"}));
        const Ending audit = shell.run(Shell::onLedger({"audit", "--chain", "--prove-again", "--url", Validator::url}));
        VERIFY_EXIT(audit, 0);
        VERIFY_CONTAINS(audit.out, "0 corrected, 0 could not be verified");
    }

    void theDoctorFindsItSound() {
        const Ending ending = Shell().run(Shell::onLedger({"doctor", "--url", Validator::url, "--output", "json"}));
        VERIFY_EXIT(ending, 0);
        const QJsonObject report = ending.array().at(0).toObject();
        QVERIFY2(report["history_from"].isDouble() && report["shows_markers"].toBool(), qPrintable(ending.out));
        QCOMPARE(report["statuses_per_call"].toInt(), 256);
    }

    void theSandboxsRepliesHaveTheNodesShape() {
        const auto listing = calls::history(m_payer.address(), {}, {});
        const std::vector<HistoryEntry> history = listing.read(m_validator->ask(listing.body).at("result"));
        QVERIFY2(!history.empty(), "it needs the payments of the earlier tests");
        // A reply's shape depends on the transaction's version, so the sandbox gets one of the same.
        const auto reading = calls::transaction(history.front().signature, true);
        const ChainTransaction paid = reading.read(m_validator->ask(reading.body).at("result")).value();
        const MessageDraft draft{.version = parseTransaction(paid.bytes).value().message.version,
                                 .payer = m_payer.address(),
                                 .blockhash = m_sandbox.lifetime().blockhash,
                                 .instructions = {instructions::memo("note")},
                                 .budget = Budget{maxComputeUnits, maxLoadedBytes}};
        const Transaction transaction = sign(compile(draft).value(), m_payer);
        const Slot slot = m_sandbox.execute(transaction).value().slot;

        const std::vector<std::string> ours = readsAbout(transaction.signatures.front(), slot);
        const std::vector<std::string> real = readsAbout(history.front().signature, history.front().slot);
        QStringList found;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            const Json fromSandbox = askSandbox(ours[i]);
            Json fromNode = m_validator->ask(real[i]);
            for (const Json& reply : {fromSandbox, fromNode})
                QVERIFY2(reply.contains("result") && !reply["result"].is_null(), (real[i] + reply.dump()).c_str());
            // A real block also holds votes, which are transactions of another version.
            if (fromNode["result"].contains("transactions")) {
                auto& listed = fromNode["result"]["transactions"].get_ref<Json::array_t&>();
                std::erase_if(listed, [&](const Json& each) { return each["transaction"][0] != toBase64(paid.bytes); });
                QCOMPARE(listed.size(), 1U);
            }
            found += differences(fromSandbox, fromNode, toText(Json::parse(real[i])["method"].get<std::string>()));
        }
        QCOMPARE(found.join(u' '), "");
    }

    void theSandboxGivesTheNodesValuesAndErrors_data() {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<std::string>("place");
        const Slot far(std::uint64_t{1} << 40U);
        const std::string code = "/error/code";
        QTest::newRow("no account") << calls::accounts(std::array{addressOf(77)}, {}).body
                                    << std::string("/result/value");
        QTest::newRow("no status") << calls::statuses(std::array{Signature()}, true).body
                                   << std::string("/result/value");
        QTest::newRow("no transaction") << calls::transaction({}, true).body << std::string("/result");
        QTest::newRow("a node behind") << calls::latestBlockhash(far).body << code;
        QTest::newRow("a block to come") << calls::finalizedBlock(far).body << code;
        QTest::newRow("101 accounts") << calls::accounts(std::vector<Address>(101), {}).body << code;
        QTest::newRow("257 statuses") << calls::statuses(std::vector<Signature>(257), false).body << code;
        QTest::newRow("an unknown cursor") << calls::history(m_payer.address(), Signature(), {}).body << code;
        QTest::newRow("an unknown method") << std::string(R"({"jsonrpc":"2.0","id":1,"method":"nothing"})") << code;
    }

    void theSandboxGivesTheNodesValuesAndErrors() {
        QFETCH(std::string, body);
        QFETCH(std::string, place);
        const Json::json_pointer pointer(place);
        const Json real = m_validator->ask(body);
        QVERIFY2(real.contains(pointer), real.dump().c_str());
        QCOMPARE(askSandbox(body).at(pointer).dump(), real.at(pointer).dump());
    }
};

LANDFALL_TEST(TestLocalnet)
#include "TestLocalnet.moc"
