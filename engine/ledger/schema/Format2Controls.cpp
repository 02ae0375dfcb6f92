#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

const char* const format2Controls = R"sql(
-- The newest row holds. The older ones show the audit who could approve at the time.
CREATE TABLE controls (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL,
    document TEXT NOT NULL
) STRICT;

CREATE TABLE approval_request (
    id INTEGER PRIMARY KEY,
    state TEXT NOT NULL DEFAULT 'pending',
    made_at INTEGER NOT NULL,
    requester TEXT NOT NULL,
    digest BLOB,                                -- set in the commit that makes the row
    controls_id INTEGER REFERENCES controls,    -- those that held when it was made, and once approved, at that time
    run_id INTEGER REFERENCES run,              -- for payments
    changes TEXT,
    proposed TEXT                               -- for a change of the controls
) STRICT;
CREATE INDEX approval_request_pending ON approval_request (id) WHERE state = 'pending';

CREATE TABLE approval_item (
    request_id INTEGER NOT NULL REFERENCES approval_request,
    intent_id INTEGER NOT NULL REFERENCES intent,
    not_after INTEGER, -- as it was shown, since an intent's deadline can change
    PRIMARY KEY (request_id, intent_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE approval (
    request_id INTEGER NOT NULL REFERENCES approval_request,
    approver BLOB NOT NULL,
    name TEXT NOT NULL,
    signature BLOB NOT NULL,
    PRIMARY KEY (request_id, approver)
) STRICT, WITHOUT ROWID;

ALTER TABLE intent ADD COLUMN approval_id INTEGER;
ALTER TABLE intent ADD COLUMN token TEXT;       -- the name of the API token that asked for it
ALTER TABLE run ADD COLUMN delegate BLOB;       -- the key that spends an allowance of the payer's
ALTER TABLE ledger ADD COLUMN stop_reason TEXT; -- set while a person has stopped all signing
ALTER TABLE audit ADD COLUMN bad_approvals INTEGER;

ALTER TABLE api_schedule ADD COLUMN token TEXT; -- the name of the API token that last set its terms
UPDATE api_schedule SET token = c.name FROM api_request r JOIN api_credential c ON c.id = r.credential_id
WHERE r.key = api_schedule.key AND r.route = 'POST /v1/payments/recurring-payments';

CREATE TRIGGER held_is_not_signed BEFORE INSERT ON carries
WHEN (SELECT state = 'held' FROM intent WHERE id = NEW.intent_id)
BEGIN SELECT RAISE(ABORT, 'this intent waits for an approval'); END;

CREATE TRIGGER stop_signs_nothing BEFORE INSERT ON txn
WHEN NEW.outcome IS NULL AND (SELECT stop_reason IS NOT NULL FROM ledger)
BEGIN SELECT RAISE(ABORT, 'all signing is stopped'); END;
)sql";

} // namespace landfall::schema
