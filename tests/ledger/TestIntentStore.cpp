#include "engine/core/Random.h"
#include "engine/ledger/Browse.h"
#include "engine/ledger/LargeImport.h"
#include "engine/ledger/RecentPayments.h"
#include "engine/solana/Programs.h"
#include "tests/support/Refusals.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

using namespace landfall;
using namespace landfall::test;

namespace {

constexpr int largeImport = 10'000;

/// SOL and two tokens take turns, and the amounts use all 64 bits.
void mixAssets(int number, Payment& payment) {
    if (number % 3 > 0)
        payment.asset = {Token{ScribedLedger::address(100 + number % 3), programs::token2022}, "T"};
    payment.amount = Amount(Random(number).next());
}

/// Compares the kept totals with a count of the intents themselves, in the halves that both are summed in.
bool totalsMatchIntents(const Database& database) {
    const std::string place = "SELECT run_id || ' ' || asset_id || ' ' || state || ' ' || ";
    const std::string kept =
        place + "count || ' ' || high || ' ' || low FROM total WHERE (count, high, low) != (0, 0, 0) ORDER BY 1";
    const std::string counted = place +
                                "count(*) || ' ' || sum((amount >> 32) & 0xffffffff) || ' ' || "
                                "sum(amount & 0xffffffff) FROM intent GROUP BY run_id, asset_id, state ORDER BY 1";
    return database.query(kept).column<QString>() == database.query(counted).column<QString>();
}

/// The tuning of the connection, and every index.
std::vector<QString> setUpOf(const Database& database) {
    auto all = database.query("SELECT sql FROM sqlite_schema WHERE type = 'index' ORDER BY name").column<QString>();
    for (const char* pragma : {"PRAGMA cache_size", "PRAGMA temp_store", "PRAGMA threads"})
        all.push_back(database.query(pragma).value<QString>());
    return all;
}

} // namespace

