#include "ui/kit/Table.h"

#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace landfall::kit {
namespace {

void paintCellBackground(QPainter* painter, const QStyleOptionViewItem& option) {
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, tintOf(Tone::Active));
    QColor rule = borderColor();
    rule.setAlpha(130);
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, rule);
    if (option.state & QStyle::State_HasFocus) {
        painter->setPen(colorOf(Tone::Active));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

QFont fontOfCell(const QStyleOptionViewItem& option, CellStyle kind) {
    return kind == CellStyle::Identifier || kind == CellStyle::Amount ? monospaceFont() : option.font;
}

int roomForStatusIcon(const QStyleOptionViewItem& option) {
    return option.fontMetrics.height() + space::small;
}

/// A number with digits missing reads as another number, so its column grows instead.
void widenToFit(QTableView* table, int column, int width) {
    const auto widen = [=] { table->setColumnWidth(column, std::max(table->columnWidth(column), width)); };
    QMetaObject::invokeMethod(table, widen, Qt::QueuedConnection); // Not in the middle of painting.
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    paintCellBackground(painter, option);
    QRect area = option.rect.adjusted(space::small, 0, -space::small, 0);
    const auto kind = static_cast<CellStyle>(index.data(KindRole).toInt());
    if (const QVariant status = index.data(StatusRole); status.isValid()) {
        const int side = option.fontMetrics.height() + 1;
        icon(status.value<Status>()).paint(painter, {area.left(), area.top(), side, area.height()});
        area.setLeft(area.left() + roomForStatusIcon(option));
    }
    painter->setFont(fontOfCell(option, kind));
    painter->setPen(colorOf(static_cast<Tone>(index.data(ToneRole).toInt())));
    const QString text = index.data().toString();
    const QFontMetrics metrics = painter->fontMetrics();
    if (kind == CellStyle::Words || kind == CellStyle::Identifier) {
        const Qt::TextElideMode mode = kind == CellStyle::Words ? Qt::ElideRight : Qt::ElideMiddle;
        painter->drawText(area, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                          metrics.elidedText(text, mode, area.width()));
    } else if (const int lacking = metrics.horizontalAdvance(text) - area.width(); lacking <= 0) {
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, text);
    } else if (auto* table = qobject_cast<QTableView*>(parent())) {
        widenToFit(table, index.column(), option.rect.width() + lacking);
    }
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QFontMetrics metrics(fontOfCell(option, static_cast<CellStyle>(index.data(KindRole).toInt())));
    const int icon = index.data(StatusRole).isValid() ? roomForStatusIcon(option) : 0;
    return {icon + metrics.horizontalAdvance(index.data().toString()) + 2 * space::small,
            metrics.height() + space::medium};
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip)
        return false;
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()), view->viewport(),
                       option.rect);
    return true;
}

Table::Table(const QString& accessibleName, QWidget* parent) : QTableView(parent) {
    setAccessibleName(accessibleName);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::medium + 2);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(0); // Only the rows on show.
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void Table::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    // With the table's selection, the header would visit every selected row each time that it is painted.
    if (model)
        horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
}

void Table::setColumnWidths(const QList<int>& digits) {
    for (int column = 0; column < digits.size(); ++column)
        setColumnWidth(column, fontMetrics().horizontalAdvance(QString(digits[column], u'0')) + 2 * space::small);
}

void Table::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && currentIndex().isValid())
        QApplication::clipboard()->setText(currentIndex().data(CopyRole).toString());
    else
        QTableView::keyPressEvent(event);
}

} // namespace landfall::kit
