#pragma once

#include "engine/ledger/QuarantineStore.h"
#include "engine/solana/SavedBytes.h"

namespace landfall {

struct NewTransaction {
    TransactionRecord record;
    Bytes bytes;
    std::vector<Intent> intents;
};

/// Transactions, their attempts, and what their outcomes do to the intents that they carry.
class TransactionStore {
public:
    TransactionStore(Database& database, EventLog& events, QuarantineStore& quarantines)
        : m_db(database), m_events(events), m_quarantines(quarantines) {}

    /// Higher than every id so far. Markers take their sequence numbers from here.
    [[nodiscard]] TransactionId nextId() const;

    /// Gives them their ids, and makes them durable in one commit. Nothing, and no change, if an intent has changed
    /// since it was read, the payer is in quarantine, or all signing is stopped.
    [[nodiscard]] std::optional<std::vector<SavedBytes>> save(std::span<NewTransaction> transactions);
    /// Records a transaction that was found finalized on the chain, as settled when it was signed.
    void recordFound(NewTransaction transaction, const Settlement& settlement, const Act& act);

    /// A found transaction has been credited to one more debt of this run. That debt is now paid.
    void creditToRun(TransactionId id, RunId run);

    void recordAttempt(const Attempt& attempt);
    void recordSighting(TransactionRecord& record, Slot slot, const Reason& detail);
    /// The provider has taken the order, and calls it this.
    void recordPlacing(TransactionRecord& order, const QString& transferId, const Reason& detail);

    /// Gives an outcome, or corrects one, if the row still has this version. Success makes its intents paid; unknown
    /// makes them unknown and quarantines the payer; any other outcome makes them pending again.
    [[nodiscard]] bool settle(const TransactionRecord& record, const Settlement& settlement, const Act& act = {});
    /// The deadline has passed and one more look found nothing, so a replacement may be signed.
    void passLastLook(const TransactionRecord& record);

    [[nodiscard]] TransactionRecord get(TransactionId id) const;
    [[nodiscard]] std::optional<TransactionRecord> find(const Signature& signature) const;
    [[nodiscard]] bool has(const Signature& signature) const;
    /// It also finds an order by the signature that paid it. Refuses one that the ledger lacks.
    [[nodiscard]] TransactionRecord named(const Signature& signature) const;
    [[nodiscard]] bool carries(TransactionId id, IntentId intent) const;
    [[nodiscard]] SavedBytes bytesOf(TransactionId id) const;
    /// Lists are in the order of ids.
    [[nodiscard]] std::vector<TransactionRecord> live(const std::optional<Address>& payer = {}) const;
    [[nodiscard]] std::vector<Address> payersWithLive() const;
    [[nodiscard]] bool hasLive(RunId run) const;
    [[nodiscard]] bool hasLiveOrders(const Address& payer) const;
    [[nodiscard]] std::vector<TransactionRecord> ordersPaidBy(const Signature& signature) const;
    [[nodiscard]] std::vector<TransactionRecord> unknown(const std::optional<Address>& payer = {}) const;
    [[nodiscard]] std::vector<TransactionRecord> needingLastLook(const std::optional<Address>& payer = {}) const;
    [[nodiscard]] std::vector<TransactionRecord> after(TransactionId id, int limit) const;
    [[nodiscard]] std::vector<TransactionRecord> carrying(IntentId intent) const;
    [[nodiscard]] std::vector<Attempt> attemptsOf(TransactionId id) const;
    /// Of those that Landfall signed.
    [[nodiscard]] std::optional<Slot> newestLandedSlot(const Address& payer) const;

private:
    void insert(const NewTransaction& transaction);
    void markPaid(TransactionId id);
    void stopSuccessors(TransactionId id);
    void moveIntents(const TransactionRecord& record, const Settlement& settlement);
    void countFee(const TransactionRecord& record, const Settlement& settlement, int sign);

    Database& m_db;
    EventLog& m_events;
    QuarantineStore& m_quarantines;
};

} // namespace landfall
