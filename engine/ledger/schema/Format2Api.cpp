#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

const char* const format2Api = R"sql(
-- The key that created a schedule is part of the identity of each of its debts.
ALTER TABLE api_schedule ADD COLUMN key TEXT;
UPDATE api_schedule SET key = id;
UPDATE api_schedule SET key = r.key FROM api_request r
WHERE r.resource_id = api_schedule.id AND r.route = 'POST /v1/payments/recurring-payments';

ALTER TABLE api_schedule ADD COLUMN day_of_month INTEGER; -- where this is set, period_hours is only a rough figure

ALTER TABLE api_transfer ADD COLUMN external_id TEXT; -- the client's own id

-- The credential that created a counterparty or an account. NULL where that was not recorded.
ALTER TABLE api_document ADD COLUMN creator TEXT;
)sql";

} // namespace landfall::schema
