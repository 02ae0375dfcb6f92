#include "models/PreviewModel.h"

#include "engine/text/Wording.h"

#include <set>

namespace landfall {
namespace {

auto remarksOn(const std::vector<Remark>& remarks, std::int64_t line) {
    return std::ranges::equal_range(remarks, line, {}, &Remark::line);
}

TableCell previewAmount(const Plan& plan, std::size_t index) {
    const PayoutRow& row = plan.file.rows[index];
    const bool known = index < plan.rows.size() && plan.rows[index].amount.value > 0 && row.asset < plan.assets.size();
    return known ? TableCell::amount(plan.assets[row.asset].asset, plan.rows[index].amount) : TableCell();
}

} // namespace

void PreviewModel::setPlan(std::shared_ptr<const Plan> plan) {
    beginResetModel();
    m_plan = std::move(plan);
    rebuild();
    endResetModel();
}

void PreviewModel::setRemarksOnly(bool remarksOnly) {
    m_remarksOnly = remarksOnly;
    setPlan(m_plan);
}

void PreviewModel::setSearch(const QString& text) {
    m_search = text.trimmed();
    setPlan(m_plan);
}

bool PreviewModel::matchesSearch(const Entry& entry) const {
    const auto holdsIt = [&](Column column) {
        return cellOf(entry, column).text.contains(m_search, Qt::CaseInsensitive);
    };
    return holdsIt(Name) || holdsIt(Reference) || holdsIt(Recipient);
}

void PreviewModel::rebuild() {
    m_entries = {};
    if (!m_plan)
        return;
    std::set<std::int32_t> remarked;
    for (const auto* remarks : {&m_plan->problems, &m_plan->warnings}) {
        for (const Remark& remark : *remarks)
            remarked.insert(remarked.end(), static_cast<std::int32_t>(remark.line));
    }
    auto next = remarked.upper_bound(0);
    const auto count = static_cast<std::int32_t>(m_plan->file.rows.size() + m_plan->calls.size());
    for (std::int32_t row = 0; row < count; ++row) {
        const std::int32_t line = m_plan->calls.empty() ? m_plan->file.rows[row].line : m_plan->calls[row].line;
        for (; next != remarked.end() && *next < line; ++next)
            m_entries.push_back({*next});
        const bool hasRemarks = next != remarked.end() && *next == line;
        if (hasRemarks)
            ++next;
        if (hasRemarks || !m_remarksOnly)
            m_entries.push_back({line, row});
    }
    for (; next != remarked.end(); ++next)
        m_entries.push_back({*next});
    if (!m_search.isEmpty())
        std::erase_if(m_entries, [this](const Entry& entry) { return !matchesSearch(entry); });
}

bool PreviewModel::uses(Column column) const {
    if (!m_plan)
        return true;
    const auto filled = [&](QString PayoutRow::*field) {
        return std::ranges::any_of(m_plan->file.rows, [&](const PayoutRow& row) { return !(row.*field).isEmpty(); });
    };
    switch (column) {
    case Name: return m_plan->file.kept.hasNames();
    case Sum: return m_plan->calls.empty();
    case Reference: return !m_plan->calls.empty() || filled(&PayoutRow::reference);
    case Memo: return filled(&PayoutRow::memo);
    default: return true;
    }
}

int PreviewModel::rowOfLine(std::int64_t line) const {
    return static_cast<int>(std::ranges::lower_bound(m_entries, line, {}, &Entry::line) - m_entries.begin());
}

QString PreviewModel::remarksAt(int row) const {
    if (row < 0 || row >= rowCount())
        return {};
    QStringList messages;
    for (const auto* remarks : {&m_plan->problems, &m_plan->warnings}) {
        for (const Remark& remark : remarksOn(*remarks, m_entries[row].line))
            messages << toText(remark.message);
    }
    return messages.join(u'\n');
}

QString PreviewModel::assetAt(int row) const {
    const Entry& entry = m_entries.at(row);
    return cellOf(entry, Sum).text.isEmpty() ? QString()
                                             : m_plan->assets[m_plan->file.rows[entry.row].asset].asset.symbol;
}

Status PreviewModel::stateOf(const Entry& entry) const {
    if (!remarksOn(m_plan->problems, entry.line).empty())
        return {tr("Problem"), "error", Tone::Danger};
    if (entry.row < 0)
        return {tr("Skipped"), "info", Tone::Muted};
    if (std::cmp_less(entry.row, m_plan->rows.size())) {
        const PlannedRow& row = m_plan->rows[entry.row];
        if (!row.valid)
            return {tr("Problem"), "error", Tone::Danger};
        if (row.earlier)
            return statusOf(*row.earlier);
    }
    if (!remarksOn(m_plan->warnings, entry.line).empty())
        return {tr("Check"), "warning", Tone::Warning};
    return {tr("New"), "add", Tone::Active};
}

TableCell PreviewModel::cellOf(const Entry& entry, Column column) const {
    if (column == Line)
        return TableCell::number(entry.line);
    if (column == State)
        return TableCell::of(stateOf(entry));
    if (entry.row < 0)
        return {};
    if (!m_plan->calls.empty()) {
        const InstructionRow& row = m_plan->calls[entry.row];
        if (column == Recipient && !row.call.instructions.empty())
            return TableCell::identifier(toText(row.call.instructions.front().program));
        return column == Reference ? TableCell::words(row.reference) : TableCell();
    }
    const PayoutRow& row = m_plan->file.rows[entry.row];
    switch (column) {
    case Name: return TableCell::words(m_plan->file.kept.at(row.line).name);
    case Recipient: return TableCell::identifier(toText(row.recipient));
    case Sum: return previewAmount(*m_plan, entry.row);
    case Reference: return TableCell::words(row.reference);
    default: return TableCell::words(row.memo);
    }
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.column() == Remarks)
        return TableCell::words(remarksAt(index.row())).data(role);
    return cellOf(m_entries.at(index.row()), static_cast<Column>(index.column())).data(role);
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && (section == Line || section == Sum))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole)
        return {};
    const QString target = m_plan && !m_plan->calls.empty() ? tr("First program") : tr("Recipient");
    return QStringList{tr("Line"),   tr("State"),     tr("Name"), target,
                       tr("Amount"), tr("Reference"), tr("Memo"), tr("Remarks")}
        .value(section);
}

} // namespace landfall
