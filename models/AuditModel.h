#pragma once

#include "models/Cell.h"

#include <QAbstractTableModel>

namespace landfall {

/// Every recorded audit, the newest first.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Oldest first. Audits are only ever added.
    void extendTo(std::vector<Audit> audits);
    [[nodiscard]] const std::vector<Audit>& audits() const { return m_audits; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Audit> m_audits;
};

} // namespace landfall
