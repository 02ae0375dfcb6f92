#pragma once

#include "engine/files/Problem.h"
#include "engine/solana/Types.h"

class QIODevice;

namespace landfall {

struct DenyListRow {
    std::int32_t line = 0;
    Address address;
    QString reason;
};

/// On each line an address, and after a comma, semicolon, tab or space an optional reason. `#` starts a comment line.
struct DenyListFile {
    QString name;
    std::vector<DenyListRow> rows;
    std::vector<Problem> problems;
};

/// Both throw Refusal for a file that is unreadable, not text, or past a limit.
DenyListFile readDenyListFile(const QString& path);
DenyListFile parseDenyListFile(QIODevice& device, const QString& name);

} // namespace landfall
