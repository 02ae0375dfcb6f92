#include "engine/intake/Amending.h"
#include "tests/support/Refusals.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

/// What the ledger refuses, whatever the engine asks of it.
class TestInvariant : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSchemaRefusesASecondTransaction_data() {
        QTest::addColumn<std::optional<Outcome>>("outcome");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("actor");
        QTest::addColumn<bool>("refused");
        QTest::newRow("live") << std::optional<Outcome>() << ""
                              << "landfall" << true;
        QTest::newRow("paid") << std::optional(Outcome::Landed) << ""
                              << "landfall" << true;
        QTest::newRow("unknown") << std::optional(Outcome::Unknown) << ""
                                 << "landfall" << true;
        QTest::newRow("expired on a person's word") << std::optional(Outcome::Expired) << ""
                                                    << "on-call" << true;
        QTest::newRow("proven expired") << std::optional(Outcome::Expired) << ""
                                        << "landfall" << false;
        QTest::newRow("failed") << std::optional(Outcome::Landed) << "\"AccountInUse\""
                                << "landfall" << false;
    }

    void theSchemaRefusesASecondTransaction() {
        QFETCH(std::optional<Outcome>, outcome);
        QFETCH(QString, error);
        QFETCH(QString, actor);
        QFETCH(bool, refused);
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 2);
        const TransactionRecord first = scribed.sign(run, 1);
        const TransactionRecord second = scribed.sign(run, 1);
        if (outcome)
            scribed.settle(first, *outcome, error, {actor});
        const auto carry = [&] { scribed.ledger().db.execute("INSERT INTO carries VALUES (1, ?)", second.id); };
        VERIFY_CONTAINS(messageOf<Fault>(carry), refused ? QString("has paid or may still pay") : QString("no error"));
    }

    void aRealDuplicateCanStillBeRecorded() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 2);
        QCOMPARE(scribed.ledger().audits.run(AuditTrigger::Request).duplicates, 0);
        const auto [first, second] = scribed.payTwice(run, "on-call");
        QCOMPARE(scribed.ledger().audits.run(AuditTrigger::Request).duplicates, 1);
        QCOMPARE(scribed.ledger().audits.all().size(), 2U);
        const Duplicate duplicate = scribed.ledger().audits.duplicates().at(0);
        QCOMPARE(duplicate.transactions.at(0).signature, first.signature);
        QCOMPARE(duplicate.transactions.at(1).signature, second.signature);
    }

    void aSlowWriterNeverOverwritesANewerFact() {
        ScribedLedger scribed;
        const TransactionRecord stale = scribed.sign(scribed.addRun("may", 1), 1);
        scribed.settle(stale, Outcome::Landed);
        QVERIFY(!scribed.ledger().transactions.settle(stale, {Outcome::Expired, Evidence::Cache}));
        QCOMPARE(scribed.ledger().intents.find(IntentId(1))->state, IntentState::Paid);
    }

    void anIntentThatWasCancelledMeanwhileIsNotSaved() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 2);
        Ledger& ledger = scribed.ledger();
        NewTransaction late{{.id = ledger.transactions.nextId(), .run = run},
                            Bytes(1),
                            ledger.intents.inState(run, IntentState::Pending, 2)};
        amend(ledger, Amendment::Cancel, std::vector<ChosenPayment>{{IntentId(2)}}, {"on-call"});
        QVERIFY(!ledger.transactions.save({&late, 1}));
        QCOMPARE(ledger.runs.totals().count(IntentState::Pending), 1);
    }

    void aQuarantinedAccountStoresNoSignature() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 2);
        scribed.settle(scribed.sign(run, 1), Outcome::Unknown);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, scribed.sign(run, 1));
        QVERIFY_THROWS_EXCEPTION(Refusal, scribed.ledger().quarantines.clear(scribed.payer, {"on-call", "why"}, {}));
    }

    void totalsFollowEveryChangeAndPassSixtyFourBits() {
        ScribedLedger scribed;
        const Amount most(std::numeric_limits<std::uint64_t>::max());
        const RunId run = scribed.addRun("may", 9, [&](int, Payment& payment) { payment.amount = most; });
        scribed.pay(run, 3);
        scribed.settle(scribed.sign(run, 4), Outcome::Expired);
        scribed.sign(run, 2);
        scribed.fail(IntentId(9), "refused");
        const Totals totals = scribed.ledger().runs.totals(run);
        using enum IntentState;
        for (const auto& [state, count] : {std::pair(Paid, 3), {InFlight, 2}, {Pending, 3}, {Failed, 1}}) {
            QCOMPARE(totals.count(state), count);
            QCOMPARE(totals.amount({}, state), Total(__uint128_t{most.value} * count));
        }
    }
};

LANDFALL_TEST(TestInvariant)
#include "TestInvariant.moc"
