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
