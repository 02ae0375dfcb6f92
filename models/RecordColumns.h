#pragma once

#include "engine/service/Queries.h"
#include "models/Cell.h"

namespace landfall {

struct RecordColumn {
    QString title;
    int digits = 0; ///< Its width at first.
    SortKey key = SortKey::Id;
    TableCell (*cell)(const RecordRow&) = nullptr;
    bool isNumber = false;
};

/// The first column of each table sorts by id.
std::vector<RecordColumn> columnsOf(RecordTable table);
/// The states by which a table can be filtered.
std::vector<std::pair<StateFilter, Status>> statesOf(RecordTable table);

} // namespace landfall
