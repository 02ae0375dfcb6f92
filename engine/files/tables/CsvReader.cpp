#include "engine/files/tables/CsvReader.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"

#include <csv.h>

namespace landfall {

CsvReader::CsvReader(TextFile& file, char separator, std::int32_t skippedLines)
    : m_file(file), m_parser(std::make_unique<csv_parser>()) {
    file.rewind();
    for (std::int32_t i = 0; i < skippedLines; ++i)
        file.nextLine();
    csv_init(m_parser.get(), CSV_STRICT);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
}

CsvReader::~CsvReader() {
    csv_free(m_parser.get());
}

bool CsvReader::feed(std::string_view bytes) {
    const auto onCell = [](void* text, std::size_t size, void* reader) {
        auto& self = *static_cast<CsvReader*>(reader);
        if (self.m_cells == self.m_record.cells.size())
            self.m_record.cells.emplace_back();
        self.m_record.cells[self.m_cells].assign(static_cast<const char*>(text), size);
        ++self.m_cells;
    };
    const auto onEnd = [](int, void* reader) { static_cast<CsvReader*>(reader)->m_complete = true; };
    return csv_parse(m_parser.get(), bytes.data(), bytes.size(), onCell, onEnd, this) == bytes.size();
}

const ListRow* CsvReader::damaged(std::string_view line, const Reason& why) {
    csv_fini(m_parser.get(), nullptr, nullptr, nullptr);
    m_record.cells.assign(1, std::string(line));
    m_record.damage = why;
    return &m_record;
}

const ListRow* CsvReader::next() {
    m_record.damage = {};
    std::size_t size = 0; // Of the record so far.
    while (!m_lost && size <= maxLineBytes) {
        const auto line = m_file.nextLine();
        if (!line)
            break;
        if (size == 0) {
            if (trimCell(*line).empty())
                continue;
            m_record.line = m_file.lineNumber();
            m_cells = 0;
            m_complete = false;
        }
        size += line->size() + 1;
        if (!feed(*line) || !feed("\n"))
            return damaged(*line, codes::quoteMisplaced());
        if (m_complete) {
            m_record.cells.resize(m_cells);
            m_record.unfinished = m_file.lineIsUnfinished();
            if (m_record.filledCells() > 0)
                return &m_record;
            size = 0;
        }
    }
    if (size == 0)
        return nullptr;
    m_lost = true;
    return damaged({}, size > maxLineBytes ? codes::quotePastLimit() : codes::quoteNeverCloses());
}

} // namespace landfall
