#include "engine/ledger/schema/Formats.h"

namespace landfall::schema {

// A payee is all the payments that files have made under one name.
const char* const format2Payees = R"sql(
CREATE INDEX particulars_by_name ON particulars (name COLLATE NOCASE) WHERE name IS NOT NULL;
)sql";

} // namespace landfall::schema
