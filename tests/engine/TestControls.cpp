#include "engine/domain/ControlsJson.h"
#include "engine/domain/Order.h"
#include "engine/service/Signers.h"
#include "tests/engine/Office.h"

namespace landfall::test {

class TestControls : public QObject {
    Q_OBJECT

    static std::shared_ptr<Keypair> keyOf(int number) {
        return std::make_shared<Keypair>(addressOf(static_cast<std::uint8_t>(50 + number)).bytes);
    }
    static Limit limit(const char* text) { return Limit::parse(QString::fromLatin1(text)).value(); }
    static Policy ofSol() { return {.scope = {.mint = mintOfSol}}; }

    /// Ana, Ben and Cem approve, with the keys 0, 1 and 2.
    static void setUp(Office& office, const Policy& policy, int approvalsNeeded = 1) {
        office.clock.run(office.engine->createLedger());
        office.engine->changeControls(
            [&](Controls& controls) {
                controls = {{policy},
                            {},
                            {{"Ana", keyOf(0)->address()}, {"Ben", keyOf(1)->address()}, {"Cem", keyOf(2)->address()}},
                            approvalsNeeded};
            },
            {"admin"});
    }

    /// By way of the files that travel.
    static Approval signedBy(Office& office, int approver, std::int64_t request) {
        const ApprovalRequest exported =
            requestFromJson(jsonOf(office.ledger().approvals.requestOf(ApprovalId(request))));
        return approvalFromJson(jsonOf(office.clock.run(signApproval(exported, keyOf(approver)))));
    }