class TestIntentStore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void totalsMatchTheIntentsWhateverHappens() {
        ScribedLedger scribed;
        Random random(1);
        const std::array runs{scribed.addRun("may", 200, mixAssets), scribed.addRun("june", 200, mixAssets)};
        Ledger& ledger = scribed.ledger();
        for (int step = 0; step < 50; ++step) {
            const RunId run = runs.at(random.between(0, 1));
            const TransactionRecord transaction = scribed.sign(run, static_cast<int>(random.between(1, 4)));
            QVERIFY(totalsMatchIntents(ledger.db));
            // A second outcome corrects the first.
            for (std::int64_t outcomes = random.between(0, 2); outcomes > 0; --outcomes) {
                scribed.settle(transaction, random.percent(50) ? Outcome::Landed : Outcome::Expired);
                QVERIFY(totalsMatchIntents(ledger.db));
            }
        }
    }

    void everyStateIsFoundWhicheverIndexServesIt() {
        ScribedLedger scribed;
        const std::array runs{scribed.addRun("may", 20, mixAssets), scribed.addRun("june", 20, mixAssets)};
        Ledger& ledger = scribed.ledger();
        for (const RunId run : runs) {
            scribed.settle(scribed.sign(run, 3), Outcome::Expired);
            scribed.pay(run, 2);
            scribed.sign(run, 3);
            scribed.sign(run, 2);
            scribed.fail(ledger.intents.nth(run, 15).value(), "refused");
        }
        scribed.settle(scribed.sign(runs[0], 2), Outcome::Unknown);
        using enum IntentState;
        for (const IntentState state : {Pending, InFlight, Paid, Failed, Unknown}) {
            const auto ids =
                ledger.db.query("SELECT id FROM intent NOT INDEXED WHERE run_id = ? AND state = ?", runs[0], state)
                    .column<std::int64_t>();
            QVERIFY(!ids.empty());
            std::vector<std::int64_t> found;
            const auto collect = [&](const Intent& intent) { found.push_back(intent.id.value); };
            ledger.intents.forEach(runs[0], state, collect);
            QCOMPARE(std::exchange(found, {}), ids);
            std::ranges::for_each(ledger.intents.inState(runs[0], state, 1), collect);
            std::ranges::for_each(ledger.intents.inState(runs[0], state, 20, IntentId(ids[0])), collect);
            QCOMPARE(found, ids);
            QCOMPARE(browse(ledger, RecordTable::Intents, {runs[0], state}, {}), ids);
            QCOMPARE(std::ssize(browse(ledger, RecordTable::Intents, {.state = state}, {})),
                     ledger.runs.totals().count(state));
        }
    }

    void olderPaymentsCountAsRecentUntilTheyArePaid() {
        ScribedLedger scribed;
        const RunId may = scribed.addRun("may", 3);
        scribed.pay(may, 1);
        scribed.sign(may, 1);
        const RecentPayments recent(scribed.ledger().db, scribed.addRun("june", 3));
        QCOMPARE(recent.to(ScribedLedger::address(1)).size(), 1U);
        QCOMPARE(recent.to(ScribedLedger::address(2)).front().state, IntentState::InFlight);
        QCOMPARE(recent.to(ScribedLedger::address(3)).size(), 2U);
    }

    void aBatchThatIsRefusedHalfwayCountsNothing() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 5, mixAssets);
        Ledger& ledger = scribed.ledger();
        const std::vector<Intent> all = ledger.intents.inState(run, IntentState::Pending, 5);
        const TransactionRecord record{.run = run};
        std::array batch{NewTransaction{record, Bytes(1), {all[0], all[2]}},
                         NewTransaction{record, Bytes(1), {all[1], all[2], all[3]}}};
        QVERIFY(!ledger.transactions.save(batch));
        QCOMPARE(ledger.runs.totals().count(IntentState::Pending), 5);
        QVERIFY(totalsMatchIntents(ledger.db));
    }

    void intentsOfSeveralAssetsComeInTheirOrder() {
        ScribedLedger scribed;
        const RunId run = scribed.addRun("may", 12, mixAssets);
        scribed.fail(IntentId(5), "refused");
        const IntentStore& intents = scribed.ledger().intents;
        QList<std::int64_t> ids;
        const auto collect = [&](const Intent& intent) { ids << intent.id.value; };
        std::ranges::for_each(intents.inState(run, IntentState::Pending, 4, IntentId(2)), collect);
        QCOMPARE(std::exchange(ids, {}), (QList<std::int64_t>{3, 4, 6, 7}));
        intents.forEach(run, IntentState::Pending, collect);
        QCOMPARE(ids, (QList<std::int64_t>{1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12}));
    }

    void aLargeImportLeavesTheLedgerAsItWasSetUp_data() {
        QTest::addColumn<bool>("fails");
        QTest::newRow("it is stored") << false;
        QTest::newRow("it fails halfway") << true;
    }

    void aLargeImportLeavesTheLedgerAsItWasSetUp() {
        QFETCH(bool, fails);
        ScribedLedger scribed;
        scribed.addRun("may", 3);
        Ledger& ledger = scribed.ledger();
        const std::vector<QString> before = setUpOf(ledger.db);
        const auto store = [&] {
            LargeImport tuning(ledger.db, largeImport);
            Database::Transaction write(ledger.db);
            tuning.store([&] {
                require(setUpOf(ledger.db).size() < before.size(), "the index is away");
                scribed.addRun("june", 3);
                if (fails)
                    throw Fault("The disk is full.");
            });
            write.commit();
        };
        if (fails)
            QVERIFY_THROWS_EXCEPTION(Fault, store());
        else
            store();
        QCOMPARE(setUpOf(ledger.db), before);
        QCOMPARE(ledger.intents.to(ScribedLedger::address(2)).size(), fails ? 1U : 2U);
        QVERIFY(totalsMatchIntents(ledger.db));
    }

    void aSortWithoutRoomNamesTheTemporaryFolder() {
        ScribedLedger scribed;
        Ledger& ledger = scribed.ledger();
        const std::vector<QString> before = setUpOf(ledger.db);
        const auto store = [&] {
            LargeImport tuning(ledger.db, largeImport);
            const Database::Transaction write(ledger.db);
            tuning.store([&] {
                scribed.addRun("may", 500);
                ledger.db.executeScript("PRAGMA max_page_count = 1"); // SQLite takes this to mean its present size.
            });
        };
        VERIFY_CONTAINS(messageOf<Fault>(store), "TMPDIR");
        QCOMPARE(setUpOf(ledger.db), before);
        QCOMPARE(ledger.runs.totals().count(), 0);
    }
};

LANDFALL_TEST(TestIntentStore)
#include "TestIntentStore.moc"
