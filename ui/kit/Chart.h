#pragma once

#include "models/Status.h"

#include <QWidget>

#include <functional>

namespace landfall::kit {

/// A small chart of values at even steps, in the theme's colours. Pointing at a step shows its values.
class Chart : public QWidget {
    Q_OBJECT
public:
    enum class Style { StackedBars, Lines };
    struct Series {
        QString name;
        Tone tone = Tone::Active;
        std::vector<std::optional<std::int64_t>> values; ///< One for each step.
    };
    using Format = std::function<QString(std::int64_t)>;

    Chart(const QString& accessibleName, Style style, Format format, QWidget* parent = nullptr);

    /// With no steps it shows `emptyText`.
    void setSeries(QStringList steps, std::vector<Series> series, const QString& emptyText);
    [[nodiscard]] const std::vector<Series>& series() const { return m_series; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::int64_t top() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QString valuesAt(qsizetype step) const;
    [[nodiscard]] std::vector<std::pair<const Series*, QPoint>> legend() const;
    void paintAxes(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintLines(QPainter& painter) const;

    Style m_style;
    Format m_format;
    QStringList m_steps;
    std::vector<Series> m_series;
    QString m_emptyText;
};

} // namespace landfall::kit
