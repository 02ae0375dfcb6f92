#include "ui/records/AuditPage.h"

#include "engine/text/Words.h"
#include "ui/kit/Chart.h"
#include "ui/kit/IconView.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/SheetView.h"
#include "ui/kit/Table.h"
#include "ui/records/FileSaver.h"
#include "ui/records/RunChoice.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace landfall {
namespace {

constexpr std::size_t mostAuditsCharted = 500;

std::int64_t paidTwiceIn(const Audit& audit) {
    return audit.duplicates + audit.repeats.value_or(0);
}

/// Where there are more audits than points, each point is the worst of its neighbours: no duplicate drops out.
void chartAudits(kit::Chart& chart, const std::vector<Audit>& audits) {
    const std::size_t perPoint = audits.size() / mostAuditsCharted + 1;
    QStringList steps;
    kit::Chart::Series found{AuditPage::tr("Payments made more than once"), Tone::Good};
    for (std::size_t first = 0; first < audits.size(); first += perPoint) {
        const auto neighbours = std::span(audits).subspan(first, std::min(perPoint, audits.size() - first));
        const Audit worst = std::ranges::max(neighbours, {}, paidTwiceIn);
        steps << toText(worst.at);
        found.values.emplace_back(paidTwiceIn(worst));
        if (paidTwiceIn(worst) > 0)
            found.tone = Tone::Danger;
    }
    if (found.tone == Tone::Good && !audits.empty() && !audits.back().isClean())
        found.tone = Tone::Warning;
    chart.setSeries(steps, {found}, AuditPage::tr("No audit has been recorded."));
}

} // namespace

AuditPage::AuditPage(RecordHub& hub)
    : LedgerPage(hub), m_historyQuery(feed()), m_history(new AuditModel(this)),
      m_run(kit::button("runAudit", feed().isViewer() ? tr("Compute the audit") : tr("Run the audit"), "audit",
                        kit::Look::Primary)),
      m_chain(kit::button("checkChain", tr("Check against the chain"), "link")), m_banner(new kit::Banner),
      m_saver(new FileSaver(feed())), m_mark(new kit::IconView(36, kit::icon("audit", Tone::Muted))),
      m_verdict(kit::paragraph(tr("No audit has been recorded."))),
      m_origin(kit::paragraph(tr("The audit counts the payments that more than one transaction paid."), Tone::Muted)),
      m_reportRun(new RunChoice(feed())), m_duplicates(new kit::SheetView(tr("Duplicates"))),
      m_table(new kit::Table(tr("Every audit"))),
      m_chart(new kit::Chart(tr("Baseline"), kit::Chart::Style::Lines, grouped)) {
    setObjectName("auditPage");
    m_banner->setObjectName("auditBanner");
    m_chain->setToolTip(tr("Read every transaction again from an endpoint, and correct what the chain contradicts"));
    m_states = new kit::StateView(makeContent());
    QVBoxLayout* layout = kit::pageLayout(this, tr("Audit"), {m_chain, m_run});
    layout->addWidget(m_banner);
    layout->addWidget(m_saver);
    layout->addWidget(m_states, 1);
    m_chain->setVisible(!feed().isViewer());

    connect(m_run, &QPushButton::clicked, this, [this] {
        begin(Work::Ledger);
        feed().isViewer() ? compute() : Q_EMIT this->hub().auditRequested();
    });
    connect(m_chain, &QPushButton::clicked, this, [this] {
        begin(Work::Chain);
        Q_EMIT this->hub().chainAuditRequested();
    });
    connect(&hub, &RecordHub::engineStatusChanged, this, &AuditPage::showProgress);
    connect(m_duplicates, &kit::SheetView::followed, this, &AuditPage::follow);
    connect(&feed(), &LedgerFeed::changed, this, &AuditPage::showState);
    connect(&m_historyQuery, &LiveQuery::failed, this, [this](const QString& message) {
        m_failure = message;
        showState();
    });
    m_historyQuery.setPaused(true);
    m_historyQuery.set([](const Ledger& ledger) { return ledger.audits.all(); },
                       [this](std::vector<Audit> audits) { showHistory(std::move(audits)); });
    showState();
}

QWidget* AuditPage::makeVerdict() {
    kit::setLook(m_verdict, kit::Look::Heading);
    m_verdict->setObjectName("verdict");
    m_origin->setObjectName("origin");
    QPushButton* save = kit::button("saveReport", tr("Save its report…"), "export");
    save->setToolTip(tr("One HTML page with the run's totals, fees, failures, people's decisions and the audit"));
    connect(save, &QPushButton::clicked, this, &AuditPage::saveReport);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_verdict);
    words->addWidget(m_origin);
    QHBoxLayout* line = kit::row({m_mark, kit::label(tr("Run"), Tone::Muted), m_reportRun, save}, kit::space::medium);
    line->insertLayout(1, words, 1);
    auto* card = new kit::Card;
    card->body()->addLayout(line);
    return card;
}

