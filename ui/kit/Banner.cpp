#include "ui/kit/Banner.h"

#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

#include <QAccessible>
#include <QPainter>
#include <QToolButton>

namespace landfall::kit {
namespace {

constexpr int bannerIconSide = 18;

QString bannerIconOf(Tone tone) {
    switch (tone) {
    case Tone::Good: return "check";
    case Tone::Warning: return "warning";
    case Tone::Danger: return "error";
    default: return "info";
    }
}

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_text(paragraph()), m_button(button("bannerAction", {})), m_close(new QToolButton) {
    m_close->setIcon(icon("close", Tone::Muted));
    m_close->setAccessibleName(tr("Dismiss"));
    m_close->setToolTip(tr("Dismiss"));
    QHBoxLayout* layout = row({m_text, m_button, m_close});
    layout->setStretch(0, 1);
    layout->setContentsMargins(bannerIconSide + space::huge, space::small, space::small, space::small);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setMinimumHeight(bannerIconSide);
    hide();
    connect(m_close, &QToolButton::clicked, this, &Banner::dismiss);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (const auto action = m_action) // A copy, since the action may show another message.
            action();
    });
}

void Banner::showMessage(Tone tone, const QString& text, const QString& actionText, std::function<void()> action) {
    const bool isNew = text != m_text->text();
    m_tone = tone;
    m_text->setText(text);
    m_button->setText(actionText);
    m_button->setVisible(!actionText.isEmpty());
    m_action = std::move(action);
    setAccessibleName(text);
    show();
    update();
    if (isNew) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::dismiss() {
    m_text->clear();
    hide();
}

void Banner::setClosable(bool closable) {
    m_close->setVisible(closable);
}

QString Banner::text() const {
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = colorOf(m_tone);
    edge.setAlpha(110);
    painter.setPen(edge);
    painter.setBrush(tintOf(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::small, space::small);
    icon(bannerIconOf(m_tone), m_tone).paint(&painter, {space::medium, 0, bannerIconSide, height()});
}

} // namespace landfall::kit
