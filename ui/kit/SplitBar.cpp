#include "ui/kit/SplitBar.h"

#include "ui/kit/Labels.h"

#include <QPainter>
#include <QPainterPath>

namespace landfall::kit {
namespace {

/// One unknown payment among a million must still be seen.
constexpr double narrowestPart = 4;

QBrush brushOf(IntentState state) {
    if (isUnsent(state))
        return borderColor();
    return {fillOf(statusOf(state).tone), state == IntentState::Cancelled ? Qt::BDiagPattern : Qt::SolidPattern};
}

} // namespace

SplitBar::SplitBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(10);
    setAccessibleName(tr("Progress"));
}

void SplitBar::setTotals(const Totals& totals) {
    using enum IntentState;
    m_parts.clear();
    QStringList words;
    for (const IntentState state : {Paid, Failed, Unknown, Cancelled, InFlight, Pending, Held}) {
        if (const std::int64_t count = totals.count(state); count > 0) {
            m_parts.emplace_back(state, count);
            words << statusOf(state).word + ": " + grouped(count);
        }
    }
    setAccessibleDescription(words.join(", "));
    setToolTip(plainToolTip(words.join(u'\n')));
    update();
}

void SplitBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath track;
    track.addRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.fillPath(track, borderColor());
    double total = 0;
    for (const auto& [state, count] : m_parts)
        total += static_cast<double>(count);
    const double shared = width() - narrowestPart * static_cast<double>(m_parts.size());
    double left = 0;
    for (const auto& [state, count] : m_parts) {
        const double right = left + narrowestPart + shared * static_cast<double>(count) / total;
        QPainterPath part;
        part.addRect(QRectF(QPointF(std::round(left), -1), QPointF(std::round(right), height() + 1)));
        painter.fillPath(track.intersected(part), brushOf(state));
        left = right;
    }
}

} // namespace landfall::kit
