#pragma once

#include "engine/domain/Particulars.h"
#include "engine/domain/Records.h"
#include "engine/ledger/Database.h"
#include "engine/ledger/Ledger.h"

#include <functional>
#include <span>

// Records with what they refer to spelled out, read one at a time: for exports and look-ups.
namespace landfall {

struct IntentListing {
    Intent intent;
    QString run;
    std::optional<Signature> paidBy;
    std::optional<Timestamp> paidAt;
    Particulars particulars;
};

struct TransactionListing {
    TransactionRecord record;
    QString run;
    std::optional<Signature> replaces;
    std::vector<IntentId> intents;
};

struct AttemptListing {
    Attempt attempt;
    Signature signature;
};

/// Rows come in the order of `ids`, or else oldest first.
struct ListingScope {
    std::optional<RunId> run;
    std::optional<std::span<const std::int64_t>> ids;
};

void listIntents(const Ledger& ledger, const ListingScope& scope,
                 const std::function<void(const IntentListing&)>& visit);
void listTransactions(const Ledger& ledger, const ListingScope& scope,
                      const std::function<void(const TransactionListing&)>& visit);
void listAttempts(const Ledger& ledger, const ListingScope& scope,
                  const std::function<void(const AttemptListing&)>& visit);

/// The ids of the intents that match all that is given, oldest first. One of the two must be.
std::vector<std::int64_t> lookUpIntents(const Ledger& ledger, const std::optional<Address>& recipient,
                                        const QString& reference);

} // namespace landfall
