#include "engine/solana/Wire.h"
#include "tests/engine/Office.h"

namespace landfall::test {
namespace {

/// The office's own key is the hot one.
struct Treasury : Office {
    explicit Treasury(const Address& program = programs::token) : token(mint(program)) {
        sandbox.setBalance(owner.address(), oneSol);
        sandbox.createTokenAccount(owner.address(), token, Amount(1'000'000'000));
    }

    void run(const Instruction& instruction) {
        const MessageDraft whole{MessageVersion::Legacy, owner.address(), sandbox.lifetime().blockhash, {instruction}};
        require(sandbox.execute(sign(compile(whole).value(), owner)).value().error.empty(), "the owner can approve");
        sandbox.advance(40);
    }

    void allow(const Address& delegate, std::uint64_t whole) {
        const Address source = associatedTokenAddress(owner.address(), token).address;
        run(instructions::approveChecked(token, source, delegate, owner.address(), Amount(whole * 1'000'000)));
    }

    Plan planAs(const Address& delegate, const QString& csv) {
        return plan(csv, {.payer = owner.address(), .delegate = delegate}, {.mint = toText(token.mint)});
    }

    Address newHotKey() {
        const auto key = std::make_shared<Keypair>(addressOf(61).bytes);
        sandbox.setBalance(key->address(), oneSol);
        engine->addSigner(key);
        return key->address();
    }

    bool eachHoldsOne(int first, int last) {
        bool all = true;
        for (int number = first; number <= last; ++number)
            all = all && sandbox.tokenBalance(person(number), token) == Amount(1'000'000);
        return all;
    }

    const Keypair owner{addressOf(60).bytes};
    const Token token;
};

} // namespace

class TestDelegates : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePrintedApprovalIsExactlyWhatTheRunNeeds() {
        for (const Address& program : {programs::token, programs::token2022}) {
            Treasury office(program);
            const Address hot = office.payer.address();
            const Plan refused = office.planAs(hot, Office::rows(1, 40));
            QCOMPARE(refused.problems.size(), 1U);
            const std::string printed = refused.problems[0].message.arguments.at(3).quoted.toStdString();
            Bytes unsignedBytes(1 + Signature().bytes.size());
            unsignedBytes[0] = 1;
            constexpr std::size_t sizeWithFiveKeys = 214;
            Bytes message(sizeWithFiveKeys);
            QVERIFY(decodeBase58(printed, message));
            append(unsignedBytes, message);
            office.run(decompile(parseTransaction(unsignedBytes).value().message).value().at(0));

            office.pay(office.planAs(hot, Office::rows(1, 40)));
            QVERIFY(office.eachHoldsOne(1, 40));
            QCOMPARE(office.sandbox.tokenBalance(office.owner.address(), office.token), Amount(960'000'000));
            QCOMPARE(office.sandbox.tokenBalance(hot, office.token), Amount(1'000'000));
            VERIFY_CONTAINS(problemsOf(office.planAs(hot, Office::rows(1, 41))), "and this needs 1 ");
        }
    }

    void aSmallerOrRevokedAllowancePausesAndFailsNoRow() {
        Treasury office;
        const Address hot = office.payer.address();
        office.allow(hot, 60);
        office.store(office.planAs(hot, Office::rows(1, 60)));
        office.allow(addressOf(77), 60);
        VERIFY_CONTAINS(toTexts(office.resume().obstacles).join(u' '), "the allowance is down to 0");
        office.allow(hot, 25);
        office.resume();
        QCOMPARE(office.count(IntentState::Failed), 0);
        QVERIFY(office.count(IntentState::Pending) >= 35);
        office.allow(hot, 60);
        office.resume();
        QVERIFY(office.eachHoldsOne(1, 60));
    }

    void solIsRefused() {
        Treasury office;
        const Plan plan =
            office.plan(Office::rows(1, 3), {.payer = office.owner.address(), .delegate = office.payer.address()});
        QCOMPARE(problemsOf(plan).count("only tokens"), 1);
    }

    void aNewHotKeyInAnotherLedgerFindsTheFilePaid() {
        Treasury office;
        office.allow(office.payer.address(), 3);
        office.pay(office.planAs(office.payer.address(), Office::rows(1, 3)));
        office.restart("another");
        const Address hot = office.newHotKey();
        office.allow(hot, 3);
        VERIFY_CONTAINS(problemsOf(office.planAs(hot, Office::rows(1, 3))), "another ledger");
    }

    void aNewHotKeyAfterARestorePaysNobodyAgain() {
        Treasury office;
        office.allow(office.payer.address(), 3);
        office.store(office.planAs(office.payer.address(), Office::rows(1, 3)));
        office.ledger().backUp(office.folder.filePath("backup"));
        office.resume();
        office.restart("backup");
        const Address hot = office.newHotKey();
        office.allow(hot, 3);
        office.pay(office.planAs(hot, Office::rows(1, 3)));
        QVERIFY(office.ledger().quarantines.holds(office.owner.address()));
        office.clock.run(office.engine->catchUp({"Ana", "restored"}));
        QCOMPARE(office.count(IntentState::Paid), 3);
        QVERIFY(office.eachHoldsOne(1, 3));
    }
};

LANDFALL_TEST(TestDelegates)

} // namespace landfall::test

#include "TestDelegates.moc"
