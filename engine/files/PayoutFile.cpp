#include "engine/files/PayoutFile.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/files/AmountText.h"
#include "engine/files/Cell.h"
#include "engine/files/RowAssets.h"
#include "engine/files/RowChecks.h"

#include <QFileInfo>

namespace landfall {
namespace {

/// The options, checked before the file is touched.
struct GivenValues {
    explicit GivenValues(const FileOptions& options) : notAfter(options.notAfter) {
        if (options.decimalMark) {
            mark = options.decimalMark->toLatin1();
            if (mark != '.' && mark != ',')
                throw Refusal(codes::badDecimalMark());
        }
        if (!options.mint.isEmpty()) {
            asset = RowAssets::parseName(trimCell(options.mint.toStdString()));
            if (!asset)
                throw Refusal(codes::badMintOption(printable(options.mint)));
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

    std::optional<char> mark;
    std::optional<AssetName> asset;
    Decimal amount;
    std::optional<Timestamp> notAfter;
};

bool mayHoldCells(std::string_view line) {
    return std::ranges::any_of(trimCell(line), [](unsigned char each) {
        return each > ' ' && each != ',' && each != ';' && each != ':' && each != '"' && each != '|';
    });
}

/// Parsing the largest file takes seconds, so its limits are met in a pass that parses nothing. A stray quote makes
/// the count too low, never too high.
std::int64_t countRowsQuickly(TextFile& text) {
    constexpr std::int64_t roomForTitles = 100;
    std::int64_t rows = 0;
    bool inQuotes = false;
    while (const auto line = text.nextLine()) {
        if (!inQuotes && mayHoldCells(*line))
            text.checkRowLimit(++rows - roomForTitles);
        for (std::size_t at = line->find('"'); at != std::string_view::npos; at = line->find('"', at + 1))
            inQuotes = !inQuotes;
    }
    return rows;
}

class PayoutReader {
public:
    PayoutReader(TextFile& text, const Layout& layout, const GivenValues& given)
        : m_text(text), m_layout(layout), m_given(given), m_style(given.mark, layout.separator == ','),
          m_assets(layout, given.asset) {}

    void readInto(PayoutFile& file) {
        file.rows.reserve(survey());
        CsvReader reader(m_text, m_layout.separator, m_layout.skippedLines);
        while (const CsvRecord* record = reader.next()) {
            if (auto row = readRow(*record))
                file.rows.push_back(std::move(*row));
        }
        file.assets = m_assets.names();
        file.problems = m_problems.take();
        if (const auto line = m_assets.doubtfulLine())
            file.notes.push_back({*line, codes::unnamedRowsAreSol()});
    }

private:
    /// A pass that keeps nothing: it settles the decimal mark, and meets any limit before memory is spent.
    std::size_t survey() {
        const auto amount = m_layout.find(ColumnRole::Amount);
        std::int64_t rows = 0;
        std::size_t candidates = 0;
        CsvReader reader(m_text, m_layout.separator, m_layout.skippedLines);
        while (const CsvRecord* record = reader.next()) {
            m_text.checkRowLimit(++rows);
            if (record->cells.size() < m_layout.columns.size())
                continue;
            ++candidates;
            if (amount)
                m_style.learn(record->cell(*amount), record->line);
        }
        return candidates;
    }

    std::optional<PayoutRow> readRow(const CsvRecord& record) {
        m_rowIsGood = true;
        report(record, checkRowShape(record, m_layout));
        if (!m_rowIsGood)
            return std::nullopt;
        PayoutRow row{.line = record.line,
                      .scale = m_given.amount.scale,
                      .digits = m_given.amount.digits,
                      .notAfter = m_given.notAfter};
        for (std::size_t i = 0; i < m_layout.columns.size(); ++i)
            report(record, readCell(record.cells[i], m_layout.columns[i], row));
        if (!m_rowIsGood)
            return std::nullopt;
        const auto asset = m_assets.indexFor(record);
        if (!asset) {
            report(record, asset.error());
            return std::nullopt;
        }
        row.asset = *asset;
        return row;
    }

    /// Each of these gives the problem, or nothing.
    Reason readCell(std::string_view raw, const Column& column, PayoutRow& row) const {
        const std::string_view text = trimCell(raw);
        switch (column.role) {
        case ColumnRole::Recipient: return readRecipient(text, row);
        case ColumnRole::Amount: return readAmount(text, row);
        case ColumnRole::Reference: row.reference = userText(text); return {};
        case ColumnRole::Memo: return readMemo(trimCellEnd(raw), row);
        case ColumnRole::NotAfter: return readDeadline(text, row);
        default: return checkUnusedCell(text, column);
        }
    }

    static QString userText(std::string_view text) {
        return text.empty() ? QString() : toText(withoutFormulaGuard(text));
    }

    static Reason readRecipient(std::string_view text, PayoutRow& row) {
        const auto address = addressInCell(text);
        if (address) {
            row.recipient = *address;
            return {};
        }
        const bool total = text.size() < 20 && foldCell(text).contains(u"total");
        return total ? codes::rowIsTotal() : address.error();
    }

    Reason readAmount(std::string_view text, PayoutRow& row) const {
        const auto amount = m_style.read(text);
        if (!amount)
            return amount.error();
        row.digits = amount->digits;
        row.scale = amount->scale;
        return {};
    }

    static Reason readMemo(std::string_view text, PayoutRow& row) {
        if (const std::size_t size = withoutFormulaGuard(text).size(); size > maxMemoBytes)
            return codes::memoTooLong(size, maxMemoBytes);
        row.memo = userText(text);
        return {};
    }

    static Reason readDeadline(std::string_view text, PayoutRow& row) {
        if (text.empty())
            return {};
        const auto deadline = parseRfc3339(toText(text));
        if (!deadline)
            return codes::deadlineUnreadable(quoteCell(text));
        row.notAfter = std::min(*deadline, row.notAfter.value_or(*deadline));
        return {};
    }

    void report(const CsvRecord& record, const Reason& problem) {
        if (problem.isEmpty())
            return;
        m_problems.add(record.line, problem);
        m_rowIsGood = false;
    }

    TextFile& m_text;
    const Layout& m_layout;
    const GivenValues& m_given;
    AmountStyle m_style;
    RowAssets m_assets;
    ProblemList m_problems;
    bool m_rowIsGood = true;
};

} // namespace

PayoutFile readPayoutFile(const QString& path, const FileOptions& options) {
    const QFileInfo info(path);
    PayoutFile file = parsePayoutFile(*openInputFile(path), info.fileName(), options);
    if (info.isFile())
        file.path = info.absoluteFilePath();
    return file;
}

PayoutFile parsePayoutFile(QIODevice& device, const QString& name, const FileOptions& options) {
    const GivenValues given(options);
    TextFile text(device, name, options.encoding);
    PayoutFile file{.name = name, .baseUnits = options.baseUnits, .digest = text.digest()};
    const std::int64_t rows = countRowsQuickly(text);
    const auto layout = findLayout(text, options);
    if (!layout) {
        file.problems.push_back(layout.error());
        return file;
    }
    text.checkRowLimit(rows - layout->skippedLines);
    file.notes = layout->notes;
    if (const auto amount = layout->find(ColumnRole::Amount))
        file.baseUnits = file.baseUnits || layout->columns[*amount].baseUnits;
    if (const auto reference = layout->find(ColumnRole::Reference))
        file.referenceKind = layout->columns[*reference].referenceKind;
    PayoutReader(text, *layout, given).readInto(file);
    return file;
}

tl::expected<Amount, Reason> amountOf(const PayoutRow& row, int decimals, bool baseUnits) {
    const auto shown = [&] { return formatAmount(Amount(row.digits), row.scale); };
    if (baseUnits && row.scale > 0)
        return tl::unexpected(codes::baseUnitsFraction(shown()));
    if (row.scale > decimals)
        return tl::unexpected(codes::tooManyDecimals(shown(), decimals));
    std::uint64_t units = row.digits;
    for (int place = row.scale; place < (baseUnits ? 0 : decimals); ++place) {
        if (__builtin_mul_overflow(units, 10U, &units))
            return tl::unexpected(codes::amountPastAsset(shown()));
    }
    return Amount(units);
}

} // namespace landfall
