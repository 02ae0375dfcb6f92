#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

const char* const format2Webhooks = R"sql(
-- What clients are told, worked out from the events. No row points at another table, since a notice outlives its subject.
CREATE TABLE api_notice (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    type TEXT NOT NULL,
    account BLOB,
    run_id INTEGER,
    intent_id INTEGER,
    txn_id INTEGER,
    reason TEXT
) STRICT;
CREATE INDEX api_notice_by_intent ON api_notice (intent_id) WHERE intent_id IS NOT NULL;

-- Facts that have had their notice, such as how far the events have been read.
CREATE TABLE api_noticed (
    fact TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Its URL and its secret are in a private file beside the ledger.
CREATE TABLE api_webhook (
    id TEXT PRIMARY KEY,
    since_event INTEGER NOT NULL, -- it is told of what happened after this event
    last_notice INTEGER,          -- the notices up to this one have been queued; NULL until that event has been read
    delivered INTEGER NOT NULL DEFAULT 0,
    gone INTEGER NOT NULL DEFAULT 0 -- its receiver answered 410
) STRICT;

-- A row stays until its notice has been delivered.
CREATE TABLE api_delivery (
    webhook_id TEXT NOT NULL REFERENCES api_webhook ON DELETE CASCADE,
    notice_id INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    next_at INTEGER, -- NULL once it has been given up
    failure TEXT,
    PRIMARY KEY (webhook_id, notice_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX api_delivery_due ON api_delivery (webhook_id, next_at);
)sql";

} // namespace landfall::schema
