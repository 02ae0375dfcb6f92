#pragma once

#include "engine/domain/Schedule.h"
#include "engine/ledger/Database.h"

#include <map>

namespace landfall {

/// Reads the rows of recurring payments. Their rules are in engine/intake/Schedules.
class ScheduleReader {
public:
    explicit ScheduleReader(const Database& database) : m_read(database) {}

    [[nodiscard]] std::optional<Schedule> find(const QString& id) const;
    /// Every one: the active in the order of their due times, then the rest, newest first.
    [[nodiscard]] std::vector<Schedule> byNextDue() const;
    /// How many each has had, if any.
    [[nodiscard]] std::map<QString, std::int64_t> skippedPeriods() const;
    /// Those that are due and not being paid, and those whose period has ended in any way but a recent failure.
    [[nodiscard]] QStringList needingWork(Timestamp now) const;
    [[nodiscard]] Address payerOf(const Schedule& schedule) const;
    /// The current period, once it has an intent.
    [[nodiscard]] std::optional<Period> periodOf(const Schedule& schedule) const;

    [[nodiscard]] std::optional<Collection> findCollection(const QString& id) const;
    /// The newest attempt at the current period that queued its intent.
    [[nodiscard]] std::optional<Collection> lastQueued(const Schedule& schedule) const;

private:
    const Database& m_read;
};

class ScheduleStore : public ScheduleReader {
public:
    explicit ScheduleStore(Database& database) : ScheduleReader(database), m_db(database) {}

    void put(const Schedule& schedule);
    /// Gives the schedule's current period its intent. A second one is a Fault.
    void addPeriod(const Schedule& schedule, IntentId intent);
    void add(const Collection& collection);
    void markSkipped(const QString& collection, const Reason& reason);

private:
    Database& m_db;
};

} // namespace landfall
