#include "models/RequestModel.h"

#include "engine/text/ApprovalText.h"

namespace landfall {

void RequestModel::setPayments(std::vector<RequestedPayment> payments) {
    beginResetModel();
    m_payments = std::move(payments);
    endResetModel();
}

int RequestModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_payments.size());
}

int RequestModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RequestModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RequestedPayment& requested = m_payments.at(index.row());
    if (index.column() == Sum)
        return TableCell::amountOf(requested.payment).data(role);
    const QString text = cellsOf(requested).at(index.column());
    return (index.column() == Recipient ? TableCell::identifier(text) : TableCell::words(text)).data(role);
}

QVariant RequestModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && section == Sum)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Recipient"), tr("Amount"), tr("Reference"), tr("Memo")}.value(section);
}

} // namespace landfall
