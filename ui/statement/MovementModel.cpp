#include "ui/statement/MovementModel.h"

#include "engine/text/StatementText.h"
#include "engine/text/Words.h"

namespace landfall {

void MovementModel::setStatement(std::shared_ptr<const Statement> statement) {
    beginResetModel();
    m_statement = std::move(statement);
    endResetModel();
}

int MovementModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_statement ? 0 : static_cast<int>(m_statement->movements.size());
}

int MovementModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MovementModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    return cellOf(m_statement->movements.at(static_cast<std::size_t>(index.row())), index.column()).data(role);
}

TableCell MovementModel::cellOf(const Movement& movement, int column) const {
    switch (column) {
    case Day: return TableCell::words(movement.time ? dateText(*movement.time) : QString());
    case Kind: return TableCell::words(wordsFor(movement.kind), movement.signature ? Tone::Plain : Tone::Danger);
    case In:
    case Out:
        return isInflow(movement.kind) == (column == In) ? TableCell::amount(m_statement->asset, movement.amount)
                                                         : TableCell();
    case Payee:
        if (movement.name.isEmpty() && movement.recipient)
            return TableCell::identifier(toText(*movement.recipient));
        return TableCell::words(movement.name);
    case Reference: return TableCell::words(movement.reference);
    default: return TableCell::identifier(movement.signature ? toText(*movement.signature) : QString());
    }
}

QVariant MovementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && (section == In || section == Out))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Date"), tr("What"), tr("In"), tr("Out"), tr("Payee"), tr("Reference"), tr("Signature")}
        .value(section);
}

} // namespace landfall
