#pragma once

#include "engine/files/TextFile.h"

#include <vector>

struct csv_parser;

namespace landfall {

struct CsvRecord {
    std::int32_t line = 0; ///< Where it starts: a quoted cell may span lines.
    std::vector<std::string> cells;
    Reason damage; ///< Why it is not CSV. Its last line is then its only cell.

    /// Trimmed, and empty past the last one.
    [[nodiscard]] std::string_view cell(std::size_t index) const;
    [[nodiscard]] std::size_t filledCells() const;
};

/// Reads a file from its start, one record at a time, past empty rows.
class CsvReader {
public:
    /// The first `skippedLines` lines are not read as CSV.
    CsvReader(TextFile& file, char separator, std::int32_t skippedLines = 0);
    Q_DISABLE_COPY_MOVE(CsvReader)
    ~CsvReader();

    /// Null at the end. Good until the next call.
    const CsvRecord* next();

private:
    bool feed(std::string_view bytes);
    const CsvRecord* damaged(std::string_view line, const Reason& why);

    TextFile& m_file;
    std::unique_ptr<csv_parser> m_parser;
    CsvRecord m_record;
    std::size_t m_cells = 0;
    bool m_complete = false;
    bool m_lost = false; ///< After a quote that never closes, nothing tells where a row starts.
};

} // namespace landfall
