#pragma once

#include "engine/ledger/EventLog.h"

namespace landfall {

/// Intents, and the changes to them that no transaction's outcome makes. Each write that takes an Intent applies only
/// if the row still has that version, and says whether it did.
class IntentStore {
public:
    IntentStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// Call it inside the transaction that appends the import's event.
    IntentId add(RunId run, const Payment& payment) { return addAll(run, {&payment, 1}); }
    /// Gives the id of the first. The others have the ids that follow it.
    IntentId addAll(RunId run, std::span<const Payment> payments);
    PackingId add(const Packing& packing);

    bool fail(const Intent& intent, const Act& act);
    /// Applies to a held, pending, failed or cancelled intent.
    bool cancel(const Intent& intent, Withdrawal withdrawal, const Act& act);
    /// Applies to a failed intent, and to a cancelled one that no other row replaced.
    bool retry(const Intent& intent, const Act& act);
    /// Stores what the next build should do otherwise: `destination`, `received`, `checkedAt`, `boosts` and `splits`.
    bool adjust(const Intent& intent);
    /// Nothing is signed or resent for it after this time. What was sent runs to its outcome. It loses its
    /// approval, as it does when it is retried.
    bool setDeadline(const Intent& intent, std::optional<Timestamp> notAfter);
    /// Cancels a failed or cancelled intent for good, since that one is now the same debt.
    [[nodiscard]] bool replace(const Intent& intent, IntentId successor, const Act& act);

    /// Grows with every import, retry and cancellation, so that a plan can tell when it is out of date.
    [[nodiscard]] Version revision() const;
    void revise();

    /// The next intent gets a greater one.
    [[nodiscard]] IntentId newestId() const;
    [[nodiscard]] std::optional<Intent> find(IntentId id) const;
    [[nodiscard]] std::optional<Intent> findCall(const QString& reference) const;
    /// Lists are in the order of ids.
    [[nodiscard]] std::vector<Intent> inState(RunId run, IntentState state, int limit, IntentId after = {}) const;
    /// The oldest pending intents in one asset, within the run's trial.
    [[nodiscard]] std::vector<Intent> due(const Run& run, AssetId asset, int limit) const;
    /// The asset of the oldest pending intent that is within the run's trial, and whose asset is not paused.
    [[nodiscard]] std::optional<AssetId> nextAssetOf(const Run& run) const;
    [[nodiscard]] std::vector<Intent> carriedBy(TransactionId transaction) const;
    void forEach(RunId run, IntentState state, const std::function<void(const Intent&)>& visit) const;
    [[nodiscard]] std::vector<Intent> to(const Address& recipient) const;
    [[nodiscard]] std::vector<Intent> newestWithReference(const QString& reference, int limit) const;
    /// Whether the one run has a reference under which the other has paid.
    [[nodiscard]] bool reusesPaidReference(RunId run, RunId other) const;
    /// What the newest payment of that asset to that address paid.
    [[nodiscard]] std::optional<Amount> lastPaidTo(const Address& recipient, const Asset& asset) const;
    [[nodiscard]] bool hasPaid(const Address& recipient) const;
    /// How many earlier rows of its run have its recipient, asset, amount and reference.
    [[nodiscard]] std::int64_t placeAmongEquals(const Intent& intent) const;
    /// Every address that an intent names, once.
    void forEachKnownRecipient(const std::function<void(const Address&)>& visit) const;
    /// The id of the run's `count`th intent that is not cancelled, if it has that many.
    [[nodiscard]] std::optional<IntentId> nth(RunId run, std::int64_t count) const;
    [[nodiscard]] Packing packing(PackingId id) const;

private:
    AssetId assetId(const Asset& asset);
    bool note(bool changed, EventKind kind, const Intent& intent, const Act& act);

    Database& m_db;
    EventLog& m_events;
};

} // namespace landfall
