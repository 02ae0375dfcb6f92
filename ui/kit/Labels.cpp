#include "ui/kit/Labels.h"

#include "ui/kit/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace landfall::kit {

QLabel* label(const QString& text, Tone tone) {
    auto* plain = new QLabel;
    plain->setTextFormat(Qt::PlainText);
    plain->setText(text);
    setTone(plain, tone);
    return plain;
}

QLabel* label(const QString& text, Look look) {
    QLabel* plain = label(text);
    setLook(plain, look);
    return plain;
}

QLabel* paragraph(const QString& text, Tone tone) {
    QLabel* plain = label(text, tone);
    plain->setWordWrap(true);
    plain->setTextInteractionFlags(Qt::TextSelectableByMouse);
    plain->setMinimumWidth(1); // Or one long word, such as a signature, would widen the window.
    return plain;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

ElidedLabel* ElidedLabel::forIdentifier(const QString& text) {
    auto* identifier = new ElidedLabel(text);
    identifier->m_mode = Qt::ElideMiddle;
    identifier->setFont(monospaceFont());
    return identifier;
}

QSize ElidedLabel::minimumSizeHint() const {
    return QLabel::minimumSizeHint().boundedTo({fontMetrics().averageCharWidth() * 10, QWIDGETSIZE_MAX});
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    if (event->type() == QEvent::ContextMenu && !text().isEmpty()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(icon("copy"), tr("&Copy"), this, [this] { QApplication::clipboard()->setText(text()); });
        menu->popup(static_cast<QContextMenuEvent*>(event)->globalPos());
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= area.width();
    painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), m_mode, area.width()));
}

StatusLabel::StatusLabel(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void StatusLabel::setStatus(const Status& status) {
    if (status == m_status)
        return;
    m_status = status;
    setAccessibleName(status.word);
    updateGeometry();
    update();
}

QSize StatusLabel::sizeHint() const {
    const int line = fontMetrics().height();
    return {line + fontMetrics().horizontalAdvance(m_status.word) + 2 * space::medium, line + space::small};
}

void StatusLabel::paintEvent(QPaintEvent* /*event*/) {
    if (m_status.word.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tintOf(m_status.tone));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    const int line = fontMetrics().height();
    icon(m_status).paint(&painter, {space::small, space::tiny, line, line});
    painter.setPen(colorOf(m_status.tone));
    painter.drawText(rect().adjusted(line + space::medium + 1, 0, 0, 0), Qt::AlignVCenter, m_status.word);
}

} // namespace landfall::kit
