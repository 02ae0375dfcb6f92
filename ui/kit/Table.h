#pragma once

#include "models/Cell.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace landfall::kit {

/// Draws what TableCell describes: statuses, identifiers and amounts. Tooltips are shown as plain text.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
};

/// A table of whole rows that stays quick at a million of them. Ctrl+C copies the current cell in full, an amount as a
/// plain number, and Enter emits `activated`.
class Table : public QTableView {
    Q_OBJECT
public:
    explicit Table(const QString& accessibleName, QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    /// In digits' widths, so that nothing measures rows. Call it after `setModel`. The last column takes what is left.
    void setColumnWidths(const QList<int>& digits);
    /// Does nothing: it would visit every row.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace landfall::kit
