#pragma once

#include "engine/domain/Controls.h"
#include "engine/ledger/EventLog.h"

namespace landfall {

using ControlsId = Quantity<struct ControlsTag, std::int64_t>;

/// The policies and approvers, what has been spent under them, and the stop of all signing.
class ControlStore {
public:
    ControlStore(Database& database, EventLog& events) : m_db(database), m_events(events) {}

    /// It asks for no approval: `changeControls` in the intake decides whether one is needed.
    void replace(const Controls& controls, const Act& act);
    /// Each does nothing if it has been done already.
    void stopSigning(const Act& act);
    void startSigning(const Act& act);

    /// The reference is good until the controls change.
    [[nodiscard]] const Controls& current() const;
    /// Nothing where there have never been any.
    [[nodiscard]] std::optional<ControlsId> currentId() const;
    [[nodiscard]] Controls at(std::optional<ControlsId> id) const;
    /// Empty unless all signing is stopped.
    [[nodiscard]] Reason whyStopped() const;

    enum class Counting { AllThatIsOwed, OnlyWhatWasSigned };
    /// What counts towards the policy's total: the payments that are open, and those paid within its period.
    [[nodiscard]] Total spentUnder(const Policy& policy, Counting counting) const;

private:
    Database& m_db;
    EventLog& m_events;
    mutable Bytes m_cachedDigest;
    mutable Controls m_cached;
};

} // namespace landfall
