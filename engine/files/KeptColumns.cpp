#include "engine/files/KeptColumns.h"

#include "engine/domain/SecretText.h"
#include "engine/files/Cell.h"
#include "engine/files/Headings.h"
#include "engine/files/Wordlist.h"
#include "engine/files/tables/ListTable.h"

#include <algorithm>

namespace landfall {
namespace {

bool isKeptColumn(const Column& column) {
    using enum ColumnRole;
    static const Wordlist secret(".*(private|secret|seed|mnemonic|passw|passphrase|keypair|apikey).*");
    constexpr std::array kept{Ignored, Name, OtherAmount, PayDate, Tag, Label, Note, Unknown, Unnamed};
    return std::ranges::find(kept, column.role) != kept.end() && !secret.has(foldCell(column.heading));
}

} // namespace

KeptColumns::KeptColumns(const std::vector<Column>& columns) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        if (!isKeptColumn(column))
            continue;
        const QString heading = column.heading.empty() ? toText(column.number) : unlessSecret(toText(column.heading));
        m_columns.push_back({i, heading, column.role == ColumnRole::Name, isEmailHeading(foldCell(column.heading))});
    }
}

bool KeptColumns::add(const ListRow& record) {
    std::vector<std::string_view> cells;
    cells.reserve(m_columns.size());
    bool keptAll = true;
    for (const Kept& column : m_columns) {
        const std::string_view text = withoutFormulaGuard(record.cell(column.index));
        const bool isSecret = mayBeSecret(text);
        cells.push_back(isSecret ? std::string_view() : text);
        keptAll = keptAll && !isSecret;
    }
    if (!std::ranges::all_of(cells, &std::string_view::empty))
        m_cells.add(record.line, cells);
    return keptAll;
}

Particulars KeptColumns::at(std::int64_t line) const {
    Particulars particulars;
    const std::vector<std::string_view> cells = m_cells.at(line);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i].empty())
            continue;
        const QString text = toText(cells[i]);
        particulars.fields.push_back({m_columns[i].heading, text});
        // A first name and a last name make one name.
        if (m_columns[i].isName)
            particulars.name = (particulars.name + u' ' + text).simplified();
        if (m_columns[i].isEmail && particulars.email.isEmpty() && text.contains(u'@'))
            particulars.email = text;
    }
    return particulars;
}

bool KeptColumns::hasNames() const {
    return std::ranges::any_of(m_columns, &Kept::isName);
}

QStringList KeptColumns::headings() const {
    QStringList headings;
    for (const Kept& column : m_columns)
        headings << column.heading;
    return headings;
}

} // namespace landfall
