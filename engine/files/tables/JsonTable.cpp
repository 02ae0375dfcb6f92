#include "engine/files/tables/JsonTable.h"

#include "engine/core/Json.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/tables/StoredTable.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace landfall {
namespace {

/// How far the parser has read. It does not tell its handler, so it is given an iterator that does.
struct JsonPlace {
    const char* next = nullptr;
    std::int64_t line = 1;
    std::int64_t lineOfLastToken = 1;
};

struct PlaceKeepingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char& operator*() const { return *at; }
    bool operator==(const PlaceKeepingIterator& other) const { return at == other.at; }
    PlaceKeepingIterator& operator++() {
        if (*at == '\n')
            ++place->line;
        else
            place->lineOfLastToken = place->line;
        ++at;
        place->next = at;
        return *this;
    }

    const char* at;
    JsonPlace* place;
};

/// Takes the parser's events, because a parsed number would be a double and its text would be lost.
class JsonRows : public nlohmann::json_sax<Json> {
public:
    JsonRows(StoredTable& table, const QString& fileName, const JsonPlace& place, bool rowOnEachLine)
        : m_table(table), m_fileName(fileName), m_place(place), m_rowOnEachLine(rowOnEachLine) {}

    bool null() override { return scalar({}, ListCellKind::Text); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false", ListCellKind::Text); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value), ListCellKind::Number); }
    bool number_unsigned(number_unsigned_t value) override {
        return scalar(std::to_string(value), ListCellKind::Number);
    }
    bool number_float(number_float_t, const string_t& text) override {
        return scalar(withDot(text), ListCellKind::Number);
    }
    bool string(string_t& text) override { return scalar(text, ListCellKind::Text); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t, const std::string&, const nlohmann::detail::exception&) override { return false; }

    bool key(string_t& name) override {
        m_levels.back().key = name;
        return name.size() <= longestKey;
    }

    void finish() {
        // One object alone is a list of one.
        const bool isOneRow = m_table.rowCount() == 0 && m_listDepth == 0;
        if (isOneRow)
            m_table.beginRow(1);
        for (const Field& field : m_outerFields) {
            if (m_columns.contains(field.heading))
                refuseFile(m_fileName, codes::jsonFieldTwice(quoteCell(field.heading)));
            if (isOneRow)
                m_table.addCell(columnFor(field.heading), field.text, field.kind);
            else
                m_table.shareCell(columnFor(field.heading), field.text, field.kind);
        }
        if (m_hasNames)
            m_table.headings = ListRow{.cells = m_headings};
        if (m_rowsShareLines) {
            m_table.renumber();
            m_table.notes.push_back({0, codes::jsonItemsNumbered()});
        }
    }

private:
    static constexpr std::size_t longestKey = 1024;

    struct Level {
        bool isArray = false;
        std::size_t items = 0;
        std::string key; ///< Of the value being read. In an array, its number.
    };
    struct Field {
        std::string heading;
        std::string text;
        ListCellKind kind;
    };

    /// The parser hands over a number's text with the decimal mark of the process's locale.
    static std::string withDot(std::string text) {
        std::ranges::replace(text, ',', '.');
        return text;
    }

    [[nodiscard]] std::string pathFrom(std::size_t depth) const {
        std::string path;
        for (std::size_t i = depth; i < m_levels.size(); ++i)
            path += (i == depth ? "" : ".") + m_levels[i].key;
        return path;
    }

    std::size_t columnFor(const std::string& heading) {
        const auto [entry, isNew] = m_columns.try_emplace(heading, m_columns.size());
        if (isNew)
            m_headings.push_back(heading);
        if (m_columns.size() > maxColumns)
            refuseFile(m_fileName, codes::tooManyColumns());
        return entry->second;
    }

    void addField(const std::string& heading, std::string_view text, ListCellKind kind) {
        const std::size_t column = columnFor(heading);
        if (!m_columnsOfRow.insert(column).second)
            m_table.damageRow(codes::jsonFieldTwice(quoteCell(heading)));
        m_table.addCell(column, text, kind);
    }

    /// The array or object whose values are the rows. There may be only one.
    void takeAsList() {
        if (m_listIsOpen && m_listDepth == m_levels.size())
            return;
        const std::string name = m_levels.size() > 1 ? m_levels[m_levels.size() - 2].key : std::string();
        if (m_listDepth != 0)
            refuseFile(m_fileName, codes::jsonSecondList(quoteCell(name)), m_place.lineOfLastToken);
        m_listDepth = m_levels.size();
        m_listIsOpen = true;
        m_table.caption = name;
    }

    /// Called at the start of every value. Begins a row if the value is one.
    void beginValue() {
        const bool inArray = !m_levels.empty() && m_levels.back().isArray;
        if (inArray) {
            ++m_levels.back().items;
            m_levels.back().key = std::to_string(m_levels.back().items);
        }
        if (m_rowDepth)
            return;
        m_rowIsKeyed = !m_levels.empty() && !inArray && resemblesAddress(m_levels.back().key);
        if (inArray || m_rowIsKeyed)
            takeAsList();
        else if (!m_rowOnEachLine)
            return;
        m_rowDepth = m_levels.size();
        m_columnsOfRow.clear();
        m_rowsShareLines = m_rowsShareLines || m_place.lineOfLastToken == m_lineOfRow;
        m_lineOfRow = m_place.lineOfLastToken;
        m_table.beginRow(m_lineOfRow);
        if (m_rowIsKeyed) {
            m_hasNames = true;
            addField("address", m_levels.back().key, ListCellKind::Text);
        }
    }

    void endValue() {
        if (m_rowDepth == m_levels.size())
            m_rowDepth.reset();
    }

    bool scalar(std::string_view text, ListCellKind kind) {
        beginValue();
        if (!m_rowDepth) {
            m_hasNames = true;
            m_outerFields.push_back({pathFrom(0), std::string(text), kind});
            if (m_outerFields.size() > maxColumns)
                refuseFile(m_fileName, codes::tooManyColumns());
        } else if (*m_rowDepth == m_levels.size()) {
            addField(m_rowIsKeyed ? "amount" : "1", text, kind);
        } else {
            m_hasNames = m_hasNames || !m_levels[*m_rowDepth].isArray;
            addField(pathFrom(*m_rowDepth), text, kind);
        }
        endValue();
        return true;
    }

    bool open(bool isArray) {
        beginValue();
        m_levels.push_back({.isArray = isArray});
        return std::ssize(m_levels) <= maxJsonDepth;
    }

    bool close() {
        if (m_listDepth == m_levels.size())
            m_listIsOpen = false;
        m_levels.pop_back();
        endValue();
        return true;
    }

    StoredTable& m_table;
    const QString& m_fileName;
    const JsonPlace& m_place;
    const bool m_rowOnEachLine;

    std::vector<Level> m_levels;
    std::size_t m_listDepth = 0; ///< Zero until the list is found.
    bool m_listIsOpen = false;
    std::optional<std::size_t> m_rowDepth; ///< Set while a row is being read.
    bool m_rowIsKeyed = false;
    std::int64_t m_lineOfRow = 0;
    bool m_rowsShareLines = false;
    std::set<std::size_t> m_columnsOfRow;

    std::map<std::string, std::size_t> m_columns;
    std::vector<std::string> m_headings;
    bool m_hasNames = false;
    std::vector<Field> m_outerFields;
};

constexpr std::string_view jsonSpaces = " \t\r\n";

bool isJsonLines(std::string_view text) {
    const std::size_t lineEnd = text.find('\n', text.find_first_not_of(jsonSpaces));
    const bool hasSecondLine = text.find_first_not_of(jsonSpaces, lineEnd) != std::string_view::npos;
    return hasSecondLine && Json::accept(text.substr(0, lineEnd));
}

} // namespace

bool startsAsJson(TextFile& file) {
    constexpr std::size_t enough = 256;
    static const QRegularExpression start(QStringLiteral(R"(^\s*(?:\[\s*[\[{"\]]|\{\s*["}]))"));
    return toText(file.beginning(enough)).contains(start);
}

std::unique_ptr<ListTable> readJsonTable(TextFile& file) {
    const std::string text = file.beginning(std::string::npos);
    const bool rowOnEachLine = isJsonLines(text);
    CellBudget budget(file.name());
    auto table = std::make_unique<StoredTable>(budget);
    table->dotIsUsual = true;
    JsonPlace place{text.data()};
    JsonRows rows(*table, file.name(), place, rowOnEachLine);
    const PlaceKeepingIterator end{text.data() + text.size(), &place};
    while (text.find_first_not_of(jsonSpaces, place.next - text.data()) != std::string::npos) {
        const PlaceKeepingIterator start{place.next, &place};
        if (!Json::sax_parse(start, end, &rows, Json::input_format_t::json, !rowOnEachLine))
            refuseFile(file.name(), codes::jsonMalformed(), place.lineOfLastToken);
    }
    rows.finish();
    return table;
}

} // namespace landfall
