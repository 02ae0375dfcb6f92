#pragma once

#include "engine/files/TextFile.h"
#include "engine/files/tables/ListTable.h"

struct csv_parser;

namespace landfall {

/// Reads a file from its start, one record at a time, past empty rows.
class CsvReader {
public:
    /// The first `skippedLines` lines are not read as CSV.
    CsvReader(TextFile& file, char separator, std::int32_t skippedLines = 0);
    Q_DISABLE_COPY_MOVE(CsvReader)
    ~CsvReader();

    /// Null at the end. Good until the next call.
    const ListRow* next();

private:
    bool feed(std::string_view bytes);
    const ListRow* damaged(std::string_view line, const Reason& why);

    TextFile& m_file;
    std::unique_ptr<csv_parser> m_parser;
    ListRow m_record;
    std::size_t m_cells = 0;
    bool m_complete = false;
    bool m_lost = false; ///< After a quote that never closes, nothing tells where a row starts.
};

} // namespace landfall
