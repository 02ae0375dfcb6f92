#pragma once

#include "engine/api/webhooks/Webhook.h"

// What an operator does with webhooks. No route reaches any of this, so no client can make the server call a URL.

namespace landfall {
class Engine;
class Ledger;
} // namespace landfall

namespace landfall::api {

std::vector<Webhook> webhooksOf(const Ledger& ledger);
WebhookProgress progressOf(const Ledger& ledger, const Webhook& webhook);
/// The oldest notices that it has not taken.
std::vector<Delivery> undeliveredTo(const Ledger& ledger, const QString& id, int limit);

// Each is recorded as an event, or throws a Refusal.

/// Takes the URL, format, types and floors, and gives it an id and a secret. With no types it gets them all, but for
/// a chat channel not each paid payment.
Webhook addWebhook(Engine& engine, Webhook wanted, const QString& actor);
void removeWebhook(Engine& engine, const QString& id, const QString& actor);
/// Makes what it has not taken due now, and with `from` every notice from that one on. Gives how many are due.
std::int64_t resendWebhook(Engine& engine, const QString& id, const QString& from, const QString& actor);

} // namespace landfall::api
