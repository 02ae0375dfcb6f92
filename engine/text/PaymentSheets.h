#pragma once

#include "engine/text/Export.h"

// Payments for people's spreadsheets. Both take the request's run, ids and progress, and give the count of rows.
namespace landfall {

/// An .xlsx with the columns that the files had, and then what became of each row.
std::int64_t exportWorkbook(const Ledger& ledger, const ExportRequest& request, QIODevice& device);

/// CSV with one row for each name, email and asset: what they were paid in all. Payments without a name are left out.
std::int64_t exportMailMerge(const Ledger& ledger, const ExportRequest& request, QIODevice& device);

} // namespace landfall
