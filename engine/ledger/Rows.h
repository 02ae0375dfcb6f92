#pragma once

#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"

// The columns of each record and the function that reads them, for every query in this folder.

namespace landfall::rows {

/// Of `asset a`.
inline const std::string assetColumns = "a.mint, a.program, a.decimals, a.symbol";
Asset readAsset(Query& row);

/// A sum may pass 64 bits, so the ledger adds up the high and the low halves of amounts apart. This joins them.
Total readSum(Query& row);

/// Of `intent i` and `asset a`.
inline const std::string intentColumns =
    "i.id, i.run_id, i.line, i.recipient, " + assetColumns +
    ", i.amount, i.received, i.reference, i.memo, i.not_after, i.token_account, i.bump, i.creates_account, "
    "i.needs_memo, i.call, i.packing_id, i.state, i.version, i.error, i.withdrawal, i.txn_id, i.next_reason, "
    "i.expiries, i.boosts, i.splits, i.tag, i.separate, i.checked_at, i.states_fee, i.rent, i.wallet_only, "
    "i.token, i.approval_id, i.before_fee";
inline const std::string selectIntents =
    "SELECT " + intentColumns + " FROM intent i JOIN asset a ON a.id = i.asset_id ";
Intent readIntent(Query& row);

/// `intent_by_state` holds only these intents, and SQLite uses it only for a query that says so in the same words.
inline const std::string isIndexedByState = "state NOT IN ('in_flight', 'paid')";
/// Selects the ids of the intents in flight, which are found through their transactions.
inline const std::string idsInFlight =
    "SELECT intent_id FROM txn CROSS JOIN carries ON carries.txn_id = txn.id CROSS JOIN intent ON intent.id = intent_id "
    "WHERE outcome IS NULL AND state = 'in_flight'";

/// Of `txn t`.
inline const std::string transactionColumns =
    "t.id, t.signature, t.run_id, t.payer, t.blockhash, t.blockhash_slot, t.last_valid_height, t.build_reason, "
    "t.replaces, t.fee, t.intent_count, t.not_after, t.signed_at, t.sighted_slot, t.outcome, t.evidence, t.detail, "
    "t.slot, t.error, t.settled_at, t.version, t.block_time, t.on_chain, t.credential, t.transfer_id";
inline const std::string selectTransactions = "SELECT " + transactionColumns + " FROM txn t ";
TransactionRecord readTransaction(Query& row);

/// Of `attempt s`.
inline const std::string attemptColumns = "s.txn_id, s.at, s.endpoint, s.result, s.error_class";
Attempt readAttempt(Query& row);

} // namespace landfall::rows
