#include "tests/support/Refusals.h"
#include "tests/support/ScribedLedger.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace landfall;
using namespace landfall::test;

namespace {

/// A write that a trigger must refuse. It goes straight to SQLite, past the checks of the stores.
struct Guard {
    const char* trigger;
    const char* write;
    const char* refusal;
    const char* preparation = "";
};

/// A write that a trigger must carry over into the totals.
struct Bookkeeper {
    const char* trigger;
    const char* write;
};

constexpr const char* copyOfLiveTransaction =
    "INSERT INTO txn (signature, run_id, payer, blockhash, blockhash_slot, last_valid_height, build_reason, fee, "
    "intent_count, signed_at) SELECT x'01', run_id, payer, blockhash, 0, 0, build_reason, 0, 0, 0 FROM txn WHERE id = 2";

const std::vector<Guard> guards{
    {"one_transaction_at_a_time", "INSERT INTO carries VALUES (1, 2)", "has paid or may still pay"},
    {"quarantine_signs_nothing", copyOfLiveTransaction, "is in quarantine"},
    {"held_is_not_signed", "INSERT INTO carries VALUES (3, 2)", "waits for an approval",
     "UPDATE intent SET state = 'held' WHERE id = 3"},
    {"stop_signs_nothing", copyOfLiveTransaction, "all signing is stopped",
     "DELETE FROM quarantine; UPDATE ledger SET stop_reason = 'stop'"},
    {"outcomes_stay", "UPDATE txn SET outcome = NULL WHERE id = 1", "cannot become open again"},
    {"outcomes_stay", "UPDATE txn SET outcome = 'unknown' WHERE id = 1", "cannot become open again"},
    {"events_are_never_changed", "UPDATE event SET actor = 'another'", "events are permanent"},
    {"events_are_never_deleted", "DELETE FROM event", "events are permanent"},
    {"permanent_keys_stay", "DELETE FROM api_request", "key is permanent"},
};

const std::vector<Bookkeeper> bookkeepers{
    {"total_of_moved_intent", "UPDATE intent SET state = 'failed' WHERE id = 3"},
    {"total_of_deleted_intent", "DELETE FROM intent WHERE id = 3"},
    {"cost_of_paid_intent", "UPDATE intent SET state = 'paid' WHERE id = 4"},
    {"cost_of_moved_intent", "UPDATE intent SET state = 'failed' WHERE id = 5"},
    {"cost_of_deleted_intent", "DELETE FROM intent WHERE id = 5"},
};

/// Intent 1 is paid by transaction 1, intent 2 is in flight in transaction 2, and intent 3 is pending. Intents 4 and 5
/// are in a token with a transfer fee, and 5 is paid. The payer is in quarantine, and the API has a permanent key.
Database& furnish(ScribedLedger& scribed) {
    const RunId run = scribed.addRun("may", 3);
    scribed.pay(run, 1);
    scribed.sign(run, 1);
    Ledger& ledger = scribed.ledger();
    ledger.quarantines.hold(scribed.payer, "A reason.");
    ledger.db.executeScript("INSERT INTO api_credential (id, name, token_prefix, role, created_at, token_hash) "
                            "VALUES ('c', 'billing', 'p', 'api_admin', 0, x'01');"
                            "INSERT INTO api_request (route, key, credential_id, form, fingerprint, permanent, "
                            "created_at) VALUES ('r', 'k', 'c', 1, x'01', 1, 0)");
    ledger.db.executeScript(
        "INSERT INTO asset (id, mint, program, decimals, symbol) VALUES (1, x'01', x'02', 2, 'T');"
        "INSERT INTO intent (run_id, asset_id, amount, received) VALUES (1, 1, 50, 48), (1, 1, 9, 8);"
        "INSERT INTO total VALUES (1, 1, 'pending', 2, 0, 59);"
        "UPDATE intent SET state = 'paid' WHERE id = 5");
    return ledger.db;
}

void dropTrigger(Database& database, const char* name) {
    database.executeScript(std::string("DROP TRIGGER ") + name);
}

bool totalsAreRight(const Database& database) {
    const auto agree = [&](const std::string& kept, const std::string& counted) {
        return database.query(kept).column<QString>() == database.query(counted).column<QString>();
    };
    return agree("SELECT state || ' ' || sum(count) || ' ' || sum((high << 32) + low) FROM total WHERE count > 0 "
                 "GROUP BY state ORDER BY 1",
                 "SELECT state || ' ' || count(*) || ' ' || sum(amount) FROM intent GROUP BY state ORDER BY 1") &&
           agree("SELECT sum((withheld_high << 32) + withheld_low) FROM cost",
                 "SELECT sum(amount - received) FROM intent WHERE state = 'paid'");
}

template <class Case>
void addTriggerRows(const std::vector<Case>& cases) {
    QTest::addColumn<int>("index");
    for (int index = 0; index < std::ssize(cases); ++index)
        QTest::addRow("%d: %s", index, cases[index].trigger) << index;
}

} // namespace

/// Each case runs with its trigger and without it, which shows that nothing else does the trigger's work.
class TestTriggers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTriggerHasACase() {
        std::set<QString> tested;
        for (const Guard& guard : guards)
            tested.insert(toText(guard.trigger));
        for (const Bookkeeper& bookkeeper : bookkeepers)
            tested.insert(toText(bookkeeper.trigger));
        ScribedLedger scribed;
        const auto inSchema = scribed.ledger()
                                  .db.query("SELECT name FROM sqlite_schema WHERE type = 'trigger' ORDER BY name")
                                  .column<QString>();
        QCOMPARE(QStringList(tested.begin(), tested.end()), QStringList(inSchema.begin(), inSchema.end()));
    }

    void onlyTheTriggerRefusesTheWrite_data() { addTriggerRows(guards); }

    void onlyTheTriggerRefusesTheWrite() {
        QFETCH(int, index);
        const Guard& guard = guards.at(index);
        ScribedLedger scribed;
        Database& database = furnish(scribed);
        database.executeScript(guard.preparation);
        VERIFY_CONTAINS(messageOf<Fault>([&] { database.execute(guard.write); }), toText(guard.refusal));

        dropTrigger(database, guard.trigger);
        QVERIFY(database.execute(guard.write) > 0);
    }

    void onlyTheTriggerKeepsTheTotals_data() { addTriggerRows(bookkeepers); }

    void onlyTheTriggerKeepsTheTotals() {
        QFETCH(int, index);
        const Bookkeeper& bookkeeper = bookkeepers.at(index);
        for (const bool hasTrigger : {true, false}) {
            ScribedLedger scribed;
            Database& database = furnish(scribed);
            if (!hasTrigger)
                dropTrigger(database, bookkeeper.trigger);
            QVERIFY(totalsAreRight(database));
            QCOMPARE(database.execute(bookkeeper.write), 1);
            QCOMPARE(totalsAreRight(database), hasTrigger);
        }
    }
};

LANDFALL_TEST(TestTriggers)
#include "TestTriggers.moc"
