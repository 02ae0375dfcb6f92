#pragma once

#include "engine/core/Json.h"
#include "engine/solana/Secret.h"
#include "tests/support/ScribedLedger.h"

#include <QDir>

// A specimen is a folder of the files that one version of Landfall writes, with what that version read from them.

namespace landfall::test::specimen {

constexpr QLatin1StringView ledgerFile{"ledger.db"};
constexpr QLatin1StringView keystoreFile{"keystore.json"};
constexpr QLatin1StringView tokenFile{"api-token.txt"};
constexpr QLatin1StringView contentsFile{"contents.json"};

/// The one request that every specimen has a key for.
constexpr QLatin1StringView requestRoute{"POST /v1/payments/transfers"};
constexpr QLatin1StringView requestKey{"invoice-1"};
Bytes requestFingerprint();

inline Secret passphrase() {
    return Secret::copyOf(asBytes("a specimen's contraseña"));
}

/// Between them: every state, every kind of record, and a value in every column. The API's come first, because the
/// payments leave their account in quarantine. Gives a token.
QString writeApiRecords(ScribedLedger& scribe);
void writePayments(ScribedLedger& scribe);
/// The parts of `writePayments` that need format 2.
void writeDebts(ScribedLedger& scribe);
void writeTreasury(ScribedLedger& scribe);
void writeStop(ScribedLedger& scribe);

/// All that this version reads from the folder's files. It upgrades them, so give it a copy.
Json contentsOf(const QDir& folder);

std::string textOfFile(const QString& path);

} // namespace landfall::test::specimen
