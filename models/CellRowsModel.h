#pragma once

#include "models/Cell.h"

#include <QAbstractTableModel>

namespace landfall {

/// A short table that is held whole. Each row has a key, so that an update leaves the selection on the same record.
class CellRowsModel : public QAbstractTableModel {
public:
    struct Row {
        QString key;
        std::vector<TableCell> cells;
    };

    explicit CellRowsModel(QStringList headings, QObject* parent = nullptr);

    void setRows(std::vector<Row> rows);
    /// Empty for no row.
    [[nodiscard]] QString keyAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void removeRowsMissingFrom(const std::vector<Row>& rows);

    QStringList m_headings;
    std::vector<Row> m_rows;
};

} // namespace landfall
