#pragma once

#include "engine/service/Engine.h"

namespace landfall::api {

/// Delivers the ledger's webhooks for as long as `sending` runs, and then for a few seconds if some are still on their
/// way. Whatever is left waits in the ledger for the next process that sends. Any number of processes may do this at
/// once, and no receiver can hold up a payment.
Task<SendResult> withWebhooks(Engine& engine, Task<SendResult> sending);

} // namespace landfall::api
