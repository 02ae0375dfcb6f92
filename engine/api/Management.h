#pragma once

#include "engine/api/store/Records.h"

#include <map>

// What an operator sees of the API, and does to it. None of this needs a server, and a running one notices at once.

namespace landfall {
class Engine;
class Ledger;
} // namespace landfall

namespace landfall::api {

/// Oldest first.
std::vector<Credential> credentialsIn(const Ledger& ledger);
/// The active ones, newest first.
std::vector<Wallet> walletsIn(const Ledger& ledger);
/// Inactive ones count too.
bool hasWallets(const Ledger& ledger);
/// The active in the order of their due times, then the rest, newest first.
std::vector<Schedule> schedulesIn(const Ledger& ledger);
/// By schedule, for those that have had any.
std::map<QString, std::int64_t> skippedPeriodsIn(const Ledger& ledger);
/// Nothing for an intent that did not come through the API.
std::optional<Provenance> provenanceOf(const Ledger& ledger, IntentId intent);

// Each command is one commit with its event, or throws a Refusal. Wallets may be named by id or by address.

/// Takes the name, role, wallets and expiry.
IssuedCredential createCredential(Engine& engine, const Credential& wanted, const QString& actor);
IssuedCredential rotateCredential(Engine& engine, const QString& id, int graceHours, const QString& actor);
Credential revokeCredential(Engine& engine, const QString& id, const QString& actor);
/// Revokes it, and has all that a token of its name has set going wait for an approval, its schedules' periods too.
Credential revokeAndHold(Engine& engine, const QString& id, const QString& actor);
/// With no wallets it reaches them all.
Credential scopeCredential(Engine& engine, const QString& id, const QStringList& wallets, const QString& actor);
void cancelSchedule(Engine& engine, const QString& id, const QString& actor);

} // namespace landfall::api
