#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// Ids begin with their time of creation, so the order of ids is the order of age. Amounts are whole tokens, as text.
const char* const format1Api = R"sql(
CREATE TABLE api_wallet (
    id TEXT PRIMARY KEY,
    address BLOB NOT NULL UNIQUE,
    label TEXT,
    purpose TEXT,
    active INTEGER NOT NULL,
    is_default INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE api_credential (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    token_prefix TEXT NOT NULL,
    role TEXT NOT NULL,
    wallets TEXT, -- ids with commas between them; NULL for every wallet
    created_at INTEGER NOT NULL,
    expires_at INTEGER,
    revoked_at INTEGER,
    token_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE api_request (
    id INTEGER PRIMARY KEY,
    route TEXT NOT NULL,
    key TEXT NOT NULL,
    credential_id TEXT NOT NULL REFERENCES api_credential,
    form INTEGER NOT NULL, -- the version of the canonical form that the fingerprint was taken of
    fingerprint BLOB NOT NULL,
    resource_id TEXT,
    permanent INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (key, route)
) STRICT;
CREATE TRIGGER permanent_keys_stay BEFORE DELETE ON api_request WHEN OLD.permanent
BEGIN SELECT RAISE(ABORT, 'this idempotency key is permanent'); END;

CREATE TABLE api_snapshot (
    request_id INTEGER PRIMARY KEY REFERENCES api_request ON DELETE CASCADE,
    status INTEGER NOT NULL,
    body BLOB
) STRICT;

CREATE TABLE api_batch (
    id TEXT PRIMARY KEY,
    wallet_id TEXT NOT NULL REFERENCES api_wallet,
    external_id TEXT NOT NULL,
    credential_id TEXT NOT NULL REFERENCES api_credential,
    key TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    mint BLOB NOT NULL,
    total TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    seen_txn INTEGER NOT NULL DEFAULT 0, -- its transactions up to this one have their chunks
    open INTEGER NOT NULL DEFAULT 1,     -- more may be signed
    UNIQUE (wallet_id, external_id)
) STRICT;
CREATE INDEX api_open_batch ON api_batch (id) WHERE open;

-- One try at an intent: its transactions after after_txn, and up to last_txn where that is set. A chunk of a batch
-- follows the first of its intents.
CREATE TABLE api_transfer (
    id TEXT PRIMARY KEY,
    wallet_id TEXT NOT NULL REFERENCES api_wallet,
    credential_id TEXT REFERENCES api_credential,
    key TEXT,
    batch_id TEXT REFERENCES api_batch,
    counterparty_id TEXT,
    destination BLOB,
    mint BLOB NOT NULL,
    amount TEXT NOT NULL,
    memo TEXT,
    created_at INTEGER NOT NULL,
    intent_id INTEGER NOT NULL REFERENCES intent,
    after_txn INTEGER NOT NULL,
    last_txn INTEGER,
    failure TEXT -- set when a later try takes the intent over
) STRICT;
CREATE INDEX api_transfer_by_intent ON api_transfer (intent_id);
CREATE INDEX api_transfer_by_batch ON api_transfer (batch_id) WHERE batch_id IS NOT NULL;

CREATE TABLE api_recipient (
    intent_id INTEGER PRIMARY KEY REFERENCES intent,
    id TEXT NOT NULL,
    batch_id TEXT NOT NULL REFERENCES api_batch,
    external_id TEXT,
    counterparty_id TEXT NOT NULL,
    account_id TEXT NOT NULL,
    transfer_id TEXT REFERENCES api_transfer,
    after_txn INTEGER NOT NULL DEFAULT 0 -- its transactions up to this one came before the last retry
) STRICT;
CREATE INDEX api_recipient_by_batch ON api_recipient (batch_id);

CREATE TABLE api_schedule (
    id TEXT PRIMARY KEY,
    wallet_id TEXT NOT NULL REFERENCES api_wallet,
    counterparty_id TEXT NOT NULL,
    account_id TEXT NOT NULL,
    destination BLOB NOT NULL,
    mint BLOB NOT NULL,
    amount TEXT NOT NULL,
    period_hours INTEGER NOT NULL,
    status TEXT NOT NULL,
    first_at INTEGER,
    token_account BLOB,
    metadata_uri TEXT,
    plan_id TEXT,
    subscription_id TEXT,
    period INTEGER NOT NULL, -- the number of the period that is being paid, or is next
    due_at INTEGER,
    retry_at INTEGER,
    paid_until INTEGER,
    activated_at INTEGER,
    canceled_at INTEGER,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;

-- The primary key is what keeps a period from having two intents.
CREATE TABLE api_period (
    schedule_id TEXT NOT NULL REFERENCES api_schedule,
    number INTEGER NOT NULL,
    intent_id INTEGER NOT NULL REFERENCES intent,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (schedule_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE api_collection (
    id TEXT PRIMARY KEY,
    schedule_id TEXT NOT NULL REFERENCES api_schedule,
    period INTEGER NOT NULL,
    transfer_id TEXT REFERENCES api_transfer,
    mint BLOB NOT NULL,
    amount TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT, -- NULL: that of its transfer
    error TEXT
) STRICT;
CREATE INDEX api_collection_by_schedule ON api_collection (schedule_id, period);

-- Counterparties, their accounts, plans and subscriptions: records that move no money, kept as they are served.
CREATE TABLE api_document (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    parent_id TEXT,
    wallet_id TEXT REFERENCES api_wallet,
    unique_key TEXT,
    body TEXT NOT NULL,
    UNIQUE (kind, unique_key)
) STRICT;
CREATE INDEX api_document_by_parent ON api_document (kind, parent_id, id);
)sql";

} // namespace landfall::schema
