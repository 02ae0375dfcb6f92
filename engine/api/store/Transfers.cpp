#include "engine/api/store/Transfers.h"

#include "engine/api/store/Rows.h"
#include "engine/domain/codes/ApiCodes.h"

namespace landfall::api {
namespace {

/// Payments that were read back from the chain, and wait for their requests, in the columns of `api_transfer`. The id
/// is made from the time and the intent, so that it sorts among the others.
const std::string unmatchedAsTransfers =
    R"sql(
SELECT printf('xfr_%08x-%04x-7000-8000-%012x', t.signed_at >> 16, t.signed_at & 0xffff, i.id), w.id, NULL, NULL, NULL,
    NULL, i.recipient, coalesce(a.mint, x')sql" +
    QByteArrayView(mintOfSol.bytes).toByteArray().toHex().toStdString() + R"sql('),
    (SELECT rtrim(rtrim(substr(digits, 1, length(digits) - a.decimals) || '.' ||
                        substr(digits, length(digits) - a.decimals + 1), '0'), '.')
     FROM (SELECT printf('%0*u', a.decimals + 1, i.amount) AS digits)),
    NULL, t.signed_at, i.id, 0, NULL, NULL, NULL
FROM recovered r CROSS JOIN intent i ON i.id = r.intent_id CROSS JOIN asset a ON a.id = i.asset_id
CROSS JOIN txn t ON t.id = i.txn_id CROSS JOIN api_wallet w ON w.address = t.payer
WHERE r.run_tag IS NULL AND i.call IS NULL)sql";

const std::string storedTransfers = "FROM api_transfer x ";
/// Slower, so it is used only while there are unmatched payments.
const std::string allTransfers = "FROM (SELECT * FROM api_transfer UNION ALL " + unmatchedAsTransfers + ") x ";
const std::string walletAndIntentJoins = "JOIN api_wallet w ON w.id = x.wallet_id " + transferJoins;

const std::string transferUpdatedAt =
    "max(x.created_at, coalesce(t.settled_at, t.signed_at, 0), "
    "coalesce((SELECT max(at) FROM event WHERE intent_id = i.id AND x.last_txn IS NULL), 0))";

const std::string transferColumns =
    "SELECT x.id, x.wallet_id, x.credential_id, x.key, x.batch_id, x.counterparty_id, x.destination, x.mint, x.amount, "
    "x.memo, x.created_at, x.intent_id, x.after_txn, x.last_txn, w.address, "
    "iif(i.creates_account, i.rent, 0), x.external_id, i.memo, i.not_after, "
    "EXISTS (SELECT 1 FROM recovered WHERE intent_id = i.id), iif(i.state = 'held', i.approval_id, NULL), " +
    transferStatus + ", " + transferUpdatedAt +
    ", coalesce(x.failure, iif(x.batch_id IS NULL, NULL, t.error), "
    "iif(i.state = 'cancelled' AND i.withdrawal != 'replaced', NULL, i.error)) ";
const std::string selectTransfers = transferColumns + storedTransfers + walletAndIntentJoins;

std::string orderOfTransfers(const TransferFilter& filter) {
    const std::string direction = filter.ascending ? " ASC" : " DESC";
    std::string byId = "x.id" + direction;
    switch (filter.order) {
    case TransferOrder::CreatedAt: break;
    case TransferOrder::UpdatedAt: return transferUpdatedAt + direction + ", " + byId;
    // Decimal text is in numerical order once the whole parts are equally long.
    case TransferOrder::Amount:
        return "instr(x.amount || '.', '.')" + direction + ", x.amount" + direction + ", " + byId;
    case TransferOrder::Status: return transferStatus + direction + ", " + byId;
    }
    return byId;
}

void addSearch(Conditions& conditions, const QString& search) {
    if (const auto address = Address::fromText(search))
        conditions.add("? IN (x.destination, w.address)", *address);
    else if (const auto signature = Signature::fromText(search))
        conditions.add("x.intent_id IN (SELECT intent_id FROM carries JOIN txn ON txn.id = txn_id WHERE signature = ?)",
                       *signature);
    else
        conditions.narrow("instr(lower(printf('%s %s %s %s', x.id, x.memo, x.key, x.external_id)), lower(?))", search);
}

} // namespace

void TransferStore::add(const Transfer& transfer) {
    m_tables.execute("INSERT INTO api_transfer VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?, NULL, ?)", transfer.id,
                     transfer.wallet, transfer.origin.credential, transfer.origin.key, transfer.batch,
                     transfer.counterparty, transfer.destination, transfer.mint, transfer.amount, transfer.memo,
                     transfer.createdAt, transfer.intent, transfer.after, transfer.last, transfer.externalId);
}

void TransferStore::close(const QString& id, const Reason& failure) {
    m_tables.execute("UPDATE api_transfer SET failure = ?, last_txn = coalesce(last_txn, "
                     "(SELECT txn_id FROM intent WHERE id = intent_id), 0) WHERE id = ? AND failure IS NULL",
                     failure, id);
}

Transfer TransferStore::read(Query& row) const {
    Transfer transfer;
    Standing& standing = transfer.standing;
    row.readInto(transfer.id, transfer.wallet, transfer.origin.credential, transfer.origin.key, transfer.batch,
                 transfer.counterparty, transfer.destination, transfer.mint, transfer.amount, transfer.memo,
                 transfer.createdAt, transfer.intent, transfer.after, transfer.last, transfer.source, transfer.rent,
                 transfer.externalId, transfer.onChainMemo, transfer.notAfter, transfer.isUnmatched, transfer.heldBy,
                 standing.status, standing.updatedAt);
    if (standing.isFinal())
        transfer.heldBy.reset(); // A later try may be held.
    if (standing.status == PaymentStatus::Failed)
        row.readInto(standing.error);
    // The query leaves out the note of a person who cancelled it.
    if (standing.status == PaymentStatus::Failed && standing.error.isEmpty())
        standing.error = codes::withdrawnByOperator();
    if (standing.status != PaymentStatus::Pending)
        standing.transactions = transactionsOf(transfer.intent, transfer.after, transfer.last);
    return transfer;
}

std::vector<TransactionRecord> TransferStore::transactionsOf(IntentId intent, TransactionId after,
                                                             std::optional<TransactionId> last) const {
    static const std::string sql = rows::selectTransactions +
                                   "JOIN carries c ON c.txn_id = t.id WHERE c.intent_id = ? AND c.txn_id > ? "
                                   "AND c.txn_id <= coalesce(?, c.txn_id) ORDER BY c.txn_id";
    return m_tables.query(sql, intent, after, last).all(rows::readTransaction);
}

bool TransferStore::hasUnmatched() const {
    return m_tables.query("SELECT 1 FROM recovered WHERE run_tag IS NULL").next();
}

std::optional<Transfer> TransferStore::find(const QString& id) const {
    static const std::string stored = selectTransfers + "WHERE x.id = ?";
    static const std::string any = transferColumns + allTransfers + walletAndIntentJoins + "WHERE x.id = ?";
    const auto readRow = [this](Query& row) { return read(row); };
    const auto transfer = m_tables.query(stored, id).first(readRow);
    return transfer || !hasUnmatched() ? transfer : m_tables.query(any, id).first(readRow);
}

std::vector<Transfer> TransferStore::chunksOf(const QString& batch) const {
    return m_tables.query(selectTransfers + "WHERE x.batch_id = ? ORDER BY x.rowid", batch).all([this](Query& row) {
        return read(row);
    });
}

Listing<Transfer> TransferStore::list(const TransferFilter& filter, const Page& page) const {
    Conditions conditions;
    conditions.among("x.wallet_id", page.wallets);
    conditions.among(transferStatus, filter.statuses);
    conditions.narrow("x.wallet_id = ?", filter.wallet);
    conditions.narrow("x.mint = ?", filter.mint);
    conditions.narrow("(x.batch_id IS NOT NULL) = ?", filter.chunks);
    conditions.narrow("x.counterparty_id = ?", filter.counterparty);
    conditions.narrow("x.created_at >= ?", filter.from);
    conditions.narrow("x.created_at <= ?", filter.to);
    conditions.narrow("x.external_id = ?", filter.externalId);
    conditions.narrow("t.outcome = ?", filter.outcome);
    addSearch(conditions, filter.search);
    const bool needsJoins = !filter.statuses.isEmpty() || !filter.search.isEmpty() || !filter.outcome.isEmpty();
    const std::string& from = hasUnmatched() ? allTransfers : storedTransfers;
    const std::string joined = from + walletAndIntentJoins;
    return conditions.list(m_tables.database(), transferColumns + joined, needsJoins ? joined : from,
                           orderOfTransfers(filter), page, [this](Query& row) { return read(row); });
}

std::optional<Provenance> TransferStore::provenanceOf(IntentId intent) const {
    const auto readProvenance = [](Query& row) {
        Provenance provenance;
        row.readInto(provenance.resource, provenance.origin.credential, provenance.origin.key,
                     provenance.credentialName);
        return provenance;
    };
    return m_tables
        .query("SELECT o.id, credential_id, key, name FROM ("
               "SELECT b.id, credential_id, key FROM api_recipient JOIN api_batch b ON b.id = batch_id "
               "WHERE intent_id = ?1 UNION ALL "
               "SELECT id, credential_id, key FROM api_transfer WHERE intent_id = ?1 AND batch_id IS NULL) o "
               "LEFT JOIN api_credential c ON c.id = credential_id ORDER BY o.id DESC",
               intent)
        .first(readProvenance);
}

} // namespace landfall::api
