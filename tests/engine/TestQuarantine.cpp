#include "tests/engine/Office.h"

using namespace landfall;
using namespace landfall::test;

class TestQuarantine : public QObject {
    Q_OBJECT

    const Decision m_careful{"on-call", "looked"};
    const Decision m_risky{"on-call", "guessed", true};

    static Settlement resolve(Office& office, Verdict verdict, const Decision& decision,
                              std::optional<Version> seen = {}) {
        const Signature signature = office.transactions().front().signature;
        return office.clock.run(office.engine->resolve(signature, verdict, decision, seen));
    }

    void clear(Office& office) { office.clock.run(office.engine->clear(office.payer.address(), m_careful)); }

    static void mendEndpoint(Office& office, const NodeFaults& node = {}) {
        office.sandbox.faults() = {.nodes = {node}};
        office.restart();
    }

private Q_SLOTS:
    void anUnknownHoldsItsOwnAccountOnly() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Never);
        mendEndpoint(office);
        VERIFY_CONTAINS(problemsOf(office.plan(Office::rows(4, 4), {.run = "more"})), "in quarantine");

        const auto other = std::make_shared<Keypair>(addressOf(2).bytes);
        office.sandbox.welcome(other->address());
        office.engine->addSigner(other);
        office.pay(Office::rows(4, 4), {.payer = other->address(), .run = "more"});
        office.clock.advance(60s);
        office.resume();
        QVERIFY(office.eachHolds(4, 4) && office.eachHolds(1, 3, {}));
        QCOMPARE(office.count(IntentState::Unknown), 3); // Proof is at hand, and still it takes a person.
    }

    void landfallFindsALandedOneButOnlyAPersonClears() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Soon);
        mendEndpoint(office);
        office.resume();
        QCOMPARE(office.count(IntentState::Paid), 3);
        QVERIFY(office.ledger().quarantines.holds(office.payer.address()));
        clear(office);
        QCOMPARE(office.ledger().quarantines.cleared().at(0).clearedBy, "on-call");
    }

    void clearingTakesProofOrAVerdictFirst() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Never);
        VERIFY_CONTAINS(messageOf([&] { clear(office); }), "1 unknown transaction");
        VERIFY_CONTAINS(messageOf([&] { resolve(office, Verdict::Expired, m_careful); }), "paid twice");
        VERIFY_CONTAINS(messageOf([&] { resolve(office, Verdict::Expired, {"on-call", " ", true}); }), "a note");
        office.clock.advance(60s);
        mendEndpoint(office);
        clear(office);
        QCOMPARE(office.transactions().front().settlement->evidence, Evidence::Blocks);
        office.resume();
        QVERIFY(office.eachHolds(1, 3));
    }

    void theChainOverrulesAVerdict() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Soon);
        mendEndpoint(office);
        VERIFY_CONTAINS(messageOf([&] { resolve(office, Verdict::Expired, m_risky); }), "contradicts");
        QCOMPARE(resolve(office, Verdict::Landed, m_careful).evidence, Evidence::Status);
    }

    void twoPeopleCannotOverwriteEachOther() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Never);
        const Version seen = office.transactions().front().version;
        resolve(office, Verdict::Expired, m_risky, seen);
        VERIFY_CONTAINS(messageOf([&] { resolve(office, Verdict::Landed, m_risky, seen); }), "has changed");
    }

    void noPersonCanOverruleTheDeadline() {
        Office office({.patience = 2s}, {.slotTime = 400ms});
        office.loseTrackOf(Office::rows(1, 3), Fate::LastBlock);
        resolve(office, Verdict::Expired, m_risky);
        clear(office);
        QVERIFY(office.eachHolds(1, 3, {}));
        mendEndpoint(office);
        office.settings.patience = 120s;
        office.restart();
        office.resume();
        QVERIFY(office.eachHolds(1, 3));
        QCOMPARE(office.count(IntentState::Paid), 3);
        QCOMPARE(office.posts.size(), 1U);
    }

    void aWrongVerdictShowsInTheAuditAgainstTheChain() {
        Office office({.patience = 5s});
        office.loseTrackOf(Office::rows(1, 3), Fate::Soon);
        office.clock.advance(5min);
        mendEndpoint(office, {.keptBlocks = 100});
        resolve(office, Verdict::Expired, m_risky);
        clear(office);
        QCOMPARE(office.resume().audit.duplicates, 0);
        QVERIFY(office.eachHolds(1, 3, Lamports(2 * oneSol.value)));

        mendEndpoint(office);
        const ChainAudit audit = office.clock.run(office.engine->auditChain());
        QCOMPARE(audit.corrections.size(), 1U);
        QCOMPARE(audit.audit.duplicates, 3);
        const Duplicate duplicate = office.ledger().audits.duplicates().at(0);
        QCOMPARE(duplicate.transactions.at(1).reason, BuildReason::Operator);
        QCOMPARE(duplicate.decidedBy, "on-call");
        QCOMPARE(duplicate.overpaid(), Total(oneSol));
    }

    void aCheckDoesNotInheritTheProgressOfTheLast() {
        Office office;
        office.pay(Office::rows(1, 3));
        const Task<ChainAudit> check = office.engine->auditChain();
        const EngineStatus status = office.engine->status();
        QCOMPARE(status.activity, Activity::Checking);
        QCOMPARE(status.done, 0);
        QCOMPARE(status.total, 0);
    }

    void aRestoredBackupFindsItsWayBack_data() {
        QTest::addColumn<bool>("hasTheRun");
        QTest::newRow("taken in mid-run") << true;
        QTest::newRow("taken before the run") << false;
    }

    void aRestoredBackupFindsItsWayBack() {
        QFETCH(bool, hasTheRun);
        Office office;
        office.clock.run(office.engine->createLedger());
        if (hasTheRun)
            office.store(office.plan(Office::rows(1, 100)));
        office.ledger().backUp(office.folder.filePath("backup"));
        office.clock.run(office.engine->send({office.store(office.plan(Office::rows(1, 100))), 70}));

        office.restart("backup");
        VERIFY_CONTAINS(toText(asLines(office.pay(Office::rows(1, 100)).obstacles)), "quarantine");
        VERIFY_CONTAINS(messageOf([&] { clear(office); }), "audit --chain");
        office.engine->recordStrays(office.clock.run(office.engine->auditChain()), {"on-call", "restored"});
        QCOMPARE(office.count(IntentState::Paid), 70);
        clear(office);
        office.resume();
        QVERIFY(office.eachHolds(1, 100));
    }
};

LANDFALL_TEST(TestQuarantine)
#include "TestQuarantine.moc"
