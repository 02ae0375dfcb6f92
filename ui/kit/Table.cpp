#include "ui/kit/Table.h"

#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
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

QFont fontOfCell(const QStyleOptionViewItem& option, CellKind kind) {
    return kind == CellKind::Identifier || kind == CellKind::Amount ? monospaceFont() : option.font;
}

int roomForStatusIcon(const QStyleOptionViewItem& option) {
    return option.fontMetrics.height() + space::small;
}

QString fitted(const QString& text, CellKind kind, const QFontMetrics& metrics, int width) {
    if (metrics.horizontalAdvance(text) <= width)
        return text;
    switch (kind) {
    case CellKind::Words: return metrics.elidedText(text, Qt::ElideRight, width);
    case CellKind::Identifier: return metrics.elidedText(text, Qt::ElideMiddle, width);
    case CellKind::Number:
    case CellKind::Amount: break;
    }
    // A number with digits missing reads as another number. Zeros at the end of its fraction may go.
    static const QRegularExpression spareZeros(QStringLiteral(R"((?:(\.\d*[1-9])|\.)0+(?= ))"));
    const QString shorter = kind == CellKind::Amount ? QString(text).replace(spareZeros, "\\1") : text;
    return metrics.horizontalAdvance(shorter) <= width ? shorter : QString("###");
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    paintCellBackground(painter, option);
    QRect area = option.rect.adjusted(space::small, 0, -space::small, 0);
    const auto kind = static_cast<CellKind>(index.data(KindRole).toInt());
    if (const QVariant status = index.data(StatusRole); status.isValid()) {
        const int side = option.fontMetrics.height() + 1;
        icon(status.value<Status>()).paint(painter, {area.left(), area.top(), side, area.height()});
        area.setLeft(area.left() + roomForStatusIcon(option));
    }
    painter->setFont(fontOfCell(option, kind));
    painter->setPen(colorOf(static_cast<Tone>(index.data(ToneRole).toInt())));
    const Qt::Alignment side = kind == CellKind::Number || kind == CellKind::Amount ? Qt::AlignRight : Qt::AlignLeft;
    painter->drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                      fitted(index.data().toString(), kind, painter->fontMetrics(), area.width()));
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QFontMetrics metrics(fontOfCell(option, static_cast<CellKind>(index.data(KindRole).toInt())));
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
        QApplication::clipboard()->setText(currentIndex().data().toString());
    else
        QTableView::keyPressEvent(event);
}

} // namespace landfall::kit