QWidget* AuditPage::makeContent() {
    auto* duplicates = new kit::Card;
    kit::setTone(duplicates, Tone::Danger);
    duplicates->body()->addWidget(m_duplicates);
    m_duplicatesCard = duplicates;
    connect(m_duplicates->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                m_duplicatesCard->setMaximumHeight(size.toSize().height() + kit::space::huge + kit::space::small);
            });
    m_table->setModel(m_history);
    m_table->setColumnWidths({21, 15, 24, 9});
    auto* baseline = new kit::Card(m_chart->accessibleName());
    baseline->body()->addWidget(m_chart, 1);
    QHBoxLayout* history = kit::row({m_table, baseline}, kit::space::medium);
    history->setStretch(0, 3);
    history->setStretch(1, 2);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::medium);
    layout->addWidget(makeVerdict());
    layout->addWidget(duplicates, 1);
    layout->addLayout(history, 1);
    duplicates->hide();
    return content;
}

void AuditPage::setInSight(bool inSight) {
    m_historyQuery.setPaused(!inSight);
}

void AuditPage::begin(Work work) {
    m_work = work;
    m_banner->setClosable(false);
    showWork(work == Work::Chain ? tr("Reading every transaction from the chain…")
                                 : tr("Looking for payments that were made more than once…"));
    showState();
}

void AuditPage::showWork(const QString& message) {
    m_banner->showMessage(Tone::Active, message, m_work == Work::Chain ? tr("Stop") : QString(), [this] {
        begin(Work::Ledger);
        Q_EMIT hub().chainAuditStopRequested();
    });
}

void AuditPage::showProgress() {
    const EngineStatus& engine = hub().engineStatus();
    if (m_work == Work::Chain && engine.activity == Activity::Checking && engine.total > 0)
        showWork(fill(tr("Reading every transaction from the chain… %1 of %2"), grouped(engine.done),
                      grouped(engine.total)));
}

void AuditPage::finish(Tone tone, const QString& message) {
    m_work = Work::None;
    m_banner->setClosable(true);
    message.isEmpty() ? m_banner->dismiss() : m_banner->showMessage(tone, message);
    feed().refresh();
    showState();
}

void AuditPage::compute() {
    feed().ask(
        this, [](const Ledger& ledger) { return ledger.audits.compute(AuditTrigger::Request); },
        [this](const Audit& audit) {
            finish(Tone::Plain, {});
            showVerdict(audit, fill(tr("Computed at %1, and not recorded: this ledger is open read-only."),
                                    exactTimeText(audit.at)));
        },
        [this](const QString& message) { finish(Tone::Danger, message); }, QueryCost::Bulk);
}

void AuditPage::showState() {
    const bool blocked = showObstacle(*m_states, m_failure, [this] { m_historyQuery.rerun(); });
    if (!blocked)
        m_loaded ? m_states->showContent() : m_states->showLoading();
    for (QPushButton* button : {m_run, m_chain})
        button->setEnabled(m_work == Work::None && feed().state() == LedgerFeed::State::Ready);
}

void AuditPage::showHistory(std::vector<Audit> audits) {
    const int added = static_cast<int>(audits.size()) - m_history->rowCount();
    if (added > 0) {
        const int position = m_table->verticalScrollBar()->value();
        const Audit newest = audits.back();
        m_history->extendTo(std::move(audits));
        if (position > 0) { // Rows came in above: the ones on show stay on show.
            m_table->doItemsLayout();
            m_table->verticalScrollBar()->setValue(position + added);
        }
        showVerdict(newest, fill(tr("%1, recorded at %2."), wordsFor(newest.trigger), exactTimeText(newest.at)));
    }
    if (added > 0 || !m_loaded)
        chartAudits(*m_chart, m_history->audits());
    m_loaded = true;
    m_failure.clear();
    showState();
}

void AuditPage::showVerdict(const Audit& audit, const QString& origin) {
    const Status status = statusOf(audit);
    m_mark->setIcon(kit::icon(status));
    m_verdict->setText(describeAudit(audit));
    kit::setTone(m_verdict, status.tone);
    m_origin->setText(origin);
    const int verdict = ++m_verdicts;
    if (paidTwiceIn(audit) == 0)
        return m_duplicatesCard->hide();
    const auto present = [this, verdict](const Sheet& sheet) {
        if (verdict != m_verdicts)
            return;
        m_duplicates->setSheet(sheet);
        m_duplicatesCard->setVisible(!sheet.empty());
    };
    feed().ask(
        this, sheetOfDuplicates, present,
        [this](const QString& message) { m_banner->showMessage(Tone::Danger, message); }, QueryCost::Bulk);
}

void AuditPage::saveReport() {
    if (const auto run = m_reportRun->run())
        m_saver->saveReport(*run, m_reportRun->currentText());
}

} // namespace landfall
