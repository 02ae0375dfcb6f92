#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// Every debt has an identity, and the markers on the chain name it.
const char* const format2Debts = R"sql(
-- Keeps outsiders from guessing what a tag stands for. Every copy of a ledger of format 1 must get the same one.
ALTER TABLE ledger ADD COLUMN salt TEXT;
UPDATE ledger SET salt = CAST(created_at AS TEXT);
ALTER TABLE ledger ADD COLUMN created_slot INTEGER;

ALTER TABLE run ADD COLUMN has_invoices INTEGER; -- NULL where its rows were stored without that being known

ALTER TABLE run ADD COLUMN waits_for INTEGER NOT NULL DEFAULT 0; -- recovered payments that may have paid its debts
ALTER TABLE run ADD COLUMN apart_up_to INTEGER; -- repeats were allowed when the ledger held the transactions up to this
ALTER TABLE run ADD COLUMN imported_at INTEGER; -- when it last got new rows to pay

-- The hashes of the files that a run was paid from.
CREATE TABLE run_file (
    digest BLOB NOT NULL,
    run_id INTEGER NOT NULL REFERENCES run,
    PRIMARY KEY (digest, run_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE intent ADD COLUMN tag BLOB;                             -- of a request's or a schedule's debt
ALTER TABLE intent ADD COLUMN separate INTEGER NOT NULL DEFAULT 0;  -- a person said that it repeats no other debt
ALTER TABLE intent ADD COLUMN replaced_by INTEGER;                  -- the row of another run that took its place
CREATE INDEX intent_by_successor ON intent (replaced_by) WHERE replaced_by IS NOT NULL;
UPDATE intent SET separate = 1 WHERE run_id IN (SELECT id FROM run WHERE allow_repeat);

-- Every account that may have paid under this ledger's id.
CREATE TABLE account (
    address BLOB PRIMARY KEY,
    history_slot INTEGER -- its history has been read up to here, and held nothing that the ledger lacks
) STRICT, WITHOUT ROWID;
INSERT INTO account (address) SELECT payer FROM run UNION SELECT address FROM api_wallet;

-- Payments that were read back from the chain, and that no debt in the ledger has been credited with yet.
CREATE TABLE recovered (
    intent_id INTEGER PRIMARY KEY REFERENCES intent,
    run_tag BLOB,     -- these three are what its marker names
    fingerprint TEXT,
    debt_tag BLOB,
    dismissed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX recovered_by_tag ON recovered (debt_tag) WHERE debt_tag IS NOT NULL;
CREATE INDEX recovered_without_name ON recovered (intent_id) WHERE run_tag IS NULL AND debt_tag IS NULL AND NOT dismissed;
INSERT INTO recovered (intent_id)
SELECT intent.id FROM run JOIN intent ON run_id = run.id WHERE kind = 'recovered' AND state = 'paid';

-- NULL in the audits of format 1, which did not look.
ALTER TABLE audit ADD COLUMN repeats INTEGER;
ALTER TABLE audit ADD COLUMN unverified INTEGER;
ALTER TABLE audit ADD COLUMN unmatched INTEGER;
)sql";

} // namespace landfall::schema
