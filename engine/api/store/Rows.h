#pragma once

#include "engine/ledger/Rows.h"

namespace landfall::api {

/// From `api_transfer x` to its intent and its latest transaction.
inline const std::string transferJoins =
    "LEFT JOIN intent i ON i.id = x.intent_id "
    "LEFT JOIN txn t ON t.id = coalesce(x.last_txn, i.txn_id) AND t.id > x.after_txn ";

/// A PaymentStatus. A chunk that landed with an error is over, although its intents may be packed again.
inline const std::string transferStatus =
    "CASE WHEN t.outcome = 'landed' AND t.error IS NULL THEN 'paid' "
    "WHEN i.state = 'paid' AND x.failure IS NULL AND x.batch_id IS NULL THEN 'paid' "
    "WHEN x.failure IS NOT NULL OR i.state IN ('failed', 'cancelled') "
    "OR (x.batch_id IS NOT NULL AND t.outcome = 'landed') THEN 'failed' "
    "WHEN t.id IS NULL THEN 'pending' ELSE 'processing' END";

} // namespace landfall::api
