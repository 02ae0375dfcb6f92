#include "engine/ledger/Listings.h"
#include "tests/engine/Office.h"

#include <nlohmann/json.hpp>

using namespace landfall;
using namespace landfall::test;

class TestFees : public QObject {
    Q_OBJECT

    static void demand(Office& office, Lamports priorityFee) {
        office.sandbox.hooks().fate = [priorityFee](const Transaction& transaction) {
            return budgetOf(transaction.message).priorityFee >= priorityFee ? Fate::Soon : Fate::Never;
        };
    }

    static int simulationsToPay(Office& office, const QString& csv) {
        int simulations = 0;
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply&) {
            simulations += call.method == "simulateTransaction" ? 1 : 0;
        };
        office.pay(csv);
        office.sandbox.hooks().onCall = {};
        return simulations;
    }

private Q_SLOTS:
    void feesClimbToWhatTheClusterWants_data() {
        QTest::addColumn<int>("wanted");
        QTest::addColumn<int>("maxFee");
        QTest::addColumn<MessageVersion>("version");
        QTest::newRow("a little") << 1000 << 100'000 << MessageVersion::V1;
        QTest::newRow("a fifth") << 20'000 << 100'000 << MessageVersion::V1;
        QTest::newRow("all, on legacy") << 95'000 << 100'000 << MessageVersion::Legacy;
        QTest::newRow("all of a high limit") << 49'995'000 << 50'000'000 << MessageVersion::V1;
    }

    void feesClimbToWhatTheClusterWants() {
        QFETCH(int, wanted);
        QFETCH(int, maxFee);
        QFETCH(MessageVersion, version);
        Office office({.maxFee = Lamports(maxFee), .version = version});
        demand(office, Lamports(wanted));
        const Plan plan = office.plan(Office::rows(1, 2));
        QCOMPARE(plan.greatestFees, Total(Lamports(maxFee)));
        office.pay(plan);
        QVERIFY(office.eachHolds(1, 2));
        const Lamports fee = office.transactions().back().fee;
        QCOMPARE(fee, office.sandbox.execution(office.transactions().back().signature)->fee);
        QVERIFY(fee <= Lamports(maxFee) && fee <= signatureFee + std::uint64_t{4} * wanted);
    }

    void whatItTookToLandCarriesOverAndDecays() {
        Office office;
        demand(office, Lamports(20'000));
        office.pay(Office::rows(1, 1));
        const std::size_t tries = office.transactions().size();
        office.restart();
        const Plan next = office.plan(Office::rows(2, 2), {.run = "next"});
        QVERIFY(next.fees > Total(Lamports(25'000)));
        office.pay(next);
        QCOMPARE(office.transactions().size(), tries + 1);

        demand(office, {});
        office.clock.advance(5min);
        office.pay(Office::rows(3, 3), {.run = "later"});
        QVERIFY(office.transactions().back().fee < Lamports(6000));
    }

    void aLossAtRandomRaisesNoOtherFee() {
        Office office({.version = MessageVersion::Legacy});
        office.sandbox.hooks().fate = [&](const Transaction& transaction) {
            return transaction.signatures.front() == office.transactions().front().signature ? Fate::Never : Fate::Soon;
        };
        office.pay(Office::rows(1, 19 * 4));
        QVERIFY(office.transactions().back().fee > office.transactions().front().fee);
        office.pay(Office::rows(100, 118), {.run = "next"});
        QCOMPARE(office.transactions().back().fee, office.transactions().front().fee);
    }

    void theLeastFeeIsOfferedAtOnce() {
        Office office({.minFee = Lamports(20'000)});
        demand(office, Lamports(20'000));
        const Plan plan = office.plan(Office::rows(1, 1));
        office.pay(plan);
        QCOMPARE(office.transactions().size(), 1U);
        QCOMPARE(office.transactions().front().fee, Lamports(25'000));
        QCOMPARE(plan.fees, Total(Lamports(25'000)));
    }

    void aClustersOwnFeeCountsAgainstTheLimit() {
        Office office({.maxFee = Lamports(8000), .minFee = Lamports(3000)});
        std::uint64_t baseFee = 7000;
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply& reply) {
            if (call.method != "simulateTransaction")
                return;
            Json body = parseJson(reply.body).value();
            body["result"]["value"]["fee"] = baseFee;
            reply.body = dumpJson(body);
        };
        office.pay(Office::rows(1, 1));
        QCOMPARE(office.transactions().front().fee, Lamports(8000));
        QCOMPARE(office.sandbox.execution(office.transactions().front().signature)->fee, signatureFee + 1000);
        baseFee = 9000;
        VERIFY_CONTAINS(toText(asLines(office.pay(Office::rows(2, 2), {.run = "next"}).obstacles)), "at least 9000");
        QCOMPARE(office.transactions().size(), 1U);
    }

    void aWalletIsEmptiedToZero() {
        Office office({.minFee = Lamports(1000)});
        const QString csv = Office::rows(1, 99, "100");
        VERIFY_CONTAINS(problemsOf(office.plan(csv + Office::rows(100, 100, "100"))), "pay exactly 9999.99999 SOL");
        office.pay(csv + Office::rows(100, 100, "99.99999"));
        QCOMPARE(office.count(IntentState::Paid), 100);
        QCOMPARE(office.sandbox.balance(office.payer.address()), Lamports());
    }

    void theRecordsExplainThePayersBalance() {
        Office office;
        const Token token = office.mint(programs::token2022, {practice::transferFee(100, Amount(5000))});
        const QString csv = Office::rows(1, 3, "0.01").repeated(8) + Office::rows(4, 4, "0.000001");
        const Plan plan = office.plan(csv, {}, {.mint = toText(token.mint)});
        VERIFY_CONTAINS(warningsOf(plan), "payouts.csv:25: the token's transfer fee takes all");
        office.pay(plan);
        const Totals totals = office.ledger().runs.totals();
        QCOMPARE(totals.rent, plan.rent);
        QCOMPARE(totals.fees + totals.rent + office.sandbox.balance(office.payer.address()),
                 Total(Lamports(10'000 * oneSol.value)));
        QCOMPARE(totals.parts.front().transferFees, Total(Amount(24 * 100 + 1)));
    }

    void aPaymentThatIsFoundLateHasItsBlocksTime() {
        Office office;
        office.store(office.plan(Office::rows(1, 1)));
        office.crashWhen([&] { return !office.posts.empty(); });
        const auto landedAt = std::chrono::floor<std::chrono::seconds>(office.clock.calendarTime());
        office.clock.advance(5min);
        office.sandbox.hooks().onCall = [&](const SandboxCall& call, HttpReply& reply) {
            if (call.method != "getTransaction")
                return;
            Json body = parseJson(reply.body).value();
            body["result"]["blockTime"] = landedAt.time_since_epoch().count();
            reply.body = dumpJson(body);
        };
        office.resume();
        std::optional<Timestamp> paidAt;
        listIntents(office.ledger(), {}, [&](const IntentListing& listing) { paidAt = listing.paidAt; });
        QCOMPARE(paidAt, std::optional<Timestamp>(landedAt));
    }

    void interleavedMintsPackAsWellAsSortedOnes() {
        Office office;
        std::vector<Token> tokens;
        for (std::uint8_t number = 30; number < 70; ++number) {
            tokens.push_back({addressOf(number), programs::token, 0});
            office.sandbox.createMint(tokens.back());
            office.sandbox.createTokenAccount(office.payer.address(), tokens.back(), Amount(100));
            office.sandbox.createTokenAccount(Office::person(1), tokens.back());
        }
        QString round;
        for (const Token& token : tokens)
            round += Office::rows(1, 1, "1," + toText(token.mint));
        office.pay("recipient,amount,mint\n" + round.repeated(20));
        QCOMPARE(office.count(IntentState::Paid), 800);
        QCOMPARE(office.transactions().size(), tokens.size());
    }

    void anAccentCostsNoSimulationOfItsOwn() {
        Office office;
        QCOMPARE(simulationsToPay(office, "recipient,amount,memo\n" + Office::rows(1, 20, "1,Nómina de José")), 1);
        QVERIFY(office.eachHolds(1, 20));
    }
};

LANDFALL_TEST(TestFees)
#include "TestFees.moc"
