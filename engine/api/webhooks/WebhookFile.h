#pragma once

#include "engine/api/webhooks/Webhook.h"

// A webhook's URL and secret must reach no ledger, backup or export. They are kept in a private file beside the ledger.

namespace landfall::api {

/// None where there is no such file. Refuses one that cannot be read.
std::vector<Webhook> readWebhooks(const QString& ledgerPath);
/// Replaces the file whole, or throws a Fault.
void writeWebhooks(const QString& ledgerPath, std::span<const Webhook> webhooks);

} // namespace landfall::api
