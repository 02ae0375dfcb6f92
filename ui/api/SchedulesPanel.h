#pragma once

#include "engine/domain/Schedule.h"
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
        std::vector<Schedule> schedules;
        std::map<QString, std::int64_t> skipped;
    };

    void showContents(Contents contents);
    /// Null unless the selected one can be cancelled.
    [[nodiscard]] const Schedule* selectedOpen() const;
    [[nodiscard]] QString amountOf(const ScheduleTerms& terms) const;
    [[nodiscard]] static Status stateOf(ScheduleStatus status);
    void confirmCancel(const Schedule& schedule);

    LedgerFeed& m_feed;
    Session& m_session;
    std::vector<Schedule> m_schedules;
};

} // namespace landfall
