#pragma once

#include "engine/domain/Statement.h"
#include "models/Cell.h"

#include <QAbstractTableModel>

#include <memory>

namespace landfall {

/// The lines of a statement.
class MovementModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setStatement(std::shared_ptr<const Statement> statement);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { Day, Kind, In, Out, Payee, Reference, Transaction, ColumnCount };

    [[nodiscard]] TableCell cellOf(const Movement& movement, int column) const;

    std::shared_ptr<const Statement> m_statement;
};

} // namespace landfall
