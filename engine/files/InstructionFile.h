#pragma once

#include "engine/files/Problem.h"
#include "engine/solana/Call.h"

class QIODevice;

namespace landfall {

struct InstructionRow {
    std::int32_t line = 0;
    QString reference;
    Call call;
    QString after; ///< The reference of an earlier row that must succeed first. Empty: it waits for none.
};

/// JSON Lines: one call on each line. docs/files.md gives the fields.
struct InstructionFile {
    QString name;
    std::vector<InstructionRow> rows; ///< One for each reference.
    std::vector<Problem> problems;
};

/// Both throw Refusal for a file that is unreadable, not text, or past a limit.
InstructionFile readInstructionFile(const QString& path);
InstructionFile parseInstructionFile(QIODevice& device, const QString& name);

} // namespace landfall
