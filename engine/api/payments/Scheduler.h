#pragma once

#include "engine/api/Context.h"

namespace landfall::api {

/// Admits the due period of a schedule, for the scheduler and for a request alike. The effect gives the attempt's id.
Task<Effect> admitPeriod(Context& api, QString scheduleId, Origin origin);

/// Pays periods as they fall due, and clears away old answers, until the server stops.
Task<> runScheduler(Context& api);

} // namespace landfall::api
