#include "models/AuditModel.h"

#include "engine/text/Words.h"

namespace landfall {
namespace {

enum AuditColumn { AuditTime, AuditResult, AuditCause, AuditChecked, AuditColumnCount };

} // namespace

void AuditModel::extendTo(std::vector<Audit> audits) {
    if (audits.size() <= m_audits.size())
        return;
    beginInsertRows({}, 0, static_cast<int>(audits.size() - m_audits.size()) - 1);
    m_audits = std::move(audits);
    endInsertRows();
}

int AuditModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_audits.size());
}

int AuditModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : AuditColumnCount;
}

QVariant AuditModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Audit& audit = m_audits.at(m_audits.size() - 1 - index.row());
    switch (index.column()) {
    case AuditTime: return TableCell::time(audit.at).data(role);
    case AuditResult: return TableCell::of(statusOf(audit)).data(role);
    case AuditCause: return TableCell::words(wordsFor(audit.trigger)).data(role);
    default:
        return TableCell{.text = grouped(audit.intents), .kind = CellStyle::Number, .plain = toText(audit.intents)}
            .data(role);
    }
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    switch (section) {
    case AuditTime: return TableCell{tr("Time")}.data(role);
    case AuditResult: return TableCell{tr("Result")}.data(role);
    case AuditCause: return TableCell{tr("Occasion")}.data(role);
    default: return TableCell{tr("Checked"), CellStyle::Number}.data(role);
    }
}

} // namespace landfall
