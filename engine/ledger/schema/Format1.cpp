#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

const char* const format1Payments = R"sql(
CREATE TABLE ledger (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    id TEXT NOT NULL,
    genesis_hash BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0 -- grows with every act that outdates a plan
) STRICT;

CREATE TABLE run (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    payer BLOB NOT NULL,
    fingerprint TEXT NOT NULL,
    allow_repeat INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    pause_reason TEXT,
    fees INTEGER NOT NULL DEFAULT 0,
    failed_fees INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE asset (
    id INTEGER PRIMARY KEY,
    mint BLOB UNIQUE,
    program BLOB,
    decimals INTEGER NOT NULL,
    symbol TEXT NOT NULL
) STRICT;
INSERT INTO asset VALUES (0, NULL, NULL, 9, 'SOL');

CREATE TABLE packing (
    id INTEGER PRIMARY KEY,
    max_intents INTEGER NOT NULL,
    fee_level TEXT NOT NULL,
    simulate INTEGER NOT NULL
) STRICT;

CREATE TABLE intent (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES run,
    line INTEGER,
    recipient BLOB,
    asset_id INTEGER NOT NULL REFERENCES asset,
    amount INTEGER NOT NULL, -- the bits of an unsigned 64-bit number
    received INTEGER NOT NULL,
    reference TEXT,
    memo TEXT,
    not_after INTEGER,
    token_account BLOB,
    bump INTEGER,
    creates_account INTEGER,
    needs_memo INTEGER,
    call BLOB,
    packing_id INTEGER REFERENCES packing,
    state TEXT NOT NULL DEFAULT 'pending',
    version INTEGER NOT NULL DEFAULT 0,
    error TEXT,
    withdrawal TEXT,
    txn_id INTEGER REFERENCES txn,
    next_reason TEXT NOT NULL DEFAULT 'first',
    expiries INTEGER NOT NULL DEFAULT 0,
    boosts INTEGER NOT NULL DEFAULT 0,
    splits INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX intent_by_state ON intent (run_id, state);
CREATE INDEX intent_by_recipient ON intent (recipient);
CREATE INDEX intent_by_reference ON intent (reference) WHERE reference IS NOT NULL;
CREATE UNIQUE INDEX call_by_reference ON intent (reference) WHERE call IS NOT NULL;

CREATE TABLE txn (
    id INTEGER PRIMARY KEY,
    signature BLOB NOT NULL UNIQUE,
    run_id INTEGER NOT NULL REFERENCES run,
    payer BLOB NOT NULL,
    blockhash BLOB NOT NULL,
    blockhash_slot INTEGER NOT NULL,
    last_valid_height INTEGER NOT NULL,
    build_reason TEXT NOT NULL,
    replaces INTEGER REFERENCES txn,
    fee INTEGER NOT NULL,
    intent_count INTEGER NOT NULL,
    not_after INTEGER,
    signed_at INTEGER NOT NULL,
    sighted_slot INTEGER,
    outcome TEXT CHECK (outcome IN ('landed', 'expired', 'unknown')),
    evidence TEXT,
    detail TEXT,
    slot INTEGER,
    error TEXT,
    settled_at INTEGER,
    needs_last_look INTEGER NOT NULL DEFAULT 0, -- a person's word alone says that it did not pay
    version INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX txn_by_outcome ON txn (outcome, payer, slot);
CREATE INDEX txn_by_run ON txn (run_id, settled_at);
CREATE INDEX txn_needing_last_look ON txn (id) WHERE needs_last_look;

CREATE TABLE txn_bytes (
    txn_id INTEGER PRIMARY KEY REFERENCES txn,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE carries (
    intent_id INTEGER NOT NULL REFERENCES intent,
    txn_id INTEGER NOT NULL REFERENCES txn,
    PRIMARY KEY (intent_id, txn_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX carries_by_txn ON carries (txn_id);

CREATE TABLE attempt (
    id INTEGER PRIMARY KEY,
    txn_id INTEGER NOT NULL REFERENCES txn,
    at INTEGER NOT NULL,
    endpoint TEXT NOT NULL,
    result TEXT NOT NULL,
    error_class TEXT
) STRICT;
CREATE INDEX attempt_by_txn ON attempt (txn_id);

CREATE TABLE quarantine (
    id INTEGER PRIMARY KEY,
    account BLOB NOT NULL,
    since INTEGER NOT NULL,
    reason TEXT NOT NULL,
    cleared_at INTEGER,
    cleared_by TEXT,
    note TEXT,
    evidence TEXT
) STRICT;
CREATE UNIQUE INDEX one_open_quarantine ON quarantine (account) WHERE cleared_at IS NULL;

-- Transactions on the chain that carry this ledger's id and that the ledger lacked.
CREATE TABLE stray (
    signature BLOB PRIMARY KEY,
    account BLOB NOT NULL,
    open INTEGER NOT NULL DEFAULT 1
) STRICT, WITHOUT ROWID;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    cause TEXT NOT NULL,
    intents INTEGER NOT NULL,
    duplicates INTEGER NOT NULL
) STRICT;

CREATE TABLE event (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    actor TEXT NOT NULL,
    reason TEXT,
    run_id INTEGER REFERENCES run,
    txn_id INTEGER REFERENCES txn,
    intent_id INTEGER REFERENCES intent,
    account BLOB
) STRICT;
CREATE INDEX event_by_txn ON event (txn_id) WHERE txn_id IS NOT NULL;
CREATE INDEX event_by_intent ON event (intent_id) WHERE intent_id IS NOT NULL;

CREATE TABLE denied (
    address BLOB PRIMARY KEY,
    reason TEXT
) STRICT, WITHOUT ROWID;

-- Amounts are summed in 32-bit halves, which cannot overflow.
CREATE TABLE total (
    run_id INTEGER NOT NULL,
    asset_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    count INTEGER NOT NULL,
    high INTEGER NOT NULL,
    low INTEGER NOT NULL,
    PRIMARY KEY (run_id, asset_id, state)
) STRICT, WITHOUT ROWID;
)sql";

// A transaction that is inserted with its outcome is a record of the past, so a real duplicate can still be written.
const char* const format1Invariants = R"sql(
CREATE TRIGGER one_transaction_at_a_time BEFORE INSERT ON carries
WHEN EXISTS (SELECT 1 FROM carries JOIN txn ON txn.id = carries.txn_id
             WHERE carries.intent_id = NEW.intent_id
               AND (outcome IS NULL OR outcome = 'unknown' OR (outcome = 'landed' AND error IS NULL) OR needs_last_look))
 AND (SELECT coalesce(outcome, 'unknown') = 'unknown' FROM txn WHERE id = NEW.txn_id)
BEGIN SELECT RAISE(ABORT, 'an earlier transaction for this intent has paid or may still pay'); END;

CREATE TRIGGER quarantine_signs_nothing BEFORE INSERT ON txn
WHEN NEW.outcome IS NULL AND EXISTS (SELECT 1 FROM quarantine WHERE account = NEW.payer AND cleared_at IS NULL)
BEGIN SELECT RAISE(ABORT, 'the paying account is in quarantine'); END;

CREATE TRIGGER outcomes_stay BEFORE UPDATE OF outcome ON txn
WHEN OLD.outcome IS NOT NULL AND (NEW.outcome IS NULL OR (NEW.outcome = 'unknown' AND OLD.outcome != 'unknown'))
BEGIN SELECT RAISE(ABORT, 'a settled transaction cannot become open again'); END;

CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON event BEGIN SELECT RAISE(ABORT, 'events are permanent'); END;
CREATE TRIGGER events_are_never_deleted BEFORE DELETE ON event BEGIN SELECT RAISE(ABORT, 'events are permanent'); END;
)sql";

const char* const format1Totals = R"sql(
CREATE TRIGGER total_of_new_intent AFTER INSERT ON intent BEGIN
    INSERT INTO total VALUES (NEW.run_id, NEW.asset_id, NEW.state, 1, (NEW.amount >> 32) & 0xffffffff, NEW.amount & 0xffffffff)
    ON CONFLICT DO UPDATE SET count = count + 1, high = high + excluded.high, low = low + excluded.low;
END;

CREATE TRIGGER total_of_moved_intent AFTER UPDATE OF state, run_id ON intent BEGIN
    UPDATE total SET count = count - 1, high = high - ((OLD.amount >> 32) & 0xffffffff), low = low - (OLD.amount & 0xffffffff)
    WHERE run_id = OLD.run_id AND asset_id = OLD.asset_id AND state = OLD.state;
    INSERT INTO total VALUES (NEW.run_id, NEW.asset_id, NEW.state, 1, (NEW.amount >> 32) & 0xffffffff, NEW.amount & 0xffffffff)
    ON CONFLICT DO UPDATE SET count = count + 1, high = high + excluded.high, low = low + excluded.low;
END;
)sql";

} // namespace landfall::schema
