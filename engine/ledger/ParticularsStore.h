#pragma once

#include "engine/domain/Particulars.h"
#include "engine/domain/Records.h"

namespace landfall {

class Database;

/// Call it inside the transaction that adds the intent. It writes nothing where the file said nothing.
void storeParticulars(Database& database, IntentId intent, const Particulars& particulars);

/// Empty for a payment that has none.
Particulars particularsOf(const Database& database, IntentId intent);

} // namespace landfall
