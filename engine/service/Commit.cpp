#include "engine/service/Commit.h"

#include "engine/domain/Ids.h"

namespace landfall {

QString Commit::newId(const QString& prefix, Timestamp createdAt) {
    return landfall::newId(prefix, createdAt, m_random);
}

Schedules Commit::schedules(ScheduleListener listener) {
    return {m_ledger, m_random, m_time, std::move(listener)};
}

} // namespace landfall
