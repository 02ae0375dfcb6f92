#include "engine/files/tables/TextTable.h"

#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"
#include "engine/files/tables/CsvReader.h"

#include <QRegularExpression>

#include <algorithm>

namespace landfall {
namespace {

constexpr std::int64_t recordsToTrySeparatorOn = 50;

/// Stands for any of a space, an equals sign and a colon, between an address and its amount.
constexpr char looseSeparator = '=';

std::vector<std::string> splitLoosely(std::string_view line) {
    static const QRegularExpression addressFirst(QStringLiteral(R"re(^(\w{25,})\h*([\h=:,;])\h*([^"]*)$)re"));
    static const QRegularExpression twoWords(QStringLiteral(R"(^([^\h=]+)\h*([\h=])\h*([^\h=]+)$)"));
    // "5 100" may be two columns here, so a space is no thousands mark.
    static const QRegularExpression spaceInNumber(QStringLiteral(R"((?<=\d)[ \t]+(?=\d))"));
    const QString text = toText(line);
    auto match = addressFirst.match(text);
    if (!match.hasMatch())
        match = twoWords.match(text);
    if (!match.hasMatch())
        return {std::string(line)};
    const QString rest = match.captured(3);
    std::vector<std::string> cells{match.captured(1).toStdString()};
    for (const QString& cell : match.captured(2) == u"," ? rest.split(u',') : rest.split(spaceInNumber))
        cells.push_back(cell.toStdString());
    return cells;
}

class TextTable : public ListTable {
public:
    explicit TextTable(std::unique_ptr<TextFile> file) : m_file(std::move(file)) {
        meetLimits();
        separator = declaredSeparator();
        m_declarationLines = separator ? 1 : 0;
        if (!separator)
            separator = bestSeparator();
        dotIsUsual = separator == ',';
    }

    void rewind(std::int32_t firstLine) override {
        m_csv.emplace(*m_file, separator.value_or(','), std::max(firstLine - 1, m_declarationLines));
    }

    const ListRow* next() override {
        if (separator != looseSeparator)
            return m_csv.value().next();
        while (const auto line = m_file->nextLine()) {
            if (trimCell(*line).empty())
                continue;
            m_looseRecord = {.line = m_file->lineNumber(), .cells = splitLoosely(trimCell(*line))};
            m_sawLooseLine = m_sawLooseLine || isLooseLine(trimCell(*line), m_looseRecord);
            return &m_looseRecord;
        }
        return nullptr;
    }

private:
    /// Whether it has an address, and none of CSV's separators after its first cell.
    static bool isLooseLine(std::string_view line, const ListRow& record) {
        const std::size_t next = line.find_first_not_of(' ', record.cells.front().size());
        const bool isCsv =
            next == std::string_view::npos || std::string_view(",;\t").find(line[next]) != std::string_view::npos;
        return !isCsv && std::ranges::any_of(record.cells, isAddressCell);
    }

    static bool mayHoldCells(std::string_view line) {
        return std::ranges::any_of(trimCell(line), [](unsigned char each) {
            return each > ' ' && each != ',' && each != ';' && each != ':' && each != '"' && each != '|';
        });
    }

    /// Parsing the largest file takes seconds, so its limits are met in a pass that parses nothing. A stray quote makes
    /// the count too low, never too high.
    void meetLimits() {
        constexpr std::int64_t roomForTitles = 100;
        std::int64_t rows = 0;
        bool inQuotes = false;
        m_file->rewind();
        while (const auto line = m_file->nextLine()) {
            if (!inQuotes && mayHoldCells(*line))
                ++rows;
            checkRowLimit(m_file->name(), rows - roomForTitles);
            for (std::size_t at = line->find('"'); at != std::string_view::npos; at = line->find('"', at + 1))
                inQuotes = !inQuotes;
        }
    }

    std::optional<char> declaredSeparator() {
        static const QRegularExpression declaration(QStringLiteral(R"re(^"?sep=([,;\t|: ])"?[,;\t ]*$)re"),
                                                    QRegularExpression::CaseInsensitiveOption);
        m_file->rewind();
        const auto match = declaration.match(toText(m_file->nextLine().value_or("")));
        return match.hasMatch() ? std::optional(match.captured(1).front().toLatin1()) : std::nullopt;
    }

    /// An address in a cell of its own counts most. Without any, it is the separator that splits the most rows.
    std::int64_t scoreOfSeparator() {
        std::int64_t score = 0;
        rewind(0);
        for (std::int64_t i = 0; i < recordsToTrySeparatorOn; ++i) {
            const ListRow* record = next();
            if (!record)
                break;
            if (record->cells.size() < 2)
                continue;
            const bool holdsAddress = std::ranges::any_of(record->cells, isAddressCell);
            if (separator != looseSeparator)
                score += holdsAddress ? recordsToTrySeparatorOn : 1;
            else if (holdsAddress && (resemblesAmount(record->cell(0)) || resemblesAmount(record->cell(1))))
                score += recordsToTrySeparatorOn;
        }
        // CSV with a damaged quote must not pass for loose lines, which know no quotes.
        return separator == looseSeparator && !m_sawLooseLine ? 0 : score;
    }

    char bestSeparator() {
        char best = ',';
        std::int64_t bestScore = 0;
        for (const char candidate : {',', ';', '\t', '|', looseSeparator}) {
            separator = candidate;
            const std::int64_t score = scoreOfSeparator();
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    std::unique_ptr<TextFile> m_file;
    std::int32_t m_declarationLines = 0;
    std::optional<CsvReader> m_csv;
    ListRow m_looseRecord;
    bool m_sawLooseLine = false;
};

} // namespace

std::unique_ptr<ListTable> openTextTable(std::unique_ptr<TextFile> file) {
    return std::make_unique<TextTable>(std::move(file));
}

} // namespace landfall
