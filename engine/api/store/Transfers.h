#pragma once

#include "engine/api/store/Listing.h"
#include "engine/api/store/Records.h"

namespace landfall::api {

enum class TransferOrder { CreatedAt, UpdatedAt, Amount, Status };
constexpr auto namesOf(TransferOrder) {
    return names("createdAt", "updatedAt", "amount", "status");
}

struct TransferFilter {
    QString wallet;
    std::optional<Address> mint;
    QStringList statuses; ///< Names of PaymentStatus.
    std::optional<bool> chunks;
    QString counterparty;
    QString externalId;
    QString outcome; ///< The name of its latest transaction's Outcome.
    QString search;  ///< A part of the id, memo or key, or a whole address or signature.
    std::optional<Timestamp> from;
    std::optional<Timestamp> to;
    TransferOrder order = TransferOrder::CreatedAt;
    bool ascending = false;
};

class TransferStore {
public:
    explicit TransferStore(const Tables& tables) : m_tables(tables) {}

    void add(const Transfer& transfer);
    /// Leaves a transfer that did not pay failed for good, because a later one takes its intent over.
    void close(const QString& id, const Reason& failure);

    [[nodiscard]] std::optional<Transfer> find(const QString& id) const;
    /// Oldest first.
    [[nodiscard]] std::vector<Transfer> chunksOf(const QString& batch) const;
    [[nodiscard]] Listing<Transfer> list(const TransferFilter& filter, const Page& page) const;
    /// Nothing for an intent that did not come through the API.
    [[nodiscard]] std::optional<Provenance> provenanceOf(IntentId intent) const;
    /// Those that carried the intent after `after`, and up to `last`. Oldest first.
    [[nodiscard]] std::vector<TransactionRecord> transactionsOf(IntentId intent, TransactionId after,
                                                                std::optional<TransactionId> last = {}) const;

private:
    [[nodiscard]] bool hasUnmatched() const;
    [[nodiscard]] Transfer read(Query& row) const;

    Tables m_tables;
};

} // namespace landfall::api
