#pragma once

#include "engine/intake/Approving.h"
#include "engine/intake/Orders.h"
#include "engine/intake/Schedules.h"

namespace landfall {

/// All that a front end may do inside a commit of the OrderService. It is valid until that commit ends.
class Commit {
public:
    Commit(Ledger& ledger, Random& random, const WitnessedTime& time)
        : m_ledger(ledger), m_random(random), m_time(time) {}

    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    /// The connection, for the front end's own tables and no others.
    [[nodiscard]] Database& ownTables() { return m_ledger.db; }
    [[nodiscard]] QString newId(const QString& prefix, Timestamp createdAt);
    [[nodiscard]] Random& random() { return m_random; }

    /// Gives each payment's intent.
    std::vector<IntentId> store(const OrderPlan& plan, const Act& act) { return storeOrder(m_ledger, plan, act); }
    void withdraw(IntentId intent, const QString& actor) { withdrawOrder(m_ledger, intent, actor); }
    void holdWhatTokenAskedFor(const QString& token, const Act& act) {
        landfall::holdWhatTokenAskedFor(m_ledger, token, act);
    }
    void approve(const Approval& approval) { landfall::approve(m_ledger, approval); }
    void turnDown(ApprovalId request, ApprovalState state, const Act& act) {
        landfall::turnDown(m_ledger, request, state, act);
    }
    [[nodiscard]] Schedules schedules(ScheduleListener listener);
    /// An account should be known before it pays, so that an audit of a backup from that time looks at it.
    void addPayer(const Address& account) { m_ledger.payers.add(account); }
    /// Records a change that the front end has made to its own tables.
    void recordChange(const Act& act) { m_ledger.events.append(EventKind::Configured, {}, act); }

private:
    Ledger& m_ledger;
    Random& m_random;
    WitnessedTime m_time;
};

} // namespace landfall
