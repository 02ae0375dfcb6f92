#include "engine/sandbox/Fixtures.h"
#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

class TestTokens : public QObject {
    Q_OBJECT

    static Plan planIn(Office& office, const Token& token, const QString& csv, bool baseUnits = false) {
        return office.plan(csv, {}, {.mint = toText(token.mint), .baseUnits = baseUnits});
    }

private Q_SLOTS:
    void createsMissingAccountsAtThePlannedRent_data() {
        QTest::addColumn<Address>("program");
        QTest::addColumn<MessageVersion>("version");
        QTest::newRow("Token, legacy") << programs::token << MessageVersion::Legacy;
        QTest::newRow("Token-2022, v1") << programs::token2022 << MessageVersion::V1;
    }

    void createsMissingAccountsAtThePlannedRent() {
        QFETCH(Address, program);
        QFETCH(MessageVersion, version);
        Office office({.version = version});
        const Token token = office.mint(program);
        for (int number = 1; number <= 30; ++number)
            office.sandbox.createTokenAccount(Office::person(number), token);
        const Plan plan = planIn(office, token, Office::rows(1, 50, "0.0015"));
        QCOMPARE(plan.newAccounts, 20);
        office.pay(plan);
        for (int number = 1; number <= 50; ++number)
            QCOMPARE(office.sandbox.tokenBalance(Office::person(number), token), Amount(1500));
        QCOMPARE(std::ssize(office.transactions()), plan.transactions);
        QCOMPARE(plan.rent + office.ledger().runs.totals().fees + office.sandbox.balance(office.payer.address()),
                 Total(Lamports(10'000 * oneSol.value)));
    }

    void oneFileMixesAssets() {
        Office office;
        const Token token = office.mint(programs::token);
        office.pay("recipient,amount,mint\n" + Office::rows(1, 1, "1,SOL") +
                   Office::rows(1, 1, "1," + toText(token.mint)));
        QVERIFY(office.eachHolds(1, 1));
        QCOMPARE(office.sandbox.tokenBalance(Office::person(1), token), Amount(1'000'000));
    }

    void amountsCoverTheWholeRange() {
        Office office;
        const Token token = office.mint(programs::token);
        const Amount most(std::numeric_limits<std::uint64_t>::max());
        office.sandbox.createTokenAccount(office.payer.address(), token, most);
        office.pay(planIn(office, token, Office::rows(1, 1, "18446744073709.551615")));
        QCOMPARE(office.sandbox.tokenBalance(Office::person(1), token), most);
        QCOMPARE(office.ledger().runs.totals().amount({token}, IntentState::Paid), Total(most));
    }

    void thePlanAndTheLedgerShowWhatATransferFeeLeaves() {
        Office office;
        const Token token = office.mint(programs::token2022, {practice::transferFee(100, Amount(5000))});
        const Plan plan = planIn(office, token, Office::rows(1, 1, "0.1") + Office::rows(2, 2, "0.9"));
        QCOMPARE(plan.assets.front().received, Total(Amount(99'000 + 895'000)));
        office.pay(plan);
        for (const int number : {1, 2})
            QCOMPARE(office.intent(number).payment.received,
                     office.sandbox.tokenBalance(Office::person(number), token));
    }

    void aRequiredMemoIsSuppliedEvenIfItIsTurnedOnLate() {
        Office office;
        const Token token = office.mint(programs::token2022);
        office.sandbox.createTokenAccount(Office::person(1), token, {}, false, {practice::requiredMemo()});
        office.sandbox.createTokenAccount(Office::person(2), token);
        const Plan plan = planIn(office, token, Office::rows(1, 2, "0.1"));
        office.sandbox.createTokenAccount(Office::person(2), token, {}, false, {practice::requiredMemo()});
        office.pay(plan);
        QCOMPARE(office.count(IntentState::Paid), 2);
        QCOMPARE(office.sandbox.tokenBalance(Office::person(2), token), Amount(100'000));
    }

    void aFrozenAccountIsNamedBeforeSendingOrFailsAlone() {
        Office office;
        const Token token = office.mint(programs::token);
        const Plan before = planIn(office, token, Office::rows(1, 3, "0.1"));
        office.sandbox.createTokenAccount(Office::person(2), token, {}, true);
        VERIFY_CONTAINS(problemsOf(planIn(office, token, Office::rows(1, 3, "0.1"))),
                        "payouts.csv:2: the token account");
        office.pay(before);
        QCOMPARE(office.count(IntentState::Paid), 2);
        VERIFY_CONTAINS(office.intent(2).error, "frozen");
    }

    void aFrozenPayerPausesTheRunAndFailsNobody() {
        Office office;
        const Token token = office.mint(programs::token);
        const Plan plan = planIn(office, token, Office::rows(1, 3, "0.1"));
        office.sandbox.createTokenAccount(office.payer.address(), token, Amount(1'000'000), true);
        VERIFY_CONTAINS(toText(asLines(office.pay(plan).obstacles)), "payer's own token account");
        QCOMPARE(office.count(IntentState::Pending), 3);
    }

    void permissionedBurnIsNoObstacleButALaterExtensionIs() {
        for (const int type : {28, 29}) {
            Office office;
            const Token token = office.mint(programs::token2022, {{static_cast<Extension>(type), Bytes(32)}});
            QCOMPARE(planIn(office, token, Office::rows(1, 1, "0.1")).problems.empty(), type == 28);
        }
    }

    void anExtensionThatCannotBePaidIsRefusedByName_data() {
        QTest::addColumn<Extensions>("extensions");
        QTest::newRow("non-transferable") << Extensions{practice::nonTransferable()};
        QTest::newRow("transfer hook") << Extensions{practice::transferHook(addressOf(9))};
        QTest::newRow("paused") << Extensions{practice::paused()};
        QTest::newRow("start frozen") << Extensions{practice::frozenByDefault()};
        QTest::newRow("interest-bearing") << Extensions{{Extension::InterestBearing, Bytes(52)}};
    }

    void anExtensionThatCannotBePaidIsRefusedByName() {
        QFETCH(Extensions, extensions);
        Office office;
        const Token token = office.mint(programs::token2022, extensions);
        VERIFY_CONTAINS(problemsOf(planIn(office, token, Office::rows(1, 1, "0.1"))),
                        QLatin1String(QTest::currentDataTag()));
    }
};

LANDFALL_TEST(TestTokens)
#include "TestTokens.moc"
