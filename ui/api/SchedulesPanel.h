#pragma once

#include "engine/api/store/ApiRecords.h"
#include "ui/api/ListPanel.h"
#include "ui/session/Session.h"

namespace landfall {

/// The recurring payments, the next that is due first.
class SchedulesPanel : public ListPanel {
    Q_OBJECT
public:
    SchedulesPanel(LedgerFeed& feed, Session& session);

private:
    struct Contents {
        std::vector<api::Schedule> schedules;
        std::map<QString, std::int64_t> skipped;
    };

    void showContents(Contents contents);
    /// Null unless the selected one can be cancelled.
    [[nodiscard]] const api::Schedule* selectedOpen() const;
    [[nodiscard]] QString amountOf(const api::Terms& terms) const;
    [[nodiscard]] static Status stateOf(api::ScheduleStatus status);
    void confirmCancel(const api::Schedule& schedule);

    LedgerFeed& m_feed;
    Session& m_session;
    std::vector<api::Schedule> m_schedules;
};

} // namespace landfall
