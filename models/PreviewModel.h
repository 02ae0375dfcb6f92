#pragma once

#include "engine/service/Plans.h"
#include "models/Cell.h"

#include <QAbstractTableModel>

namespace landfall {

/// Every line of a planned file, with its problems and warnings in place. Lines that could not be read are listed too.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Line, State, Name, Recipient, Sum, Reference, Memo, Remarks, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setPlan(std::shared_ptr<const Plan> plan);
    void setRemarksOnly(bool remarksOnly);
    [[nodiscard]] const std::shared_ptr<const Plan>& plan() const { return m_plan; }
    /// Keeps the rows with this text in their name, address or reference, in any case.
    void setSearch(const QString& text);

    /// Whether any row has something in this column.
    [[nodiscard]] bool uses(Column column) const;
    /// Or of the first line after it.
    [[nodiscard]] int rowOfLine(std::int64_t line) const;
    /// Problems first, one to a line.
    [[nodiscard]] QString remarksAt(int row) const;
    /// Its symbol. Empty where the row shows no amount.
    [[nodiscard]] QString assetAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry {
        std::int32_t line = 0;
        std::int32_t row = -1; ///< In the plan, unless the line could not be read.
    };

    void rebuild();
    [[nodiscard]] bool matchesSearch(const Entry& entry) const;
    [[nodiscard]] Status stateOf(const Entry& entry) const;
    [[nodiscard]] TableCell cellOf(const Entry& entry, Column column) const;

    std::shared_ptr<const Plan> m_plan;
    std::vector<Entry> m_entries;
    bool m_remarksOnly = false;
    QString m_search;
};

} // namespace landfall
