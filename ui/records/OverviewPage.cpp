#include "ui/records/OverviewPage.h"

#include "engine/text/Export.h"
#include "engine/text/Summary.h"
#include "engine/text/Words.h"
#include "models/Cell.h"
#include "ui/records/FileSaver.h"
#include "ui/records/RunCard.h"
#include "ui/records/TrendCharts.h"

#include <QComboBox>

namespace landfall {
namespace {

constexpr int runsAtATime = 4;
constexpr int stepsInAChart = 60;

/// One asset to a line. Where the payments are program calls, or there are none, their count.
QString figureOf(const Totals& totals, std::initializer_list<IntentState> states) {
    constexpr qsizetype mostAssets = 3;
    std::vector<Asset> assets;
    std::int64_t count = 0;
    for (const AssetTotal& part : totals.parts) {
        if (std::ranges::count(states, part.state) == 0)
            continue;
        count += part.count;
        if (part.amount != Total() && std::ranges::count(assets, part.asset) == 0)
            assets.push_back(part.asset);
    }
    QStringList lines;
    for (const Asset& asset : assets) {
        if (lines.size() == mostAssets)
            return lines.join(u'\n') + "\n…";
        Total sum;
        for (const IntentState state : states)
            sum += totals.amount(asset, state);
        lines << shortMoneyText(asset, sum);
    }
    return lines.isEmpty() ? grouped(count) : lines.join(u'\n');
}

QString throttleWords(const EngineStatus& status) {
    QStringList sentences{OverviewPage::tr("A rate limit is slowing this down. Nothing is lost.")};
    for (const EndpointStatus& endpoint : status.endpoints) {
        if (endpoint.health == EndpointHealth::Throttled)
            sentences << fill(OverviewPage::tr("%1 has asked Landfall to wait."), endpoint.label);
        if (endpoint.callsPerSecond)
            sentences << fill(OverviewPage::tr("Calls to %1 are kept to %2 a second."), endpoint.label,
                              grouped(*endpoint.callsPerSecond));
    }
    sentences << OverviewPage::tr("Another endpoint, or a larger plan, would be faster.");
    return sentences.join(u' ');
}

} // namespace

OverviewPage::OverviewPage(RecordHub& hub)
    : LedgerPage(hub), m_runQuery(feed()), m_trendQuery(feed()), m_span(new QComboBox), m_saver(new FileSaver(feed())),
      m_slowness(new kit::Banner), m_charts(new TrendCharts), m_runList(new QVBoxLayout),
      m_more(kit::button("moreRuns", tr("Show more runs"), {}, kit::Look::Link)) {
    setObjectName("overviewPage");
    m_span->setAccessibleName(tr("Span of the charts"));
    m_span->setToolTip(tr("The charts end at the latest activity"));
    for (const auto& [name, minutes] : {std::pair(tr("Latest 2 minutes"), 2), std::pair(tr("Latest 10 minutes"), 10),
                                        std::pair(tr("Latest hour"), 60), std::pair(tr("Latest day"), 24 * 60)})
        m_span->addItem(name, minutes);
    m_slowness->setClosable(false);
    m_slowness->setObjectName("throttleBanner");
    m_states = new kit::StateView(kit::scrolling(makeContent()));
    QVBoxLayout* layout = kit::pageLayout(this, tr("Overview"));
    layout->addWidget(m_saver);
    layout->addWidget(m_slowness);
    layout->addWidget(m_states, 1);

    connect(m_more, &QPushButton::clicked, this, &OverviewPage::askForRuns);
    connect(m_span, &QComboBox::currentIndexChanged, this, &OverviewPage::askForTrend);
    connect(&feed(), &LedgerFeed::changed, this, &OverviewPage::showSummary);
    connect(&hub, &RecordHub::reportWanted, this, [this](RunId run, const QString& name) {
        Q_EMIT this->hub().pageRequested(RecordPage::Overview);
        m_saver->saveReport(run, name);
    });
    connect(&hub, &RecordHub::engineStatusChanged, this, &OverviewPage::showEngine);
    for (LiveQuery* query : {&m_runQuery, &m_trendQuery}) {
        query->setPaused(true);
        connect(&m_clockTicks, &QTimer::timeout, query, &LiveQuery::rerun);
        connect(query, &LiveQuery::failed, this, [this](const QString& message) {
            m_failure = message;
            showSummary();
        });
    }
    askForRuns();
    askForTrend();
    showSummary();
    showEngine();
}

QWidget* OverviewPage::makeContent() {
    QHBoxLayout* figures = kit::row({}, kit::space::medium);
    const auto addFigure = [figures](const QString& name, const QString& caption) {
        const Figure figure{kit::label({}, kit::Look::Figure), new kit::ElidedLabel};
        figure.number->setObjectName(name);
        figure.number->setWordWrap(true);
        figure.note->setObjectName(name + "Note");
        kit::setLook(figure.note, kit::Look::Caption);
        auto* card = new kit::Card;
        card->setAccessibleName(caption);
        card->body()->setSpacing(2);
        for (QLabel* part : {kit::label(caption, Tone::Muted), figure.number, figure.note})
            card->body()->addWidget(part);
        card->body()->addStretch();
        figures->addWidget(card, 1);
        return figure;
    };
    m_paid = addFigure("paidFigure", tr("Paid"));
    m_open = addFigure("openFigure", tr("Still to pay"));
    m_trouble = addFigure("troubleFigure", tr("Needs attention"));
    m_fees = addFigure("feesFigure", tr("Fees and rent"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::medium);
    layout->addLayout(figures);
    layout->addLayout(m_runList);
    layout->addWidget(m_more, 0, Qt::AlignHCenter);
    layout->addLayout(kit::row({kit::label(tr("How sending went"), kit::Look::Heading), nullptr, m_span}));
    layout->addWidget(m_charts);
    layout->addStretch(1);
    return content;
}

/// Rates and ages change with the clock, and not only with the ledger.
void OverviewPage::setInSight(bool inSight) {
    m_runQuery.setPaused(!inSight);
    m_trendQuery.setPaused(!inSight);
    inSight ? m_clockTicks.start(2s) : m_clockTicks.stop();
}

void OverviewPage::askForRuns() {
    m_mostRuns += runsAtATime;
    m_runQuery.set(
        [most = m_mostRuns](const Ledger& ledger) { return progressOfRuns(ledger, ledger.events.now(), most); },
        [this](std::vector<RunProgress> runs) { showRuns(std::move(runs)); });
}

void OverviewPage::askForTrend() {
    const Duration step = Duration(std::chrono::minutes(m_span->currentData().toInt())) / stepsInAChart;
    m_trendQuery.set([step](const Ledger& ledger) { return trendOf(ledger, ledger.events.now(), step, stepsInAChart); },
                     [this](const Trend& trend) { m_charts->present(trend); }, QueryCost::Lists);
}

void OverviewPage::showSummary() {
    const bool blocked = showObstacle(*m_states, m_failure, [this] {
        m_failure.clear();
        showSummary();
    });
    if (blocked)
        return;
    m_states->showContent();

    using enum IntentState;
    const Totals& totals = feed().summary().totals;
    const QString separator = "  ·  ";
    const auto countIn = [&](IntentState state) -> QString {
        return statusOf(state).word + u' ' + grouped(totals.count(state));
    };
    m_paid.number->setText(figureOf(totals, {Paid}));
    m_paid.note->setText(countOfPayments(totals.count(Paid)));
    // It goes first because it needs a person, and a narrow card cuts off the end.
    const QString held = totals.count(Held) > 0 ? countIn(Held) + separator : QString();
    m_open.number->setText(figureOf(totals, {Held, Pending, InFlight}));
    m_open.note->setText(held + countIn(InFlight) + separator + countIn(Pending));
    m_trouble.number->setText(figureOf(totals, {Failed, Unknown}));
    m_trouble.note->setText(countIn(Failed) + separator + countIn(Unknown));
    kit::setTone(m_trouble.number, totals.count(Unknown) > 0  ? Tone::Danger
                                   : totals.count(Failed) > 0 ? Tone::Warning
                                                              : Tone::Plain);
    m_fees.number->setText(moneyText({}, totals.fees + totals.failedFees + totals.rent));
    m_fees.note->setText(totals.failedFees == Total()
                             ? tr("None on failed transactions")
                             : fill(tr("%1 on failed ones"), moneyText({}, totals.failedFees)));
}

void OverviewPage::showEngine() {
    const EngineStatus& status = hub().engineStatus();
    if (status.throttled && status.activity != Activity::Idle)
        m_slowness->showMessage(Tone::Warning, throttleWords(status));
    else
        m_slowness->dismiss();
    for (const RunProgress& progress : m_runs)
        m_cards.at(progress.run.id)->present(progress);
}

/// A card keeps its place when its run finishes, so that no button moves from under the pointer.
void OverviewPage::showRuns(std::vector<RunProgress> runs) {
    m_runs = std::move(runs);
    std::erase_if(m_cards, [this](const auto& entry) {
        const bool listed = std::ranges::any_of(m_runs, [&](const auto& each) { return each.run.id == entry.first; });
        if (!listed)
            entry.second->deleteLater();
        return !listed;
    });
    int place = 0;
    for (const RunProgress& progress : m_runs) {
        RunCard*& card = m_cards[progress.run.id];
        if (!card) {
            card = new RunCard(hub(), progress.run.id);
            connect(card, &RunCard::failedRowsWanted, this,
                    [this, run = progress.run.id](const QString& name) { exportFailures(run, name); });
            m_runList->insertWidget(place, card);
        }
        card->present(progress);
        ++place;
    }
    m_more->setVisible(m_runs.size() < feed().summary().runs.size() && std::ssize(m_runs) == m_mostRuns);
}

void OverviewPage::exportFailures(RunId run, const QString& name) {
    m_saver->save(
        tr("Export the failed rows"), name + "-failed", {{"CSV", "csv"}},
        [run](const Ledger& ledger, const FileSaver::Target& target) { exportFailedRows(ledger, run, target.device); });
}

} // namespace landfall
