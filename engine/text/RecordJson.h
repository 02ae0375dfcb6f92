#pragma once

#include "engine/ledger/Ledger.h"
#include "engine/ledger/Listings.h"

#include <nlohmann/json_fwd.hpp>

// The fields that scripts rely on, in the order of an export's columns. Money is a string; slots, heights and counts
// are numbers; what is absent is null. Fields may be added at the end, and none ever changes.
namespace landfall {

using Fields = nlohmann::ordered_json;

Fields fieldsOf(const IntentListing& listing);
Fields fieldsOf(const TransactionListing& listing);
Fields fieldsOf(const AttemptListing& listing);
Fields fieldsOf(const Audit& audit);
Fields fieldsOf(const Event& event, const Ledger& ledger);

/// Compact, on one line.
std::string dumpFields(const Fields& fields);

} // namespace landfall
