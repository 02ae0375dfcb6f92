#include "ui/records/ActivityPage.h"

#include "engine/text/Story.h"
#include "engine/text/Words.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/Table.h"

#include <QLineEdit>

namespace landfall {
namespace {

constexpr std::size_t actsAtATime = 500;

} // namespace

ActivityPage::ActivityPage(RecordHub& hub)
    : LedgerPage(hub), m_query(feed()),
      m_model(new CellRowsModel({tr("When"), tr("Who"), tr("What"), tr("On"), tr("Details")}, this)),
      m_search(kit::searchField(tr("Search these acts"))), m_table(new kit::Table(tr("Activity"))),
      m_states(new kit::StateView(m_table)), m_details(kit::paragraph()),
      m_more(kit::button("olderActs", tr("Show older acts"), {}, kit::Look::Link)) {
    setObjectName("activityPage");
    m_table->setObjectName("acts");
    m_table->setModel(m_model);
    m_table->setColumnWidths({21, 12, 17, 20, 16});
    m_details->setObjectName("actDetails");
    m_details->setAlignment(Qt::AlignTop);
    QWidget* details = kit::scrolling(m_details);
    details->setFixedHeight(fontMetrics().lineSpacing() * 5);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Activity"), {m_more});
    layout->addWidget(m_search);
    layout->addWidget(m_states, 1);
    layout->addWidget(details);
    setFocusProxy(m_table);

    addAction(QString(), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::textChanged, this, &ActivityPage::showActs);
    connect(m_more, &QPushButton::clicked, this, &ActivityPage::askForMore);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ActivityPage::showDetails);
    connect(&m_query, &LiveQuery::failed, this, [this](const QString& message) {
        m_failure = message;
        showActs();
    });
    m_query.setPaused(true);
    askForMore();
    showActs();
}

void ActivityPage::askForMore() {
    m_limit += actsAtATime;
    const auto keep = [this](std::vector<RecordedAct> acts) {
        m_acts = std::move(acts);
        m_failure.clear();
        showActs();
    };
    m_query.set([limit = m_limit](const Ledger& ledger) { return actsIn(ledger, limit); }, keep, QueryCost::Lists);
}

void ActivityPage::showActs() {
    const QString wanted = m_search->text().trimmed();
    std::vector<CellRowsModel::Row> rows;
    for (const RecordedAct& act : m_acts) {
        const Event& event = act.event;
        const bool byPerson = event.act.actor != Act().actor;
        std::vector cells{TableCell::time(event.at),
                          byPerson ? TableCell::words(event.act.actor) : TableCell::words("Landfall", Tone::Muted),
                          TableCell::words(wordsFor(event.kind)), TableCell::words(subjectOf(act)),
                          TableCell::words(toText(event.act.reason), Tone::Muted)};
        if (std::ranges::any_of(cells,
                                [&](const TableCell& cell) { return cell.text.contains(wanted, Qt::CaseInsensitive); }))
            rows.push_back({toText(event.id), std::move(cells)});
    }
    m_model->setRows(std::move(rows));
    m_more->setVisible(m_acts.size() == m_limit);
    showDetails();
    if (showObstacle(*m_states, m_failure, [this] { m_query.rerun(); }))
        return;
    if (m_model->rowCount() > 0 || wanted.isEmpty())
        m_states->showContent();
    else
        m_states->showNotice(kit::StateView::State::NoMatch,
                             {tr("Nothing matches"), tr("A search takes any part of a name, a run or a note."),
                              tr("Clear the search"), [this] { m_search->clear(); }});
}

void ActivityPage::showDetails() {
    const EventId chosen(m_model->keyAt(m_table->currentIndex()).toLongLong());
    const auto act = std::ranges::find(m_acts, chosen, [](const RecordedAct& each) { return each.event.id; });
    m_details->setText(act == m_acts.end() ? QString() : toText(act->event.act.reason));
}

} // namespace landfall
