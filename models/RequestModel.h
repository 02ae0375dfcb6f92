#pragma once

#include "engine/domain/Approval.h"
#include "models/Cell.h"

#include <QAbstractTableModel>

namespace landfall {

/// The payments of a request for approval.
class RequestModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPayments(std::vector<RequestedPayment> payments);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { Name, Recipient, Sum, Reference, Memo, ColumnCount };

    std::vector<RequestedPayment> m_payments;
};

} // namespace landfall
