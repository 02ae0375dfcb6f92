#include "ui/records/TrendCharts.h"

#include "engine/text/Wording.h"
#include "ui/kit/Layouts.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace landfall {
namespace {

QString inSeconds(std::int64_t milliseconds) {
    return fill(TrendCharts::tr("%1 s"), QLocale().toString(static_cast<double>(milliseconds) / 1000, 'g', 5));
}

template <class ValueOf>
kit::Chart::Series seriesOf(const Trend& trend, const QString& name, Tone tone, ValueOf valueOf) {
    kit::Chart::Series series{name, tone};
    for (const TrendStep& step : trend.steps)
        series.values.emplace_back(valueOf(step));
    return series;
}

QStringList stepNamesOf(const Trend& trend) {
    QStringList names;
    const char* form = trend.step < 1min ? "HH:mm:ss 'UTC'" : trend.step < 10min ? "HH:mm 'UTC'" : "MM-dd HH:mm 'UTC'";
    for (Timestamp time = trend.start; names.size() < std::ssize(trend.steps); time += trend.step)
        names << QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc())
                     .toString(QLatin1String(form));
    return names;
}

} // namespace

TrendCharts::TrendCharts(QWidget* parent)
    : QWidget(parent), m_settled(new kit::Chart(tr("Payments settled"), kit::Chart::Style::StackedBars, grouped)),
      m_finality(new kit::Chart(tr("Time to finality"), kit::Chart::Style::Lines, inSeconds)),
      m_attempts(new kit::Chart(tr("Attempts by error class"), kit::Chart::Style::StackedBars, grouped)) {
    QHBoxLayout* layout = kit::row({}, kit::space::medium);
    for (kit::Chart* chart : {m_settled, m_finality, m_attempts}) {
        auto* card = new kit::Card(chart->accessibleName());
        card->body()->addWidget(chart, 1);
        layout->addWidget(card, 1);
    }
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_settled->setObjectName("settledChart");
    m_finality->setObjectName("finalityChart");
    m_attempts->setObjectName("attemptsChart");
}

void TrendCharts::present(const Trend& trend) {
    const QStringList steps = stepNamesOf(trend);
    const QString nothingSent = tr("Nothing has been sent yet.");
    const bool anyLanded = std::ranges::any_of(trend.steps, &TrendStep::landed);
    const QStringList landedSteps = anyLanded ? steps : QStringList();
    const QString nothingLanded = steps.isEmpty() ? nothingSent : tr("Nothing became final in this span.");

    m_settled->setSeries(
        landedSteps,
        {seriesOf(trend, fill(tr("Paid in each %1"), toText(trend.step)), Tone::Good, std::mem_fn(&TrendStep::paid))},
        nothingLanded);

    const auto average = [](const TrendStep& step) {
        return step.landed > 0 ? std::optional(step.toFinality.count() / step.landed) : std::nullopt;
    };
    const auto slowest = [](const TrendStep& step) {
        return step.landed > 0 ? std::optional(step.slowestToFinality.count()) : std::nullopt;
    };
    m_finality->setSeries(
        landedSteps,
        {seriesOf(trend, tr("Average"), Tone::Active, average), seriesOf(trend, tr("Slowest"), Tone::Muted, slowest)},
        nothingLanded);

    const Status accepted = statusOf(std::optional<ErrorClass>());
    std::vector attempts{seriesOf(trend, accepted.word, accepted.tone, std::mem_fn(&TrendStep::accepted))};
    for (const ErrorClass errorClass : valuesOf<ErrorClass>()) {
        const Status status = statusOf(std::optional(errorClass));
        attempts.push_back(seriesOf(trend, status.word, status.tone, [errorClass](const TrendStep& step) {
            return step.errors.at(static_cast<std::size_t>(errorClass));
        }));
    }
    m_attempts->setSeries(steps, std::move(attempts), nothingSent);
}

} // namespace landfall
