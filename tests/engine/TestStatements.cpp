#include "engine/domain/codes/StatementCodes.h"
#include "engine/sandbox/PracticeProvider.h"
#include "engine/service/Statements.h"
#include "engine/text/Pack.h"
#include "engine/text/StatementText.h"
#include "tests/engine/Office.h"
#include "tests/engine/Provider.h"

#include <QBuffer>

using namespace landfall;
using namespace landfall::test;

class TestStatements : public QObject {
    Q_OBJECT

    static Statement statementOf(Office& office, const DateRange& period = {}, const QString& asset = "SOL") {
        return office.clock.run(readStatement(*office.engine, {office.payer.address(), asset, period}));
    }

    static void transact(Office& office, const Keypair& signer, std::vector<Instruction> instructions) {
        const MessageDraft draft{MessageVersion::Legacy, signer.address(), office.sandbox.lifetime().blockhash,
                                 std::move(instructions)};
        QVERIFY(office.sandbox.execute(sign(compile(draft).value(), signer)).value().error.empty());
        office.sandbox.advance(100);
    }

    static void deposit(Office& office, Lamports lamports) {
        const Keypair funder(addressOf(9).bytes);
        office.sandbox.setBalance(funder.address(), Lamports(1000 * oneSol.value));
        transact(office, funder, {instructions::transfer(funder.address(), office.payer.address(), lamports)});
    }

    /// The first moment of the next period.
    static Timestamp turnThePage(Office& office) {
        office.clock.run(office.clock.sleep(1h));
        return office.clock.calendarTime();
    }

