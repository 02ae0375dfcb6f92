#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

/// Intents that are any instructions.
class TestCalls : public QObject {
    Q_OBJECT

    static InstructionRow callOf(const QString& reference, const Instruction& instruction) {
        CallInstruction spelled{instruction.program, {}, instruction.data};
        for (const AccountMeta& account : instruction.accounts)
            spelled.accounts.push_back({account.address, account.signer, account.writable});
        return {1, reference, {{spelled}}};
    }

    static InstructionRow throughTable(const Office& office, const QString& reference, std::uint8_t index) {
        InstructionRow row = callOf(reference, office.Stage::pay(Office::person(1)));
        row.call.instructions[0].accounts[1].source = TableEntry{0, index};
        row.call.tables = {addressOf(77)};
        return row;
    }

    static void failSimulations(Office& office) {
        office.sandbox.hooks().onCall = [](const SandboxCall& call, HttpReply& reply) {
            if (call.method == "simulateTransaction")
                reply.body = R"({"jsonrpc":"2.0","id":1,"result":{"context":{"slot":40},"value":{)"
                             R"("err":{"InstructionError":[0,{"Custom":16}]},"logs":["Program log: not today"]}}})";
        };
    }

private Q_SLOTS:
    void theReferenceIsTheIdentity() {
        Office office;
        const Instruction transfer = office.Stage::pay(Office::person(1));
        office.pay(office.planCalls({callOf("a", transfer)}));
        office.pay(office.planCalls({callOf("a", transfer), callOf("b", transfer)}));
        QVERIFY(office.eachHolds(1, 1, Lamports(2 * oneSol.value)));
        QCOMPARE(office.transactions().size(), 2U);
        VERIFY_CONTAINS(problemsOf(office.planCalls({callOf("a", office.Stage::pay(Office::person(2)))})),
                        "has other instructions");
    }

    void aLookupTableMakesItV0() {
        Office office;
        office.sandbox.createLookupTable({addressOf(77), {Office::person(1), Office::person(2)}});
        office.pay(office.planCalls({throughTable(office, "a", 1)}));
        QVERIFY(office.eachHolds(2, 2));
        const auto sent = parseTransaction(office.ledger().transactions.bytesOf(TransactionId(1)).bytes());
        QCOMPARE(sent->message.version, MessageVersion::V0);
    }

    void aConstructionErrorCostsNothing() {
        Office office;
        office.sandbox.createLookupTable({addressOf(77), {Office::person(1)}});
        office.pay(office.planCalls(
            {throughTable(office, "unresolved", 1), callOf("oversized", instructions::memo(std::string(5000, 'x')))}));
        QCOMPARE(office.count(IntentState::Failed), 2);
        VERIFY_CONTAINS(office.intent(1).error, "cannot be built");
        VERIFY_CONTAINS(office.intent(2).error, "cannot be built");
        QVERIFY(office.posts.empty());
    }

    void aCallKeepsItsOwnIndexesAndItsErrorIsNamed() {
        Office office({.version = MessageVersion::Legacy});
        office.pay(
            office.planCalls({callOf("big", office.Stage::pay(Office::person(1), Lamports(20'000 * oneSol.value)))}));
        VERIFY_CONTAINS(office.intent(1).error, "ResultWithNegativeLamports");
        VERIFY_CONTAINS(office.intent(1).error, R"([0,{"Custom":1}])");
    }

    void aPrecompilesSignaturesCountAsFees() {
        Office office({.maxFee = Lamports(20'000)});
        const Instruction check{programs::ed25519, {}, {4, 0}};
        QCOMPARE(feeOf(compile(office.draft({check})).value()), Lamports(25'000));
        VERIFY_CONTAINS(problemsOf(office.planCalls({callOf("check", check)})), "at least 25000 lamports");
    }

    void aFailedCallKeepsTheEndOfItsLog() {
        Office office;
        failSimulations(office);
        office.pay(office.planCalls({callOf("a", instructions::memo("a"))}));
        VERIFY_CONTAINS(office.intent(1).error, "Program log: not today");
    }

    void epochRewardsFailNoCall() {
        Office office({.patience = 5s});
        failSimulations(office);
        const SendResult result = office.pay(office.planCalls({callOf("stake", {programs::stake, {}, {1}})}));
        VERIFY_CONTAINS(toText(asLines(result.obstacles)), "rewards");
        QCOMPARE(office.intent(1).state, IntentState::Pending);
    }

    void aCallThatWouldLeaveThePayerBelowRentFailsAlone() {
        Office office;
        const Lamports nearlyAll(10'000 * oneSol.value - 100'000);
        office.pay(office.planCalls({callOf("a", office.Stage::pay(Office::person(1), nearlyAll)),
                                     callOf("b", office.Stage::pay(Office::person(2)))}));
        VERIFY_CONTAINS(office.intent(1).error, "less than the rent minimum");
        QVERIFY(office.eachHolds(2, 2));
    }

    void aCallWaitsForTheOneThatItFollows() {
        Office office;
        // Only an account that exists can take a single lamport.
        std::vector<InstructionRow> calls{callOf("open", office.Stage::pay(Office::person(1))),
                                          callOf("add", office.Stage::pay(Office::person(1), Lamports(1))),
                                          callOf("bad", office.Stage::pay(Office::person(2), Lamports(1))),
                                          callOf("last", office.Stage::pay(Office::person(3)))};
        for (std::size_t i = 1; i < calls.size(); ++i)
            calls[i].after = calls[i - 1].reference;
        office.pay(office.planCalls(calls));
        QVERIFY(office.eachHolds(1, 1, oneSol + 1) && office.eachHolds(3, 3, {}));
        VERIFY_CONTAINS(office.intent(4).error, "after the call \"bad\"");

        calls[2] = callOf("mended", office.Stage::pay(Office::person(2)));
        calls[3].after = "mended";
        office.store(office.planCalls(calls));
        office.retry(IntentId(4));
        office.resume();
        QVERIFY(office.eachHolds(2, 3));
        QCOMPARE(office.intent(4).transaction, office.transactions().back().id);
    }

    void anExecutionErrorKeepsItsFeeAndWaitsForARetry() {
        Office office;
        const Plan plan = office.planCalls({callOf("swap", office.Stage::pay(Office::person(1), Lamports(1)))});
        office.sandbox.setBalance(Office::person(1), oneSol);
        office.sandbox.hooks().beforeExecution = [&](const Transaction&) {
            office.sandbox.setBalance(Office::person(1), {});
        };
        office.pay(plan);
        office.sandbox.hooks().beforeExecution = {};
        office.sandbox.setBalance(Office::person(1), oneSol);
        office.resume();
        QCOMPARE(office.intent(1).state, IntentState::Failed);
        QCOMPARE(office.ledger().runs.totals().failedFees, Total(office.transactions().front().fee));
        office.retry(office.intent(1).run);
        office.resume();
        QVERIFY(office.eachHolds(1, 1, oneSol + 1));
    }
};

LANDFALL_TEST(TestCalls)
#include "TestCalls.moc"
