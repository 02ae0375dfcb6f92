#include "engine/files/PayoutReader.h"

#include "engine/core/Error.h"
#include "engine/domain/SecretText.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/Cell.h"
#include "engine/files/CellJudge.h"
#include "engine/files/CellWords.h"
#include "engine/files/InputBytes.h"
#include "engine/files/RowAmounts.h"
#include "engine/files/SourceRows.h"
#include "engine/files/TitleChecks.h"

#include <QRegularExpression>
#include <algorithm>

namespace landfall {
namespace {

QString userText(std::string_view text) {
    return text.empty() ? QString() : toText(withoutFormulaGuard(text));
}

Reason readRecipient(std::string_view text, PayoutRow& row) {
    const auto address = addressInCell(text);
    row.recipient = address.value_or(Address());
    return address ? Reason() : address.error();
}

Reason readMemo(std::string_view text, PayoutRow& row) {
    if (const std::size_t size = withoutFormulaGuard(text).size(); size > maxMemoBytes)
        return codes::memoTooLong(size, maxMemoBytes);
    row.memo = userText(text);
    return {};
}

Reason readDeadline(std::string_view text, PayoutRow& row) {
    if (text.empty())
        return {};
    const auto deadline = parseRfc3339(toText(text));
    if (!deadline)
        return codes::deadlineUnreadable(quoteCell(text));
    row.notAfter = std::min(*deadline, row.notAfter.value_or(*deadline));
    return {};
}

/// As a spreadsheet saves 1234567890123456: "1.23457E+15".
bool isShortenedNumber(std::string_view text) {
    static const QRegularExpression pattern(R"(^\d([.,]\d+)?E\+\d\d$)");
    return text.find("E+") != std::string_view::npos && pattern.match(toText(text)).hasMatch();
}

/// Why the cell's text cannot stand for what the sheet shows or means.
Reason objectionToKind(const ListRow& record, const Column& column, bool skipsBadRows) {
    using enum ColumnRole;
    const std::size_t index = column.number - 1;
    const bool matters = column.role != Ignored && column.role != Name && column.role != Label;
    if (record.kind(index) == ListCellKind::Uncomputed && matters)
        return codes::cellUncomputed(column.label());
    // Merged text was judged in its first row, which is enough as long as that row can refuse the file.
    const bool wasJudgedAbove = (column.role == Note || column.role == Unknown) && !skipsBadRows;
    if (record.kind(index) == ListCellKind::Merged && matters && !wasJudgedAbove)
        return codes::cellMerged(column.label());
    const bool isCopied = column.role == Memo || column.role == Reference;
    if (isCopied && record.kind(index) == ListCellKind::InexactNumber)
        return codes::numberInexact(quoteCell(record.cell(index)));
    if (isCopied && isShortenedNumber(record.cell(index)))
        return codes::textWithExponent(quoteCell(record.cell(index)), column.label());
    return isCopied && holdsSecretKey(record.cell(index)) ? codes::secretInRow(column.label()) : Reason();
}

Timestamp systemTime() {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

class PayoutReader {
public:
    PayoutReader(ListTable& table, const Layout& layout, const GivenValues& given, PayoutFile& file)
        : m_table(table), m_layout(layout), m_given(given), m_file(file), m_options(file.options),
          m_recipient(layout.find(ColumnRole::Recipient).value()), m_amounts(layout, given, table, file.options),
          m_assets(layout, given.units, given.asset, file.baseUnits),
          m_judge(layout, m_survey, given.units, file.options.now.value_or(systemTime())), m_titles(layout.titles) {}

    void read() {
        survey();
        m_file.rows.reserve(m_survey.payments);
        if (m_options.skipBadRows)
            m_file.source = SourceRows(m_layout, m_table.dotIsUsual && m_amounts.mark() != ',');
        m_table.rewind(m_layout.firstLine);
        while (const ListRow* record = m_table.next()) {
            if (record->line != m_survey.lastLine || !readControlTotal(*record))
                readRow(*record);
        }
        finish();
    }

private:
    /// A pass that keeps no row: it settles the decimal mark, and meets any limit before memory is spent.
    void survey() {
        std::int64_t rows = 0;
        m_survey.filled.resize(m_layout.columns.size());
        m_table.rewind(m_layout.firstLine);
        while (const ListRow* record = m_table.next()) {
            ++rows;
            checkRowLimit(m_file.name, rows);
            m_survey.lastLine = record->line;
            m_amounts.learn(*record);
            if (!resemblesAddress(record->cell(m_recipient)))
                continue;
            ++m_survey.payments;
            m_survey.shortRows += record->cells.size() < m_layout.columns.size() ? 1 : 0;
            for (std::size_t i = 0; i < m_layout.columns.size(); ++i)
                m_survey.filled[i] += record->cell(i).empty() ? 0 : 1;
            m_assets.learn(*record, m_amounts.unitOf(*record));
        }
    }

    /// False if the row is no total.
    bool readControlTotal(const ListRow& record) {
        const std::optional<TotalCheck> check = m_amounts.checkTotal(record, m_survey.payments);
        if (!check)
            return false;
        (check->refuses ? m_fileProblems : m_file.notes).push_back({record.line, check->finding});
        // "Total (USDC)" names the asset as a title does.
        for (const std::string& cell : record.cells)
            m_titles.push_back({record.line, cell, true});
        return true;
    }

    void readRow(const ListRow& record) {
        if (m_options.skipBadRows)
            m_file.source.add(record);
        const auto amount = m_amounts.read(record);
        m_rowIsGood = true;
        report(record,
               isTotalRow(record) ? codes::rowIsTotal() : checkRowShape(record, m_layout, m_survey, m_table.separator));
        if (!m_rowIsGood)
            return;
        if (!amount && m_options.skipZeros && codes::zeroAmountInFile.matches(amount.error())) {
            m_firstZero = m_zeros == 0 ? record.line : m_firstZero;
            ++m_zeros;
            return;
        }
        const Decimal value = amount.value_or(Decimal());
        PayoutRow row{
            .line = record.line, .scale = value.scale, .digits = value.digits, .notAfter = m_options.notAfter};
        const auto asset = m_assets.assetOf(record, m_amounts.unitOf(record));
        for (const Column& column : m_layout.columns) {
            Reason problem = objectionToKind(record, column, m_options.skipBadRows);
            if (problem.isEmpty() && column.role == ColumnRole::Amount)
                problem = amount ? Reason() : amount.error();
            else if (problem.isEmpty())
                problem = readCell(record, column, asset, row);
            report(record, problem);
        }
        if (!asset)
            report(record, asset.error());
        if (m_rowIsGood)
            keep(record, std::move(row), *asset);
    }

    /// Gives the problem, or nothing.
    Reason readCell(const ListRow& record, const Column& column, const tl::expected<RowAsset, Reason>& asset,
                    PayoutRow& row) {
        const std::size_t index = column.number - 1;
        const std::string_view text = record.cell(index);
        switch (column.role) {
        case ColumnRole::Recipient: return readRecipient(text, row);
        case ColumnRole::Reference: row.reference = userText(text); return {};
        case ColumnRole::Memo: return text.empty() ? Reason() : readMemo(trimCellEnd(record.cells[index]), row);
        case ColumnRole::NotAfter: return readDeadline(text, row);
        case ColumnRole::Mint:
        case ColumnRole::TokenType: return {};
        default: break;
        }
        const CellVerdict& verdict = m_judge.judge(record, index);
        if (verdict.namesTestCluster && !m_file.lineForTestCluster)
            m_file.lineForTestCluster = record.line;
        if (!asset || (verdict.unitsAreAside && asset->source != RowAsset::Source::Assumed))
            return verdict.objection;
        for (const Unit& unit : verdict.units) {
            if (Reason objection = m_assets.objection(codes::theColumn(column.label()), unit, *asset);
                !objection.isEmpty())
                return objection;
        }
        return verdict.objection;
    }

    void keep(const ListRow& record, PayoutRow row, RowAsset asset) {
        row.asset = asset.index;
        m_used.insert(asset);
        m_file.rows.push_back(std::move(row));
        if (!m_file.kept.add(record) && !m_notedSecret) {
            m_file.notes.push_back({record.line, codes::secretNotKept()});
            m_notedSecret = true;
        }
    }

    void report(const ListRow& record, const Reason& problem) {
        if (problem.isEmpty())
            return;
        m_rowIsGood = false;
        // Such a row may hold any number of payments, so it cannot be left out as one.
        const bool hidesRows = codes::quoteNeverCloses.matches(problem) || codes::quotePastLimit.matches(problem) ||
                               codes::cellSwallowsRows.matches(problem) || codes::quoteMisplaced.matches(problem);
        (m_options.skipBadRows && !hidesRows ? m_leftOut : m_problems).add(record.line, problem);
    }

    void finish() {
        m_file.assets = m_assets.names();
        m_file.problems = checkTitles(m_layout, m_titles, m_given.units, m_assets, m_used);
        std::ranges::move(m_problems.take(), std::back_inserter(m_file.problems));
        std::ranges::move(m_fileProblems, std::back_inserter(m_file.problems));
        m_file.leftOut = m_leftOut.take();
        // With nothing to pay, or with more bad rows than can be listed, they refuse the file after all.
        if (m_file.rows.empty() || m_file.leftOut.size() > ProblemList::limit) {
            std::ranges::move(m_file.leftOut, std::back_inserter(m_file.problems));
            m_file.leftOut.clear();
        }
        if (m_file.rows.empty() && m_file.problems.empty())
            m_file.problems.push_back({0, codes::noPaymentsInFile()});
        if (m_zeros > 0)
            m_file.notes.push_back({m_firstZero, codes::zerosSkipped(counted(m_zeros))});
        if (const auto line = m_assets.doubtfulLine())
            m_file.notes.push_back({*line, codes::unnamedRowsAreSol()});
        m_file.assumesSol = m_used.size() == 1 && m_used.begin()->source == RowAsset::Source::Assumed;
        for (const Unit& unit : m_given.units.unitsIn(m_file.name.toUpper().toStdString())) {
            if (m_file.assumesSol && unit.kind == Unit::Kind::Asset && unit.asset != AssetName())
                m_file.notes.push_back({0, codes::assetInFileName(unit.word)});
        }
    }

    ListTable& m_table;
    const Layout& m_layout;
    const GivenValues& m_given;
    PayoutFile& m_file;
    const FileOptions& m_options;
    const std::size_t m_recipient;

    Survey m_survey;
    RowAmounts m_amounts;
    RowAssets m_assets;
    CellJudge m_judge;
    std::vector<Layout::Title> m_titles;
    std::set<RowAsset> m_used;

    ProblemList m_problems;
    ProblemList m_leftOut;
    std::vector<Problem> m_fileProblems;
    bool m_rowIsGood = true;
    bool m_notedSecret = false;
    std::int64_t m_zeros = 0;
    std::int32_t m_firstZero = 0;
};

} // namespace

GivenValues::GivenValues(const FileOptions& options) : units(options.settings.tokens) {
    if (options.decimalMark) {
        mark = options.decimalMark->toLatin1();
        if (mark != '.' && mark != ',')
            throw Refusal(codes::badDecimalMark());
    }
    if (!options.mint.isEmpty()) {
        asset = units.assetNamed(trimCell(options.mint.toStdString()));
        if (!asset)
            throw Refusal(codes::badMintOption(unlessSecret(options.mint)));
    }
    if (!options.amount.isEmpty()) {
        const std::string text = options.amount.trimmed().toStdString();
        AmountStyle style(mark, true);
        style.learn(text, 0);
        const auto read = style.read(text);
        if (!read)
            throw Refusal(codes::badAmountOption(read.error()));
        amount = *read;
    }
}

void readPayouts(ListTable& table, const Layout& layout, const GivenValues& given, PayoutFile& file) {
    file.notes = layout.notes;
    file.kept = KeptColumns(layout.columns);
    if (const auto amount = layout.find(ColumnRole::Amount))
        file.baseUnits = file.baseUnits || layout.columns[*amount].baseUnits;
    if (const auto reference = layout.find(ColumnRole::Reference))
        file.referenceKind = layout.columns[*reference].referenceKind;
    PayoutReader(table, layout, given, file).read();
}

} // namespace landfall
