#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// The terms on which a payment is made, and what it cost beyond its amount.
const char* const format2Costs = R"sql(
-- The triggers below name `rent`. If it were past the 32nd column, SQLite would copy every column for them.
ALTER TABLE intent ADD COLUMN rent INTEGER;                           -- of the token account that it opens
ALTER TABLE intent ADD COLUMN states_fee INTEGER NOT NULL DEFAULT 0;  -- it is paid by TransferCheckedWithFee
ALTER TABLE intent ADD COLUMN wallet_only INTEGER NOT NULL DEFAULT 0; -- no program may own its recipient
ALTER TABLE intent ADD COLUMN before_fee INTEGER;                     -- its file's amount, if the fee came on top
CREATE INDEX intent_with_rent ON intent (token_account) WHERE rent > 0;

ALTER TABLE txn ADD COLUMN block_time INTEGER;
CREATE INDEX txn_landed_after_expiry ON txn (id) WHERE build_reason = 'expired' AND outcome = 'landed';

-- A call that is sent only once the call with that reference has succeeded.
CREATE TABLE call_order (
    intent_id INTEGER PRIMARY KEY REFERENCES intent ON DELETE CASCADE,
    follows TEXT NOT NULL
) STRICT;

-- Of paid intents. Transfer fees are summed in 32-bit halves, as amounts are.
CREATE TABLE cost (
    run_id INTEGER NOT NULL,
    asset_id INTEGER NOT NULL,
    withheld_high INTEGER NOT NULL,
    withheld_low INTEGER NOT NULL,
    rent INTEGER NOT NULL,
    PRIMARY KEY (run_id, asset_id)
) STRICT, WITHOUT ROWID;
INSERT INTO cost
SELECT run_id, asset_id, sum(((amount >> 32) & 0xffffffff) - ((received >> 32) & 0xffffffff)),
       sum((amount & 0xffffffff) - (received & 0xffffffff)), 0
FROM intent WHERE state = 'paid' AND asset_id != 0 GROUP BY run_id, asset_id;

CREATE TRIGGER cost_of_paid_intent AFTER UPDATE OF state, run_id, received, rent ON intent
WHEN NEW.asset_id != 0 AND NEW.state = 'paid' BEGIN
    INSERT INTO cost VALUES (NEW.run_id, NEW.asset_id,
        (((NEW.amount >> 32) & 0xffffffff) - ((NEW.received >> 32) & 0xffffffff)),
        ((NEW.amount & 0xffffffff) - (NEW.received & 0xffffffff)), coalesce(NEW.rent, 0))
    ON CONFLICT DO UPDATE SET withheld_high = withheld_high + excluded.withheld_high,
        withheld_low = withheld_low + excluded.withheld_low, rent = rent + excluded.rent;
END;

CREATE TRIGGER cost_of_moved_intent AFTER UPDATE OF state, run_id, received, rent ON intent
WHEN OLD.asset_id != 0 AND OLD.state = 'paid' BEGIN
    INSERT INTO cost VALUES (OLD.run_id, OLD.asset_id,
        -(((OLD.amount >> 32) & 0xffffffff) - ((OLD.received >> 32) & 0xffffffff)),
        -((OLD.amount & 0xffffffff) - (OLD.received & 0xffffffff)), -coalesce(OLD.rent, 0))
    ON CONFLICT DO UPDATE SET withheld_high = withheld_high + excluded.withheld_high,
        withheld_low = withheld_low + excluded.withheld_low, rent = rent + excluded.rent;
END;

CREATE TRIGGER cost_of_deleted_intent AFTER DELETE ON intent
WHEN OLD.asset_id != 0 AND OLD.state = 'paid' BEGIN
    INSERT INTO cost VALUES (OLD.run_id, OLD.asset_id,
        -(((OLD.amount >> 32) & 0xffffffff) - ((OLD.received >> 32) & 0xffffffff)),
        -((OLD.amount & 0xffffffff) - (OLD.received & 0xffffffff)), -coalesce(OLD.rent, 0))
    ON CONFLICT DO UPDATE SET withheld_high = withheld_high + excluded.withheld_high,
        withheld_low = withheld_low + excluded.withheld_low, rent = rent + excluded.rent;
END;
)sql";

} // namespace landfall::schema
