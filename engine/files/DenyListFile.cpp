#include "engine/files/DenyListFile.h"

#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/Column.h"
#include "engine/files/TextFile.h"

#include <QFileInfo>

namespace landfall {
namespace {

QString unquotedCell(std::string_view text) {
    text = trimCell(text);
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))
        return toText(text);
    return toText(withoutFormulaGuard(text.substr(1, text.size() - 2))).replace("\"\"", "\"");
}

} // namespace

DenyListFile readDenyListFile(const QString& path) {
    return parseDenyListFile(*openInputFile(path), QFileInfo(path).fileName());
}

DenyListFile parseDenyListFile(QIODevice& device, const QString& name) {
    TextFile text(device, name);
    text.checkRowLimit();
    DenyListFile file{.name = name};
    ProblemList problems;
    bool first = true;
    while (const auto raw = text.nextLine()) {
        const std::string_view line = trimCell(*raw);
        if (line.find_first_not_of(",;") == std::string_view::npos || line.starts_with('#'))
            continue;
        const std::size_t end = std::min(line.find_first_of(",;\t "), line.size());
        const std::string word = unquotedCell(line.substr(0, end)).toStdString();
        const std::string_view rest = line.substr(std::min(line.find_first_not_of(",;\t ", end), line.size()));
        const auto address = addressInCell(word);
        const bool header = first && !resemblesAddress(line) &&
                            columnHeaded(line.substr(0, line.find_first_of(",;\t"))).role == ColumnRole::Recipient;
        first = false;
        if (address && Address::fromText(unquotedCell(rest.substr(0, rest.find_first_of(",;\t ")))))
            problems.add(text.lineNumber(), codes::twoAddressesOnLine());
        else if (address)
            file.rows.push_back({text.lineNumber(), *address, unquotedCell(rest)});
        else if (!header)
            problems.add(text.lineNumber(), address.error());
    }
    file.problems = problems.take();
    return file;
}

} // namespace landfall
