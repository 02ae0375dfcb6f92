#include "engine/ledger/ParticularsStore.h"
#include "engine/sandbox/Fixtures.h"
#include "engine/solana/Derivation.h"
#include "engine/text/LeftOutRows.h"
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

    void anAddressThatWasNeverPaidIsNoModelForLookAlikes() {
        Office office;
        office.cancel(office.store(office.plan(Office::rows(1, 1))));
        QString alike = toText(Office::person(1));
        alike[20] = alike[20] == u'a' ? u'b' : u'a';
        const Plan plan = office.plan(alike + ",1\n", {.run = "june", .allowOffCurve = true});
        QCOMPARE(problemsOf(plan), "");
        QVERIFY(!warningsOf(plan).contains(toText(Office::person(1))));
    }

    void damagedAddressesArePointedOut() {
        Office office;
        office.pay(Office::rows(1, 1));
        const auto slipped = [](int person) {
            QString text = toText(Office::person(person));
            text.back() = text.back() == u'a' ? u'b' : u'a';
            return text + ",1\n";
        };
        const Plan plan =
            office.plan(slipped(1) + Office::rows(2, 2) + slipped(2), {.run = "june", .allowOffCurve = true});
        VERIFY_CONTAINS(warningsOf(plan), fill("nearly the same as %1, which has", Office::person(1)));
        VERIFY_CONTAINS(warningsOf(plan), fill("nearly the same as %1 on line 2", Office::person(2)));

        const QString lowered = QString("abcdefghijk").repeated(4).chopped(1);
        const auto planLowered = [&] { return office.plan(lowered + ",1\n", {.run = "june", .allowOffCurve = true}); };
        VERIFY_CONTAINS(problemsOf(planLowered()), "all in one case");
        office.sandbox.setBalance(Address::fromText(lowered).value(), oneSol);
        QCOMPARE(problemsOf(planLowered()), "");
    }

    void addressesWithoutAKeyAreListedAndCanBeNamed() {
        Office office;
        const Address vault = associatedTokenAddress(Office::person(1), practice::usdc()).address;
        const Address other = associatedTokenAddress(Office::person(2), practice::usdc()).address;
        const QString csv = fill("%1,1\n%2,1\n", vault, other);
        const Plan blanket = office.plan(csv, {.allowOffCurve = true});
        QCOMPARE(problemsOf(blanket), "");
        QCOMPARE(warningsOf(blanket).count("has no private key"), 2);
        const Plan named = office.plan(csv, {.allowOffCurve = true}, {.keylessRecipients = {vault}});
        QCOMPARE(named.problems.size(), 1U);
        QCOMPARE(named.problems.front().line, 2);
        VERIFY_CONTAINS(
            problemsOf(office.plan("1nc1nerator11111111111111111111111111111111,1\n", {.allowOffCurve = true})),
            "incinerator");
    }

    void solAfterOnlyOneTokenIsPointedOut() {
        Office office;
        office.pay(office.plan(Office::rows(1, 1), {}, {.mint = toText(office.mint(programs::token).mint)}));
        VERIFY_CONTAINS(warningsOf(office.plan(Office::rows(2, 2), {.run = "june"})), "has only ever paid");
        QCOMPARE(warningsOf(office.plan(Office::rows(2, 2), {.run = "june"}, {.mint = "SOL"})), "");
    }

    void badRowsAreLeftOutAndPaidOnceWhenCorrected() {
        Office office;
        const FileOptions skipping{.skipBadRows = true};
        const QString good = "wallet,amount\n" + Office::rows(1, 1);
        const QString csv = good + "nobody,1\n" + Office::rows(3, 3, "0.0000001") + Office::rows(4, 4, "1.0000000001");
        const Plan plan = office.plan(csv, {}, skipping);
        QCOMPARE(warningsOf(plan).count("left out: "), 3);
        QCOMPARE(leftOutRowsAsCsv(plan).count('\n'), 4);
        office.pay(plan);
        QCOMPARE(office.ledger().runs.totals().count(), 1);
        QCOMPARE(office.plan(csv, {}, skipping).toSend(), 0);
        // A paid row that has gone bad is a changed row, and not one to leave out.
        const QString changed = "wallet,amount\n" + Office::rows(1, 1, "1.0000000001") + Office::rows(2, 2);
        QVERIFY(!office.plan(changed, {}, skipping).problems.empty());
        office.pay(office.plan(good + Office::rows(2, 4), {}, skipping));
        QVERIFY(office.eachHolds(1, 4));
    }

    void amountsAreRoundedDownOnlyWhenAsked() {
        Office office;
        const QString csv = Office::rows(1, 1, "1.00000000099999999999999999") + Office::rows(2, 2, "0.0000000009");
        const Plan plan = office.plan(csv, {}, {.skipZeros = true, .roundDown = true});
        VERIFY_CONTAINS(warningsOf(plan), "2 amounts are rounded down");
        office.pay(plan);
        QVERIFY(office.eachHolds(1, 1));
        QCOMPARE(office.ledger().runs.totals().count(), 1);
    }

    void aFilesOtherColumnsStayWithItsPayments() {
        Office office;
        office.pay("wallet,amount,name,team\n" + Office::rows(1, 1, "1,Design Co,Brand") + Office::rows(2, 2, "1,,"));
        const Particulars kept = particularsOf(office.ledger().db, IntentId(1));
        QCOMPARE(kept.name, "Design Co");
        QCOMPARE(kept.text(), "name: Design Co; team: Brand");
        QCOMPARE(office.ledger().db.query("SELECT count(*) FROM particulars").value<int>(), 1);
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
