#pragma once

#include "engine/api/store/Listing.h"
#include "engine/service/Commit.h"

namespace landfall::api {

struct ScheduleFilter {
    QString wallet;
    QString counterparty;
    QString status;
};

/// The API's lists of recurring payments and their attempts. Only the service changes these rows.
class ScheduleLists : public ScheduleReader {
public:
    explicit ScheduleLists(const Database& database) : ScheduleReader(database), m_db(database) {}

    [[nodiscard]] Listing<Schedule> list(const ScheduleFilter& filter, const Page& page) const;
    /// Newest first.
    [[nodiscard]] Listing<Collection> collections(const QString& subscription, const QString& status,
                                                  const Page& page) const;

private:
    const Database& m_db;
};

} // namespace landfall::api
