#include "engine/sandbox/Fixtures.h"
#include "engine/solana/Derivation.h"
#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// What a plan says before the money goes.
class TestChecks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBadLineIsNamedAtOnce() {
        Office office;
        const Token token = office.mint(programs::token);
        const auto row = [](const Address& address) { return toText(address) + ",1\n"; };
        const Plan plan =
            office.plan(Office::rows(1, 1) + row(programs::token) + row(token.mint) +
                        row(office.sandbox.createTokenAccount(Office::person(2), token)) +
                        row(associatedTokenAddress(Office::person(3), token).address) +
                        Office::rows(4, 4, "0.0000001") + Office::rows(5, 5, "0.0000000001") + "nobody,1\n");
        const QStringList expected{
            "is a program", "a token's mint", "is a token account", "--allow-off-curve", "too little to open",
            "decimal",      "address"};
        QCOMPARE(std::ssize(plan.problems), expected.size());
        for (qsizetype i = 0; i < expected.size(); ++i) {
            QCOMPARE(plan.problems[i].line, i + 2);
            VERIFY_CONTAINS(plan.problems[i].message, expected[i]);
        }
    }

    void theBalanceMustCoverAmountsFeesAndThePayersOwnRent() {
        Office office;
        const Lamports fees(static_cast<std::uint64_t>(office.plan(Office::rows(1, 2)).fees.value));
        const std::uint64_t needed = 2 * oneSol.value + fees.value + practice::rentMinimum(0).value;
        office.sandbox.setBalance(office.payer.address(), Lamports(needed - 1));
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 2))), "send at least 0.000000001 SOL");
        office.sandbox.setBalance(office.payer.address(), Lamports(needed));
        office.pay(Office::rows(1, 2));
        QVERIFY(office.eachHolds(1, 2));
    }

    void limitsHoldToTheLastUnit() {
        Office office;
        const QString csv = Office::rows(1, 2) + Office::rows(3, 3, "5");
        QCOMPARE(problemsOf(office.plan(csv, {.maxPayment = "5", .maxTotal = "7"})), "");
        VERIFY_CONTAINS(problemsOf(office.plan(csv, {.maxPayment = "4.999999999"})), "payouts.csv:3: 5 SOL is over");
        VERIFY_CONTAINS(problemsOf(office.plan(csv, {.maxTotal = "6.999999999"})), "--max-total");
    }

    void repeatsAndUnusualAmountsArePointedOut() {
        Office office;
        office.pay(Office::rows(1, 2));
        const Plan plan = office.plan(
            Office::rows(1, 1, "1.1") + Office::rows(2, 2, "100") + Office::rows(3, 3).repeated(2), {.run = "june"});
        QCOMPARE(plan.warnings.size(), 2U);
        VERIFY_CONTAINS(warningsOf(plan), "payouts.csv:2: 100 SOL is far from the 1 SOL");
        VERIFY_CONTAINS(warningsOf(plan), "payouts.csv:4: repeats line 3");
    }

    void aLookAlikeOfAPaidAddressIsPointedOut() {
        Office office;
        office.pay(Office::rows(1, 1));
        QString alike = toText(Office::person(1));
        alike[20] = alike[20] == u'a' ? u'b' : u'a';
        VERIFY_CONTAINS(warningsOf(office.plan(alike + ",1\n", {.run = "june", .allowOffCurve = true})),
                        "begins and ends like " + toText(Office::person(1)));
    }

    void anEndpointOfAnotherClusterIsRefused() {
        Office office;
        office.pay(Office::rows(1, 1));
        Office elsewhere({}, {.seed = 2});
        office.engine.reset();
        elsewhere.restart(office.folder.filePath("ledger"));
        VERIFY_CONTAINS(messageOf([&] { elsewhere.plan(Office::rows(1, 2)); }), "use another ledger");
    }
};

LANDFALL_TEST(TestChecks)
#include "TestChecks.moc"
