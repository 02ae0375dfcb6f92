#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// The ledger is the queue: it holds all that a sender needs to know of a run, whichever process stored it.
const char* const format2Queue = R"sql(
ALTER TABLE ledger ADD COLUMN requests INTEGER NOT NULL DEFAULT 0; -- counts the requests to send a run
ALTER TABLE run ADD COLUMN paused_by TEXT;     -- a person; NULL where the engine paused it
ALTER TABLE run ADD COLUMN request INTEGER;    -- the latest for this run; NULL while it is only stored
ALTER TABLE run ADD COLUMN trial_last INTEGER; -- the last intent that a trial may send

-- A token that cannot be paid just now holds up no other asset of its run.
CREATE TABLE paused_asset (
    run_id INTEGER NOT NULL REFERENCES run,
    asset_id INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (run_id, asset_id)
) STRICT, WITHOUT ROWID;

-- Nearly every payment moves to these two states, and an entry for them would be a third of the cost of each move.
DROP INDEX intent_by_state;
CREATE INDEX intent_by_state ON intent (run_id, state, asset_id) WHERE state NOT IN ('in_flight', 'paid');
CREATE INDEX intent_by_run ON intent (run_id);

ALTER TABLE intent ADD COLUMN checked_at INTEGER; -- when its recipient's accounts were last read

-- A mint can be closed and made again with other decimals, which makes it another asset.
PRAGMA defer_foreign_keys = ON;
CREATE TEMP TABLE old_asset AS SELECT * FROM asset;
DROP TABLE asset;
CREATE TABLE asset (
    id INTEGER PRIMARY KEY,
    mint BLOB,
    program BLOB,
    decimals INTEGER NOT NULL,
    symbol TEXT NOT NULL,
    UNIQUE (mint, program, decimals)
) STRICT;
INSERT INTO asset SELECT * FROM old_asset;
DROP TABLE old_asset;

-- Sentences that format 1 stored stay as they are. This one decided an error code of the API, so it becomes a code.
UPDATE intent SET error = char(30) || '["recipient_denied"]' WHERE error GLOB 'DESTINATION_DENIED*';
UPDATE api_transfer SET failure = char(30) || '["recipient_denied"]' WHERE failure GLOB 'DESTINATION_DENIED*';
)sql";

} // namespace landfall::schema
