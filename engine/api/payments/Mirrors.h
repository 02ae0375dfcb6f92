#pragma once

#include "engine/api/store/Stores.h"

namespace landfall::api {

/// The rules of recurring payments, in a commit that also keeps the API's plans, subscriptions and transfers in step.
Schedules schedulesOf(Stores& stores);

} // namespace landfall::api
