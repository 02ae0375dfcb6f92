#include "engine/api/store/Batches.h"

#include "engine/domain/codes/ApiCodes.h"
#include "engine/ledger/Rows.h"

namespace landfall::api {
namespace {

const std::string fromRecipients = " FROM api_recipient r JOIN intent i ON i.id = r.intent_id ";

const std::string recipientStatus =
    "CASE WHEN i.state = 'paid' THEN 'paid' WHEN i.state IN ('failed', 'cancelled') THEN 'failed' "
    "WHEN coalesce(i.txn_id, 0) <= r.after_txn THEN 'pending' ELSE 'processing' END";

const std::string recipientUpdatedAt =
    "max(b.created_at, coalesce((SELECT coalesce(settled_at, signed_at) FROM txn WHERE id = i.txn_id), 0), "
    "coalesce((SELECT max(at) FROM event WHERE intent_id = i.id), 0))";

const std::string batchStatus =
    "(SELECT CASE WHEN max(state IN ('held', 'pending', 'in_flight', 'unknown')) THEN 'processing' "
    "WHEN min(state = 'paid') THEN 'confirmed' WHEN max(state = 'paid') THEN 'partially_failed' ELSE 'failed' END" +
    fromRecipients + "WHERE r.batch_id = b.id)";

const std::string selectBatches =
    "SELECT b.id, wallet_id, external_id, credential_id, key, fingerprint, mint, total, b.created_at, w.address, " +
    batchStatus +
    ", (SELECT count(*) FROM api_recipient WHERE batch_id = b.id), "
    "(SELECT count(*) FROM api_transfer WHERE batch_id = b.id), (SELECT max(" +
    recipientUpdatedAt + ")" + fromRecipients +
    "WHERE r.batch_id = b.id) FROM api_batch b JOIN api_wallet w ON w.id = wallet_id ";

const std::string selectRecipients = "SELECT " + rows::intentColumns +
                                     ", r.id, r.external_id, r.counterparty_id, r.account_id, r.transfer_id, " +
                                     recipientStatus + ", " + recipientUpdatedAt + ", r.after_txn" + fromRecipients +
                                     "JOIN asset a ON a.id = i.asset_id JOIN api_batch b ON b.id = r.batch_id ";

const std::string carriedByTransaction = " r.intent_id IN (SELECT intent_id FROM carries WHERE txn_id = ?)";

Batch readBatch(Query& row) {
    Batch batch;
    row.readInto(batch.id, batch.wallet, batch.externalId, batch.origin.credential, batch.origin.key, batch.fingerprint,
                 batch.mint, batch.total, batch.createdAt, batch.source, batch.status, batch.recipients, batch.chunks,
                 batch.updatedAt);
    return batch;
}

Recipient readRecipient(Query& row) {
    Recipient recipient{rows::readIntent(row)};
    row.readInto(recipient.id, recipient.externalId, recipient.counterparty, recipient.account, recipient.transfer,
                 recipient.standing.status, recipient.standing.updatedAt);
    // A cancelled intent holds a person's note, which is not for a client.
    const bool isCancelled = recipient.intent.state == IntentState::Cancelled;
    recipient.standing.error = isCancelled ? codes::withdrawnByOperator() : recipient.intent.error;
    return recipient;
}

/// The same recipients again, after their transaction expired.
bool isRebuildOf(const Transfer& chunk, std::span<const Recipient> carried) {
    const TransactionRecord& previous = chunk.standing.transactions.back();
    return previous.settlement && previous.settlement->outcome == Outcome::Expired &&
           previous.intentCount == std::ssize(carried) &&
           std::ranges::all_of(carried, [&](const Recipient& each) { return each.transfer == chunk.id; });
}

} // namespace

void BatchStore::add(const Batch& batch, std::span<const Recipient> recipients) {
    m_tables.execute("INSERT INTO api_batch (id, wallet_id, external_id, credential_id, key, fingerprint, mint, total, "
                     "created_at) VALUES (?,?,?,?,?,?,?,?,?)",
                     batch.id, batch.wallet, batch.externalId, batch.origin.credential, batch.origin.key,
                     batch.fingerprint, batch.mint, batch.total, batch.createdAt);
    for (const Recipient& each : recipients)
        m_tables.execute("INSERT INTO api_recipient VALUES (?, ?, ?, ?, coalesce(?, ''), coalesce(?, ''), NULL, 0)",
                         each.intent.id, each.id, batch.id, each.externalId, each.counterparty, each.account);
}

void BatchStore::reopen(const QString& batch, const Intent& intent) {
    closeChunk(m_tables.query("SELECT transfer_id FROM api_recipient WHERE intent_id = ?", intent.id).value<QString>());
    m_tables.execute("UPDATE api_recipient SET transfer_id = NULL, after_txn = ? WHERE intent_id = ?",
                     intent.transaction.value_or(TransactionId()), intent.id);
    m_tables.execute("UPDATE api_batch SET open = 1 WHERE id = ?", batch);
}

void BatchStore::closeChunk(const QString& id) {
    if (const auto chunk = m_transfers.find(id))
        m_transfers.close(id, chunk->standing.error.isEmpty() ? codes::recipientsRegrouped() : chunk->standing.error);
}

void BatchStore::recordChunk(const Batch& batch, const TransactionRecord& transaction) {
    const auto carried =
        m_tables.query(selectRecipients + "WHERE" + carriedByTransaction + " ORDER BY r.intent_id", transaction.id)
            .all(readRecipient);
    const Recipient& first = carried.front();
    if (const auto earlier = m_transfers.find(first.transfer); earlier && isRebuildOf(*earlier, carried)) {
        if (m_tables.execute("UPDATE api_transfer SET last_txn = ? WHERE id = ? AND failure IS NULL", transaction.id,
                             earlier->id) > 0)
            return;
    }
    Total sum;
    for (const Recipient& each : carried) {
        sum += each.intent.payment.amount;
        closeChunk(each.transfer);
    }
    const bool alone = carried.size() == 1;
    const Transfer chunk{.id = m_tables.commit().newId("xfr_", transaction.signedAt),
                         .wallet = batch.wallet,
                         .origin = batch.origin,
                         .batch = batch.id,
                         .counterparty = alone ? first.counterparty : QString(),
                         .destination = alone ? std::optional(first.intent.payment.recipient) : std::nullopt,
                         .mint = batch.mint,
                         .amount = toText(formatAmount(sum, first.intent.payment.asset.decimals())),
                         .createdAt = transaction.signedAt,
                         .intent = first.intent.id,
                         .after = transaction.id + -1,
                         .last = transaction.id};
    m_transfers.add(chunk);
    m_tables.execute("UPDATE api_recipient AS r SET transfer_id = ? WHERE" + carriedByTransaction, chunk.id,
                     transaction.id);
}

std::vector<TransactionRecord> BatchStore::transactionsWithoutChunks(const QString& batch) const {
    return m_tables
        .query(rows::selectTransactions + "WHERE t.id IN (SELECT txn_id FROM api_batch b JOIN api_recipient r ON "
                                          "r.batch_id = b.id JOIN carries c ON c.intent_id = r.intent_id "
                                          "WHERE b.id = ? AND txn_id > seen_txn) ORDER BY t.id",
               batch)
        .all(rows::readTransaction);
}

void BatchStore::recordChunks(const QString& batch) {
    const std::vector<TransactionRecord> unseen = transactionsWithoutChunks(batch);
    if (unseen.empty())
        return;
    const Batch whole = find(batch).value();
    for (const TransactionRecord& transaction : unseen)
        recordChunk(whole, transaction);
    m_tables.execute("UPDATE api_batch SET seen_txn = ? WHERE id = ?", unseen.back().id, batch);
}

void BatchStore::recordChunks() {
    for (const QString& batch : m_tables.query("SELECT id FROM api_batch WHERE open").column<QString>()) {
        recordChunks(batch);
        m_tables.execute("UPDATE api_batch AS b SET open = 0 WHERE id = ? AND " + batchStatus + " != 'processing'",
                         batch);
    }
}

std::optional<Batch> BatchStore::find(const QString& id) const {
    return m_tables.query(selectBatches + "WHERE b.id = ?", id).first(readBatch);
}

std::optional<Batch> BatchStore::findRun(const QString& wallet, const QString& externalId) const {
    return m_tables.query(selectBatches + "WHERE wallet_id = ? AND external_id = ?", wallet, externalId)
        .first(readBatch);
}

std::vector<Recipient> BatchStore::recipientsOf(const QString& batch) const {
    return m_tables.query(selectRecipients + "WHERE r.batch_id = ? ORDER BY r.intent_id", batch)
        .all([this](Query& row) {
            Recipient recipient = readRecipient(row);
            recipient.standing.transactions =
                m_transfers.transactionsOf(recipient.intent.id, row.read<TransactionId>());
            return recipient;
        });
}

std::optional<ApprovalId> BatchStore::requestThatHolds(const QString& batch) const {
    return m_tables.query("SELECT i.approval_id" + fromRecipients + "WHERE r.batch_id = ? AND i.state = 'held'", batch)
        .value<std::optional<ApprovalId>>();
}

bool BatchStore::hasPendingRecipients(const QString& batch) const {
    return m_tables
        .query("SELECT 1" + fromRecipients + "WHERE r.batch_id = ? AND " + recipientStatus + " = 'pending'", batch)
        .next();
}

Listing<Batch> BatchStore::list(const BatchFilter& filter, const Page& page) const {
    Conditions conditions;
    conditions.among("wallet_id", page.wallets);
    conditions.narrow("wallet_id = ?", filter.wallet);
    conditions.narrow("mint = ?", filter.mint);
    conditions.narrow(batchStatus + " = ?", filter.status);
    conditions.narrow("external_id = ?", filter.externalId);
    return conditions.list(m_tables.database(), selectBatches, "FROM api_batch b", "b.id DESC", page, readBatch);
}

} // namespace landfall::api
