#pragma once

#include "engine/ledger/LedgerLock.h"
#include "engine/service/Commit.h"
#include "engine/service/Engine.h"

namespace landfall {

class GroupCommit;

/// The engine's commands for a front end that takes orders and keeps tables of its own, as the HTTP API does. The
/// engine must have a ledger, and must outlive this.
class OrderService {
public:
    using Change = std::function<void(Commit&)>;

    explicit OrderService(Engine& engine);
    Q_DISABLE_COPY_MOVE(OrderService)
    ~OrderService();

    [[nodiscard]] Clock& clock();
    [[nodiscard]] Random& random();
    void warn(const Reason& warning) const;
    /// The right to serve from this ledger. Throws a Fault if another process has it.
    [[nodiscard]] std::unique_ptr<LedgerLock> lockForServing() const;

    /// These two throw an OrderRefusal, or NoAnswer after `orderLookUpTime`.
    Task<OrderPlan> price(Order order);
    Task<OrderPlan> plan(Order order);

    /// For a transaction that somebody else is to sign. Both throw NoAnswer, and the first gives nothing for an
    /// address that is no mint.
    Task<std::optional<Token>> tokenOf(Address mint);
    Task<Lifetime> freshBlockhash();

    /// Ends once the change is durable. Changes that arrive together share one wait for the disk. One that throws a
    /// Refusal is undone alone. The task must not be destroyed before it ends, unless this object goes with it.
    Task<> commit(Change change);
    /// In a commit of its own, or as part of the one that is under way.
    void commitNow(const Change& change);

    /// Await it before a change that depends on the time of day. It asks the chain only if the calendar is in doubt.
    Task<> checkTime();
    [[nodiscard]] WitnessedTime time() const { return m_time.read(); }

private:
    EngineParts& m_parts;
    WitnessedClock m_time;
    std::unique_ptr<GroupCommit> m_commits;
};

} // namespace landfall
