#include "engine/files/SourceRows.h"

#include "engine/domain/SecretText.h"
#include "engine/files/Cell.h"
#include "engine/files/CsvWriter.h"
#include "engine/files/Layout.h"

namespace landfall {
namespace {

QString writtenCell(std::string_view text) {
    return mayBeSecret(text) ? QStringLiteral("…") : toText(withoutFormulaGuard(text));
}

QString writtenHeading(const Column& column) {
    if (!column.heading.empty())
        return writtenCell(column.heading);
    const bool isApplied = column.role < ColumnRole::Ignored;
    return isApplied ? toText(nameOf(column.role)) : "column " + toText(column.number);
}

} // namespace

SourceRows::SourceRows(const Layout& layout, bool useCommas) : m_separator(useCommas ? ',' : ';') {
    m_titles.reserve(layout.titles.size());
    for (const Layout::Title& title : layout.titles)
        m_titles.push_back(writtenCell(title.text));
    m_headings.reserve(layout.columns.size());
    for (const Column& column : layout.columns)
        m_headings.push_back(writtenHeading(column));
}

void SourceRows::add(const ListRow& record) {
    m_cells.add(record.line, {record.cells.begin(), record.cells.end()});
}

void SourceRows::write(QIODevice& device, const std::vector<LeftOut>& rows) const {
    CsvWriter csv(device, m_separator);
    for (const QString& title : m_titles)
        csv.text(title).endRow();
    for (const QString& heading : m_headings)
        csv.text(heading);
    csv.text(QStringLiteral("left_out")).endRow();
    for (const LeftOut& row : rows) {
        std::vector<std::string_view> cells = m_cells.at(row.line);
        cells.resize(std::max(cells.size(), m_headings.size()));
        for (const std::string_view cell : cells)
            csv.text(writtenCell(cell));
        csv.text(row.why).endRow();
    }
}

} // namespace landfall