    static QString refusalOf(Office& office, const Approval& approval) {
        return messageOf([&] { office.engine->approve(approval); });
    }

private Q_SLOTS:
    void aLimitIsExactInAnyDecimals() {
        const Asset wide{Token{.decimals = 18}};
        QCOMPARE(limit("1.5").in(Asset()).value, 1'500'000'000U);
        QCOMPARE(limit("0.0000019").in(Asset{Token{.decimals = 6}}).value, 1U);
        QCOMPARE(formatAmount(limit("18000000000000").in(wide), 18), "18000000000000");
        for (const char* bad : {"", "1,5", "-1", "1.2.3", "0.0000000001", "1e3"})
            QVERIFY2(!Limit::parse(QString::fromLatin1(bad)), bad);
    }

    void capsHoldOnBothSidesAndThePeriodRolls() {
        Office office;
        Policy policy = ofSol();
        policy.maxPayment = limit("2");
        policy.maxTotal = limit("5");
        setUp(office, policy);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 1, "2.000000001"))),
                        "payouts.csv:1: 2.000000001 SOL is more");
        office.pay(Office::rows(1, 2, "2"), {.run = "a"});
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(3, 3, "1.000000001"), {.run = "b"})),
                        "5.000000001 SOL would be");
        office.store(office.plan(Office::rows(3, 3), {.run = "b"}));
        // What is only stored counts too, and goes on counting after the period.
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(4, 4, "0.5"), {.run = "c"})), "5.5 SOL would be");
        office.clock.advance(25h);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(4, 8), {.run = "c"})), "6 SOL would be");
        QCOMPARE(problemsOf(office.plan(Office::rows(4, 7), {.run = "c"})), "");
    }

    void whatIsInFlightCountsOnceAgainstTheCap() {
        Office office;
        Policy policy = ofSol();
        policy.maxTotal = limit("3");
        setUp(office, policy);
        office.store(office.plan(Office::rows(1, 2), {.run = "a"}));
        office.crashWhen([&] { return office.count(IntentState::InFlight) == 2; });
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(3, 4), {.run = "b"})), "4 SOL would be");
    }

    void aRetryFallsUnderTheCap() {
        Office office;
        Policy policy = ofSol();
        policy.maxTotal = limit("1");
        setUp(office, policy);
        const RunId first = office.store(office.plan(Office::rows(1, 1), {.run = "a"}));
        office.cancel(first);
        office.pay(Office::rows(2, 2), {.run = "b"});
        VERIFY_CONTAINS(messageOf([&] { office.retry(first); }), "2 SOL would be");
        QCOMPARE(office.intent(1).state, IntentState::Cancelled);
    }

    void aPolicyThatComesAfterThePlanHoldsBeforeSigning() {
        Office office;
        office.store(office.plan(Office::rows(1, 1, "9") + Office::rows(2, 2, "3") + Office::rows(3, 3)));
        Policy policy = ofSol();
        policy.maxPayment = limit("5");
        policy.approveAbove = limit("1");
        setUp(office, policy);
        office.resume();
        QCOMPARE(office.intent(1).state, IntentState::Failed);
        QCOMPARE(office.intent(2).state, IntentState::Held);
        QCOMPARE(office.intent(3).state, IntentState::Paid);
        QCOMPARE(office.ledger().approvals.find(ApprovalId(1))->requester, "tester");
    }

    void aStoredRowThatAPolicyNowForbidsStopsNoCorrection() {
        Office office;
        const QString unchanged = Office::rows(1, 1) + Office::rows(2, 2, "9");
        office.tryFirstRow(office.plan(unchanged + Office::rows(3, 3, "4")));
        Policy policy = ofSol();
        policy.maxPayment = limit("6");
        setUp(office, policy);
        const Plan corrected = office.plan(unchanged + Office::rows(3, 3, "4.5"));
        QCOMPARE(problemsOf(corrected), "");
        VERIFY_CONTAINS(warningsOf(corrected), "payouts.csv:2: This row was stored under an earlier policy");
        office.pay(corrected);
        QCOMPARE(office.intent(2).state, IntentState::Failed);
        QVERIFY(office.eachHolds(1, 1) && office.eachHolds(2, 2, Lamports()));
        QVERIFY(office.eachHolds(3, 3, Lamports(4'500'000'000)));
    }

    void aNewRowThatAPolicyForbidsSinceItsPlanIsNotStored() {
        Office office;
        office.store(office.plan(Office::rows(1, 1)));
        const Plan longer = office.plan(Office::rows(1, 1) + Office::rows(2, 2, "9"));
        Policy policy = ofSol();
        policy.maxPayment = limit("6");
        // The engine's own command would also outdate the plan, and this is to test the check behind that one.
        office.ledger().controls.replace({{policy}}, {"admin"});
        VERIFY_CONTAINS(messageOf([&] { office.store(longer); }), "9 SOL is more");
        QCOMPARE(office.ledger().runs.totals().count(), 1);
    }

    void onlyListedPayeesArePaidAndANewAddressWaits() {
        Office office;
        office.pay(Office::rows(1, 1), {.run = "before"});
        office.engine->changeControls(
            [](Controls& controls) {
                controls.set({.listedOnly = true, .approveNewPayees = true});
                controls.listed = {Office::person(1), Office::person(2)};
            },
            {"admin"});
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(1, 3, "2"))), "payouts.csv:3: ");
        office.pay(Office::rows(1, 2, "2"));
        QCOMPARE(office.intent(2).state, IntentState::Paid);
        QCOMPARE(office.intent(3).state, IntentState::Held);
    }

    void twoOfThreeLetPaymentsGoOnce() {
        Office office;
        setUp(office, {.approveAll = true}, 2);
        VERIFY_CONTAINS(toTexts(office.pay(Office::rows(1, 30)).obstacles).join(u' '),
                        "waits for approval of 30 payments");
        office.pay(Office::rows(1, 30));
        QCOMPARE(office.ledger().approvals.count({}), 1);
        const Approval ana = signedBy(office, 0, 1);
        QCOMPARE(office.engine->approve(ana).state, ApprovalState::Pending);
        VERIFY_CONTAINS(refusalOf(office, ana), "Ana has approved request 1 already");
        office.resume();
        QVERIFY(office.posts.empty());

        const Approval cem = signedBy(office, 2, 1);
        QCOMPARE(office.engine->approve(cem).state, ApprovalState::Approved);
        QVERIFY(office.resume().audit.isClean());
        QVERIFY(office.eachHolds(1, 30));
        VERIFY_CONTAINS(refusalOf(office, cem), "approved already");
    }

    void anApprovalThatIsNotOfTheseRowsGetsItsCause() {
        Office office;
        setUp(office, {.approveAll = true});
        office.engine->accept(office.plan(Office::rows(1, 3)), "ana");
        VERIFY_CONTAINS(refusalOf(office, signedBy(office, 0, 1)), "somebody else must approve");
        VERIFY_CONTAINS(refusalOf(office, signedBy(office, 7, 1)), "not the key of an approver");

        ApprovalRequest shown = office.ledger().approvals.requestOf(ApprovalId(1));
        shown.payments[1].payment.amount = Amount(1);
        VERIFY_CONTAINS(refusalOf(office, office.clock.run(signApproval(shown, keyOf(1)))), "had been changed");
        shown.ledger = "another";
        VERIFY_CONTAINS(refusalOf(office, office.clock.run(signApproval(shown, keyOf(1)))), "for the ledger another");
        Approval forged = signedBy(office, 7, 1);
        forged.approver = keyOf(1)->address();
        VERIFY_CONTAINS(refusalOf(office, forged), "signature of that approval is not by");
        VERIFY_CONTAINS(messageOf([] { approvalFromJson("{}"); }), "not an approval");

        const Approval ben = signedBy(office, 1, 1);
        office.store(office.plan(Office::rows(1, 2)));
        VERIFY_CONTAINS(refusalOf(office, ben), "was withdrawn");
        office.engine->approve(signedBy(office, 1, 2));
        office.resume();
        QVERIFY(office.eachHolds(1, 2) && office.eachHolds(3, 3, Lamports()));
    }

    void aRetryOrANewDeadlineNeedsANewApproval() {
        Office office;
        setUp(office, {.approveAll = true});
        const RunId run = office.store(office.plan(Office::rows(1, 2)));
        office.engine->approve(signedBy(office, 0, 1));
        office.store(office.plan(Office::rows(1, 2), {}, {.notAfter = office.clock.calendarTime() + 1h}));
        QCOMPARE(office.count(IntentState::Held), 2);
        office.engine->approve(signedBy(office, 0, 2));
        office.cancel(run);
        office.retry(run);
        QCOMPARE(office.count(IntentState::Held), 2);
        office.engine->turnDown(ApprovalId(3), ApprovalState::Rejected, {"Ben"});
        QVERIFY(office.resume().audit.isClean());
        QCOMPARE(office.count(IntentState::Cancelled), 2);
    }

    void looseningTakesAnApprovalAndTighteningDoesNot() {
        Office office;
        Policy policy = ofSol();
        policy.maxTotal = limit("5");
        setUp(office, policy);
        const auto request = [&](const std::function<void(Controls&)>& change) {
            return office.engine->changeControls(change, {"admin"});
        };
        const std::vector<std::function<void(Controls&)>> loosenings{
            [](Controls& each) { each.policies.clear(); },
            [](Controls& each) { each.policies[0].periodHours = 23; },
            [](Controls& each) { each.policies[0].scope.account = addressOf(9); },
            [](Controls& each) { each.listed.insert(addressOf(9)); },
            [](Controls& each) { each.approvers.pop_back(); },
            [](Controls& each) { each.policies[0].maxTotal = limit("6"); }};
        const Controls before = office.ledger().controls.current();
        for (const auto& change : loosenings)
            QVERIFY(request(change).has_value());
        QVERIFY(office.ledger().controls.current() == before);

        const Approval stale = signedBy(office, 0, 1);
        office.engine->approve(signedBy(office, 0, 6));
        QVERIFY(office.ledger().controls.current().policies[0].maxTotal == limit("6"));
        VERIFY_CONTAINS(refusalOf(office, stale), "was withdrawn");
        QVERIFY(!request([](Controls& each) { each.policies[0].maxTotal = limit("1"); }));
        QVERIFY(office.engine->audit().isClean());
    }

    void aCallNeedsApprovalUnderACap() {
        Office office;
        Policy policy = ofSol();
        policy.maxPayment = limit("5");
        setUp(office, policy);
        const Call call{{{programs::memo, {}, {'h', 'i'}}}};
        office.pay(office.planCalls({{.line = 1, .reference = "greeting", .call = call}}));
        QCOMPARE(office.count(IntentState::Held), 1);
    }

    void theAuditSeesARowThatWasEditedAfterItsApproval() {
        Office office;
        setUp(office, {.approveAll = true});
        office.store(office.plan(Office::rows(1, 1)));
        office.engine->approve(signedBy(office, 0, 1));
        office.store(office.plan(Office::rows(2, 2), {.run = "second"}));
        office.ledger().db.execute("UPDATE intent SET recipient = ? WHERE id = 1", Office::person(9));
        office.ledger().db.execute("UPDATE intent SET state = 'pending' WHERE id = 2");
        const Audit audit = office.resume().audit;
        QCOMPARE(audit.badApprovals, 2);
        QVERIFY(!audit.isClean());
    }

    void aStopHoldsEveryRunUntilItIsLifted() {
        Office office;
        office.store(office.plan(Office::rows(1, 3)));
        office.engine->stopSigning({"Ana"});
        VERIFY_CONTAINS(toTexts(office.resume().obstacles).join(u' '), "Ana has stopped all signing");
        QVERIFY(office.posts.empty());
        office.engine->startSigning({"Ana"});
        office.resume();
        QVERIFY(office.eachHolds(1, 3));
    }
};

LANDFALL_TEST(TestControls)

} // namespace landfall::test

#include "TestControls.moc"
