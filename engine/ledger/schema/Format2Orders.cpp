#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// An order to a custody provider is a row of txn, so the invariant and the audit span both rails. Its signature is its
// client id, padded with zeros, and its bytes are the body of its request.
const char* const format2Orders = R"sql(
ALTER TABLE txn ADD COLUMN credential TEXT;  -- a hash; NULL for a transaction
ALTER TABLE txn ADD COLUMN transfer_id TEXT; -- the provider's
ALTER TABLE txn ADD COLUMN on_chain BLOB;    -- the signature that paid it, which other orders may share
CREATE INDEX txn_live_order ON txn (payer) WHERE outcome IS NULL AND credential IS NOT NULL;
CREATE INDEX txn_by_chain_signature ON txn (on_chain) WHERE on_chain IS NOT NULL;
)sql";

} // namespace landfall::schema
