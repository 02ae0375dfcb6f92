#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// What a file said about a payment in plain text. A payment about which it said nothing has no row.
const char* const format2Particulars = R"sql(
CREATE TABLE particulars (
    intent_id INTEGER PRIMARY KEY REFERENCES intent,
    name TEXT,           -- of the person or firm that is paid
    email TEXT,
    fields TEXT NOT NULL -- a JSON array of [heading, text], in the order of the file's columns
) STRICT;
)sql";

} // namespace landfall::schema
