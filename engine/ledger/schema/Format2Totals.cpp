#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// New intents, and a write that raises `tallied`, are counted with a Tally. The triggers count every other write.
const char* const format2Totals = R"sql(
ALTER TABLE intent ADD COLUMN tallied INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER total_of_new_intent;
DROP TRIGGER total_of_moved_intent;
CREATE TRIGGER total_of_moved_intent AFTER UPDATE OF state, run_id ON intent WHEN NEW.tallied = OLD.tallied BEGIN
    UPDATE total SET count = count - 1, high = high - ((OLD.amount >> 32) & 0xffffffff), low = low - (OLD.amount & 0xffffffff)
    WHERE run_id = OLD.run_id AND asset_id = OLD.asset_id AND state = OLD.state;
    INSERT INTO total VALUES (NEW.run_id, NEW.asset_id, NEW.state, 1, (NEW.amount >> 32) & 0xffffffff, NEW.amount & 0xffffffff)
    ON CONFLICT DO UPDATE SET count = count + 1, high = high + excluded.high, low = low + excluded.low;
END;

CREATE TRIGGER total_of_deleted_intent AFTER DELETE ON intent BEGIN
    UPDATE total SET count = count - 1, high = high - ((OLD.amount >> 32) & 0xffffffff), low = low - (OLD.amount & 0xffffffff)
    WHERE run_id = OLD.run_id AND asset_id = OLD.asset_id AND state = OLD.state;
END;
)sql";

} // namespace landfall::schema
