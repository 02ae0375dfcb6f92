#pragma once

#include "engine/api/store/Transfers.h"

namespace landfall::api {

struct BatchFilter {
    QString wallet;
    std::optional<Address> mint;
    QString status;
    QString externalId;
};

/// Batches and their recipients. The sender knows nothing of them, so their chunks are worked out from the
/// transactions that it has signed: call `recordChunks` before reading any.
class BatchStore {
public:
    explicit BatchStore(const Tables& tables) : m_tables(tables), m_transfers(tables) {}

    void add(const Batch& batch, std::span<const Recipient> recipients);
    /// Starts a failed recipient's next try. Call it just before its intent is retried.
    void reopen(const QString& batch, const Intent& intent);
    void recordChunks(const QString& batch);
    /// For every batch that may have new transactions.
    void recordChunks();

    [[nodiscard]] bool anyIsOpen() const { return m_tables.query("SELECT 1 FROM api_batch WHERE open").next(); }
    [[nodiscard]] std::vector<TransactionRecord> transactionsWithoutChunks(const QString& batch) const;
    [[nodiscard]] std::optional<Batch> find(const QString& id) const;
    [[nodiscard]] std::optional<Batch> findRun(const QString& wallet, const QString& externalId) const;
    /// In the order of the request.
    [[nodiscard]] std::vector<Recipient> recipientsOf(const QString& batch) const;
    /// The request for approval that any of its recipients waits for.
    [[nodiscard]] std::optional<ApprovalId> requestThatHolds(const QString& batch) const;
    [[nodiscard]] bool hasPendingRecipients(const QString& batch) const;
    [[nodiscard]] Listing<Batch> list(const BatchFilter& filter, const Page& page) const;

private:
    void recordChunk(const Batch& batch, const TransactionRecord& transaction);
    void closeChunk(const QString& id);

    Tables m_tables;
    TransferStore m_transfers;
};

} // namespace landfall::api