    /// As an auditor would, who has neither the ledger nor a key.
    static QString findingsOn(Office& office, const Statement& statement) {
        Random random(3);
        Engine auditor({office.clock, office.sandbox, random}, {}, office.settings);
        QStringList found;
        const Statement checked = office.clock.run(checkPack(auditor, readPack(packOf(statement))));
        for (const Reason& difference : checked.differences)
            found << toText(difference.code);
        return found.join(u' ');
    }

private Q_SLOTS:
    void everyLamportHasItsLine() {
        Office office;
        const Lamports opening = office.sandbox.balance(office.payer.address());
        const Token token = office.mint(programs::token);
        office.pay(Office::rows(1, 3));
        const Plan tokens = office.plan(Office::rows(1, 2, "0.25"), {.run = "tokens"}, {.mint = toText(token.mint)});
        office.pay(tokens);
        deposit(office, Lamports(7));
        transact(office, office.payer,
                 {instructions::transfer(office.payer.address(), Office::person(1), Lamports(11))});

        const Statement sol = statementOf(office);
        QVERIFY2(sol.agrees(), qPrintable(verdictOf(sol)));
        QCOMPARE(sol.opening, Total(opening));
        QCOMPARE(sol.sum(MovementKind::Deposit), Total(7));
        QCOMPARE(sol.sum(MovementKind::Payment), Total(3'000'000'000));
        QCOMPARE(sol.sum(MovementKind::Fee), office.ledger().runs.totals().fees + signatureFee);
        QVERIFY(tokens.rent > Total());
        QCOMPARE(sol.sum(MovementKind::Rent), tokens.rent);
        QCOMPARE(sol.sum(MovementKind::Withdrawal), Total(11));
        QCOMPARE(sol.closing, Total(office.sandbox.balance(office.payer.address())));

        const Statement coins = statementOf(office, {}, toText(token.mint));
        QVERIFY2(coins.agrees(), qPrintable(verdictOf(coins)));
        QCOMPARE(coins.opening, Total(1'000'000));
        QCOMPARE(coins.movements.size(), 2U);
        QCOMPARE(coins.closing, Total(500'000));
        QCOMPARE(findingsOn(office, sol), "");
        QCOMPARE(findingsOn(office, coins), "");

        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        writeStatementCsv(coins, csv);
        VERIFY_CONTAINS(QString::fromUtf8(csv.data()), ",payment,-0.25,0.75,");
        VERIFY_CONTAINS(QString::fromUtf8(csv.data()), ",closing,,0.5,");
    }

    void aDelegatePaysTheFeesAndTheOwnerTheTokens() {
        Office office;
        const Token token = office.mint(programs::token);
        const auto delegate = std::make_shared<Keypair>(addressOf(8).bytes);
        const Address owner = office.payer.address();
        office.sandbox.setBalance(delegate->address(), oneSol);
        transact(office, office.payer,
                 {instructions::approveChecked(token, associatedTokenAddress(owner, token).address, delegate->address(),
                                               owner, Amount(900'000))});
        office.engine->addSigner(delegate);
        office.pay(
            office.plan(Office::rows(1, 2, "0.25"), {.delegate = delegate->address()}, {.mint = toText(token.mint)}));

        const Statement coins = statementOf(office, {}, toText(token.mint));
        QVERIFY2(coins.agrees(), qPrintable(verdictOf(coins)));
        QCOMPARE(coins.sum(MovementKind::Payment), Total(500'000));
        QCOMPARE(statementOf(office).sum(MovementKind::Fee), Total(signatureFee));
        const Statement fees = office.clock.run(readStatement(*office.engine, {delegate->address()}));
        QVERIFY2(fees.agrees(), qPrintable(verdictOf(fees)));
        QCOMPARE(fees.sum(MovementKind::Fee), office.ledger().runs.totals().fees);
        QCOMPARE(fees.closing + fees.sum(MovementKind::Fee) + fees.sum(MovementKind::Rent), Total(oneSol));
    }

    void aProvidersOrdersArePayments() {
        Office office;
        PracticeProvider custodian(office.clock, office.sandbox, 1);
        office.sandbox.welcome(custodian.address());
        const Address wallet = office.clock.run(
            office.engine->connectProvider(custodian, {PracticeProvider::url, "token", PracticeProvider::walletId}));
        QBuffer list;
        list.setData(Office::rows(1, 2).toUtf8());
        list.open(QIODevice::ReadOnly);
        office.pay(office.clock.run(office.engine->plan(parsePayoutFile(list, "orders.csv", {}), {.payer = wallet})));
        QCOMPARE(office.count(IntentState::Paid), 2);

        const Statement statement = office.clock.run(readStatement(*office.engine, {wallet}));
        QVERIFY2(statement.agrees(), qPrintable(verdictOf(statement)));
        QCOMPARE(statement.sum(MovementKind::Payment), Total(2'000'000'000));
        QCOMPARE(statement.sum(MovementKind::Withdrawal), Total());
        QCOMPARE(findingsOn(office, statement), "");
        office.engine.reset(); // The provider must outlive it.
    }

    void eachPeriodOpensWhereTheLastClosed() {
        Office office;
        office.pay(Office::rows(1, 1));
        const Timestamp february = turnThePage(office);
        office.pay(Office::rows(2, 3), {.run = "february"});
        const Timestamp quiet = turnThePage(office);
        const Timestamp april = turnThePage(office);
        office.pay(Office::rows(4, 7), {.run = "april"});

        Total balance = statementOf(office).opening;
        for (const auto& [period, paid] : std::vector<std::pair<DateRange, std::uint64_t>>{
                 {{{}, february}, 1}, {{february, quiet}, 2}, {{quiet, april}, 0}, {{april, {}}, 4}}) {
            const Statement statement = statementOf(office, period);
            QVERIFY2(statement.agrees(), qPrintable(verdictOf(statement)));
            QCOMPARE(statement.opening, balance);
            QCOMPARE(statement.sum(MovementKind::Payment), Total(Amount(paid * oneSol.value)));
            QCOMPARE(findingsOn(office, statement), "");
            balance = statement.closing;
        }
        QCOMPARE(balance, Total(office.sandbox.balance(office.payer.address())));
    }

    void aBlocksTimeDecidesThePeriod() {
        Office office;
        const Timestamp start = turnThePage(office);
        office.pay(Office::rows(1, 1));
        Provider provider(office.sandbox);
        provider.rewrite("getSignaturesForAddress", [&](const Json&, Json& result) {
            for (Json& entry : result)
                entry["blockTime"] = (start - 1min).time_since_epoch() / 1s;
        });
        const Statement statement = statementOf(office, {start, {}});
        QVERIFY2(statement.agrees(), qPrintable(verdictOf(statement)));
        QVERIFY(statement.movements.empty());
        QCOMPARE(statementOf(office, {{}, start}).sum(MovementKind::Payment), Total(oneSol));
    }

    void whatTheHistoryLacksIsNamed() {
        Office office;
        for (int number = 1; number <= 3; ++number)
            office.pay(Office::rows(number, number), {.run = toText(number)});
        const TransactionRecord lost = office.transactions().at(1);
        Provider provider(office.sandbox);
        provider.rewrite("getSignaturesForAddress", [&](const Json&, Json& result) {
            std::erase_if(result.get_ref<Json::array_t&>(),
                          [&](const Json& entry) { return entry.at("signature") == lost.signature.base58(); });
        });
        const Statement statement = statementOf(office);
        QCOMPARE(statement.sum(MovementKind::UnexplainedOut), Total(oneSol) + lost.fee);
        QCOMPARE(statement.differences.size(), 2U);
        QVERIFY(codes::balanceFellUnseen.matches(statement.differences.front()));
        QVERIFY(statement.differences.back() == codes::paymentNotInHistory(lost.signature));
    }

    void aBalanceThatMovedWithNoTransactionIsNamed() {
        Office office;
        office.pay(Office::rows(1, 1));
        office.sandbox.setBalance(office.payer.address(),
                                  Lamports(office.sandbox.balance(office.payer.address()).value + 1));
        VERIFY_CONTAINS(verdictOf(statementOf(office)), "rose by 0.000000001 SOL after the last transaction");
    }

    void aShortHistoryIsPointedOut() {
        Office office;
        office.pay(Office::rows(1, 1));
        QVERIFY(statementOf(office).caution.isEmpty());
        Provider provider(office.sandbox);
        provider.rewrite("getFirstAvailableBlock", [](const Json&, Json& result) { result = 500; });
        VERIFY_CONTAINS(verdictOf(statementOf(office)), "lacks the oldest blocks");
    }

    void aPackOutlivesLaterPaymentsButNoEdit() {
        Office office;
        office.pay(Office::rows(1, 2));
        deposit(office, oneSol);
        const Statement honest = statementOf(office);
        turnThePage(office);
        office.pay(Office::rows(3, 3), {.run = "later"});
        QCOMPARE(findingsOn(office, honest), "");

        const auto findingsAfter = [&](const std::function<void(Statement&)>& edit) {
            Statement edited = honest;
            edit(edited);
            return findingsOn(office, edited);
        };
        QCOMPARE(findingsAfter([](Statement& pack) { pack.opening += Total(1); }), "pack_opening_differs");
        QCOMPARE(findingsAfter([](Statement& pack) { pack.closing += Total(1); }), "pack_closing_differs");
        QCOMPARE(findingsAfter([](Statement& pack) { pack.movements.pop_back(); }), "pack_lacks_transaction");
        QCOMPARE(findingsAfter([](Statement& pack) { pack.movements.back().amount = Total(1); }),
                 "pack_transaction_differs");
        QCOMPARE(findingsAfter([](Statement& pack) { pack.movements.front().recipient = Office::person(9); }),
                 "recipient_got_other_amount");
        QCOMPARE(findingsAfter([](Statement& pack) { pack.asset.symbol = "USDC"; }), "pack_token_differs");

        std::string text = packOf(honest);
        const std::string total = "\"payment\":\"2";
        text.replace(text.find(total), total.size(), "\"payment\":\"1");
        QVERIFY_THROWS_EXCEPTION(Refusal, readPack(text));
        QVERIFY_THROWS_EXCEPTION(Refusal, readPack("[]"));
    }
};

LANDFALL_TEST(TestStatements)
#include "TestStatements.moc"
