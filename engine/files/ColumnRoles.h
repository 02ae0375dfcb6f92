#pragma once

#include "engine/files/Layout.h"

#include <span>

// A heading only suggests what a column is. These settle it, by what the column holds and by what the user says.

namespace landfall {

using ListRows = std::span<const ListRow>;

/// For a file with no header.
std::vector<Column> columnsByContent(ListRows rows, bool amountIsGiven);

/// Corrects the roles that the headings gave, and finds the recipient and the amount under unknown ones.
void settleByContent(Layout& layout, ListRows rows, bool amountIsGiven);

/// "ignore,recipient,amount" or "amount=Net pay,memo=4". Throws Refusal.
void applyColumnList(std::vector<Column>& columns, const QString& list);

/// Whether the column counts the rows, from 0 or 1.
bool holdsRowNumbers(ListRows rows, std::size_t column);

} // namespace landfall
