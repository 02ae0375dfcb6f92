#include "ui/kit/Chart.h"

#include "ui/kit/Labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace landfall::kit {
namespace {

constexpr int swatchSide = 8;
constexpr double widestBar = 28;

double shareOf(std::int64_t value, std::int64_t whole) {
    return static_cast<double>(value) / static_cast<double>(whole);
}

} // namespace

Chart::Chart(const QString& accessibleName, Style style, Format format, QWidget* parent)
    : QWidget(parent), m_style(style), m_format(std::move(format)) {
    setAccessibleName(accessibleName);
    setLook(this, Look::Caption);
    setMinimumSize(fontMetrics().averageCharWidth() * 24, fontMetrics().height() * 8);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setSeries(QStringList steps, std::vector<Series> series, const QString& emptyText) {
    m_steps = std::move(steps);
    m_series = std::move(series);
    m_emptyText = emptyText;
    setAccessibleDescription(m_steps.isEmpty() ? emptyText : valuesAt(m_steps.size() - 1));
    update();
}

/// A round number whose half is round too.
std::int64_t Chart::top() const {
    std::int64_t highest = 0;
    for (qsizetype step = 0; step < m_steps.size(); ++step) {
        std::int64_t height = 0;
        for (const Series& each : m_series) {
            height = each.values.at(step).value_or(0) + (m_style == Style::StackedBars ? height : 0);
            highest = std::max(highest, height);
        }
    }
    for (std::int64_t unit = 1;; unit *= 10) {
        for (const int factor : {2, 4, 6, 10}) {
            if (unit * factor >= highest)
                return unit * factor;
        }
    }
}

/// Each series that has something to show, and its place from the legend's top left.
std::vector<std::pair<const Chart::Series*, QPoint>> Chart::legend() const {
    std::vector<std::pair<const Series*, QPoint>> entries;
    QPoint place;
    for (const Series& each : m_series) {
        if (&each != &m_series.front() && std::ranges::none_of(each.values, [](auto value) { return value > 0; }))
            continue;
        const int length = swatchSide + space::tiny + fontMetrics().horizontalAdvance(each.name);
        if (place.x() > 0 && place.x() + length > width())
            place = {0, place.y() + fontMetrics().height()};
        entries.emplace_back(&each, place);
        place.rx() += length + space::medium;
    }
    return entries;
}

QRectF Chart::plot() const {
    const int line = fontMetrics().height();
    const int labels = std::max(fontMetrics().horizontalAdvance(m_format(top())),
                                fontMetrics().horizontalAdvance(m_format(top() / 2)));
    return rect().adjusted(labels + space::small, line / 2, 0, -(2 * line + space::small + legend().back().second.y()));
}

QString Chart::valuesAt(qsizetype step) const {
    QStringList lines{m_steps.at(step)};
    for (const auto& [each, place] : legend()) {
        if (const auto value = each->values.at(step))
            lines << each->name + ": " + m_format(*value);
    }
    return lines.join(u'\n');
}

bool Chart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_steps.isEmpty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const double along = (help->x() - plot().left()) / plot().width();
    const auto step = static_cast<qsizetype>(along * static_cast<double>(m_steps.size()));
    QToolTip::showText(help->globalPos(), plainToolTip(valuesAt(std::clamp<qsizetype>(step, 0, m_steps.size() - 1))),
                       this);
    return true;
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colorOf(Tone::Muted));
    if (m_steps.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    paintAxes(painter);
    m_style == Style::StackedBars ? paintBars(painter) : paintLines(painter);
}

void Chart::paintAxes(QPainter& painter) const {
    const QRect area = plot().toRect();
    const int line = fontMetrics().height();
    for (const int halves : {0, 1, 2}) {
        const int y = area.bottom() + 1 - area.height() * halves / 2;
        painter.fillRect(area.left(), y, area.width(), 1, borderColor());
        painter.drawText(0, y - line / 2, area.left() - space::small, line, Qt::AlignRight,
                         m_format(top() * halves / 2));
    }
    const QRect below(area.left(), area.bottom() + space::tiny, area.width(), line);
    if (fontMetrics().horizontalAdvance(m_steps.front() + m_steps.back()) + space::small < area.width() &&
        m_steps.size() > 1)
        painter.drawText(below, Qt::AlignLeft, m_steps.front());
    painter.drawText(below, m_steps.size() > 1 ? Qt::AlignRight : Qt::AlignHCenter, m_steps.back());
    for (const auto& [each, place] : legend()) {
        const QPoint corner = place + QPoint(0, below.bottom() + space::tiny + 1);
        painter.fillRect(corner.x(), corner.y() + (line - swatchSide) / 2, swatchSide, swatchSide, fillOf(each->tone));
        painter.drawText(corner + QPoint(swatchSide + space::tiny, fontMetrics().ascent()), each->name);
    }
}

void Chart::paintBars(QPainter& painter) const {
    const QRectF area = plot();
    const std::int64_t highest = top();
    const double pitch = area.width() / static_cast<double>(m_steps.size());
    const double thickness = std::floor(std::clamp(pitch * 0.75, 1.0, widestBar));
    for (qsizetype step = 0; step < m_steps.size(); ++step) {
        const double left = std::round(area.left() + pitch * (static_cast<double>(step) + 0.5) - thickness / 2);
        double y = area.bottom();
        for (const Series& each : m_series) {
            if (const std::int64_t value = each.values.at(step).value_or(0); value > 0) {
                const double length = std::max(2.0, std::round(area.height() * shareOf(value, highest)));
                y -= length;
                painter.fillRect(QRectF(left, y, thickness, length), fillOf(each.tone));
            }
        }
    }
}

void Chart::paintLines(QPainter& painter) const {
    const QRectF area = plot();
    const std::int64_t highest = top();
    const double pitch = area.width() / static_cast<double>(m_steps.size());
    painter.setRenderHint(QPainter::Antialiasing);
    // The first series is drawn last, on top.
    for (auto each = m_series.rbegin(); each != m_series.rend(); ++each) {
        QPolygonF points;
        for (qsizetype step = 0; step < m_steps.size(); ++step) {
            if (const auto value = each->values.at(step))
                points << QPointF(area.left() + pitch * (static_cast<double>(step) + 0.5),
                                  area.bottom() - area.height() * shareOf(*value, highest));
        }
        painter.setPen(QPen(fillOf(each->tone), 1.5));
        painter.drawPolyline(points);
        painter.setPen(QPen(fillOf(each->tone), std::clamp(pitch, 3.5, 7.0), Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points);
    }
}

} // namespace landfall::kit
