#include "models/CellRowsModel.h"

namespace landfall {

CellRowsModel::CellRowsModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

void CellRowsModel::removeRowsMissingFrom(const std::vector<Row>& rows) {
    // What stays must be in the new order already, so a row that moved counts as missing.
    QHash<QString, std::size_t> places;
    for (std::size_t place = 0; place < rows.size(); ++place)
        places.insert(rows[place].key, place);
    std::size_t limit = rows.size();
    for (int row = rowCount() - 1; row >= 0; --row) {
        const std::size_t place = places.value(m_rows[row].key, limit);
        if (place < limit) {
            limit = place;
            continue;
        }
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
}

void CellRowsModel::setRows(std::vector<Row> rows) {
    removeRowsMissingFrom(rows);
    const int count = static_cast<int>(rows.size());
    for (int row = 0; row < count;) {
        int end = row;
        while (end < count && (row == rowCount() || rows[end].key != m_rows[row].key))
            ++end;
        if (end == row) {
            m_rows[row] = std::move(rows[row]);
            ++row;
            continue;
        }
        beginInsertRows({}, row, end - 1);
        m_rows.insert(m_rows.begin() + row, rows.begin() + row, rows.begin() + end);
        endInsertRows();
        row = end;
    }
    if (count > 0)
        Q_EMIT dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
}

QString CellRowsModel::keyAt(const QModelIndex& index) const {
    return index.isValid() ? m_rows.at(index.row()).key : QString();
}

int CellRowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CellRowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant CellRowsModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? m_rows.at(index.row()).cells.at(index.column()).data(role) : QVariant();
}

QVariant CellRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && !m_rows.empty())
        return m_rows.front().cells.at(section).data(role);
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace landfall
