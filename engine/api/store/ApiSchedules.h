#pragma once

#include "engine/api/store/ApiListing.h"
#include "engine/api/store/ApiRecords.h"

#include <map>

namespace landfall::api {

struct ScheduleFilter {
    QString wallet;
    QString counterparty;
    QString status;
};

/// The rows of recurring payments. Their rules are in engine/api/Schedules.
class ScheduleStore {
public:
    explicit ScheduleStore(Database& database) : m_db(database) {}

    void put(const Schedule& schedule);
    /// Gives the schedule's current period its intent. A second one is a Fault.
    void addPeriod(const Schedule& schedule, IntentId intent);
    void add(const Collection& collection);
    void markSkipped(const QString& collection, const Reason& reason);

    [[nodiscard]] std::optional<Schedule> find(const QString& id) const;
    [[nodiscard]] Listing<Schedule> list(const ScheduleFilter& filter, const Page& page) const;
    /// Every one: the active in the order of their due times, then the rest, newest first.
    [[nodiscard]] std::vector<Schedule> byNextDue() const;
    /// How many each has had, if any.
    [[nodiscard]] std::map<QString, std::int64_t> skippedPeriods() const;
    /// Those that are due and not being paid, and those whose period has ended in any way but a recent failure.
    [[nodiscard]] QStringList needingWork(Timestamp now) const;
    /// The current period, once it has an intent.
    [[nodiscard]] std::optional<Period> periodOf(const Schedule& schedule) const;

    [[nodiscard]] std::optional<Collection> findCollection(const QString& id) const;
    /// The newest attempt at the current period that queued its intent.
    [[nodiscard]] std::optional<Collection> lastQueued(const Schedule& schedule) const;
    /// Newest first.
    [[nodiscard]] Listing<Collection> collections(const QString& subscription, const QString& status,
                                                  const Page& page) const;

private:
    Database& m_db;
};

} // namespace landfall::api
