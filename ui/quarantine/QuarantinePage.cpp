#include "ui/quarantine/QuarantinePage.h"

#include "ui/kit/Labels.h"
#include "ui/quarantine/RecoveredPanel.h"

#include <QComboBox>
#include <QTabBar>

namespace landfall {

QuarantinePage::QuarantinePage(LedgerFeed& feed, Session* session, QWidget* parent)
    : QWidget(parent), m_feed(feed), m_query(feed), m_tabs(new QTabBar), m_accounts(new QComboBox),
      m_report(new kit::Banner), m_panel(new HeldAccountPanel(session)), m_held(new kit::StateView(m_panel)),
      m_clearances(new CellRowsModel({tr("Cleared"), tr("Account"), tr("By"), tr("Note")}, this)),
      m_clearanceTable(new kit::Table(tr("Past clearances"))), m_clearance(kit::paragraph()),
      m_history(new kit::StateView(makeHistory())) {
    m_report->setObjectName("quarantineReport");
    m_accounts->setObjectName("heldAccounts");
    m_accounts->setAccessibleName(tr("Held account"));
    m_accounts->setFont(kit::monospaceFont());
    m_accounts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tabs->setObjectName("quarantineTabs");
    m_tabs->setAccessibleName(tr("Lists of the quarantine"));
    m_tabs->setExpanding(false);
    for (int tab = 0; tab < TabCount; ++tab)
        m_tabs->addTab({});
    auto* recovered = new RecoveredPanel(feed, session);

    auto* stack = new QStackedWidget;
    stack->addWidget(m_held);
    stack->addWidget(m_history);
    stack->addWidget(recovered);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Quarantine"), {m_accounts});
    layout->addWidget(m_tabs);
    layout->addWidget(m_report);
    layout->addWidget(stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(m_accounts, &QComboBox::activated, this, &QuarantinePage::showHeld);
    connect(m_panel, &HeldAccountPanel::reported, this, &QuarantinePage::report);
    connect(m_panel, &HeldAccountPanel::catchUpWanted, this, &QuarantinePage::catchUpWanted);
    connect(m_panel, &HeldAccountPanel::cleared, this, [this] {
        report(Tone::Good, tr("The account is cleared."));
        Q_EMIT obstacleRemoved();
    });
    connect(recovered, &RecoveredPanel::failed, this,
            [this](const QString& message) { m_report->showMessage(Tone::Danger, message); });
    connect(recovered, &RecoveredPanel::decided, this, [this] {
        report(Tone::Plain, {});
        Q_EMIT obstacleRemoved();
    });
    connect(&m_query, &LiveQuery::failed, this, [this](const QString& message) { report(Tone::Danger, message); });
    showView({});
    m_query.set(&QuarantineView::read, [this](QuarantineView view) { showView(std::move(view)); });
}

QWidget* QuarantinePage::makeHistory() {
    m_clearanceTable->setObjectName("clearances");
    m_clearanceTable->setModel(m_clearances);
    m_clearanceTable->setColumnWidths({24, 22, 18, 30});
    connect(m_clearanceTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &QuarantinePage::showClearance);
    m_clearance->setAlignment(Qt::AlignTop);
    auto* card = new kit::Card(tr("What was on show"));
    card->body()->addWidget(kit::scrolling(m_clearance));
    auto* history = new QWidget;
    auto* layout = new QVBoxLayout(history);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::medium);
    layout->addWidget(m_clearanceTable, 1);
    layout->addWidget(card, 1);
    return history;
}

void QuarantinePage::showView(QuarantineView view) {
    if (view.held.size() > m_view.held.size()) {
        m_tabs->setCurrentIndex(HeldTab);
        m_report->dismiss();
    } else if (view.held.empty() && view.unmatched > 0 && (m_view.unmatched == 0 || !m_view.held.empty())) {
        m_tabs->setCurrentIndex(RecoveredTab);
    }
    m_view = std::move(view);
    m_tabs->setTabText(HeldTab, fill(tr("Held accounts (%1)"), m_view.held.size()));
    m_tabs->setTabText(RecoveredTab, fill(tr("Recovered payments (%1)"), grouped(m_view.unmatched)));
    m_tabs->setTabText(ClearedTab, fill(tr("Past clearances (%1)"), m_view.cleared.size()));

    QStringList accounts;
    for (const HeldAccount& account : m_view.held)
        accounts << toText(account.quarantine.account);
    if (accounts != m_accountsListed) {
        const QString chosen = m_accounts->currentText();
        m_accounts->clear();
        m_accountsListed = accounts;
        m_accounts->addItems(accounts);
        m_accounts->setCurrentText(chosen);
    }
    m_accounts->setVisible(accounts.size() > 1);
    showHeld();
    showHistory();
}

void QuarantinePage::showHeld() {
    if (m_view.held.empty()) {
        m_panel->showAccount({});
        m_held->showNotice(kit::StateView::State::Empty,
                           {.heading = tr("No account is in quarantine"),
                            .sentence = tr("When nobody can tell whether a transaction paid, its account stops signing "
                                           "and appears here until a person clears it."),
                            .icon = "quarantine"});
        return;
    }
    m_panel->showAccount(m_view.held.at(m_accounts->currentIndex()));
    m_held->showContent();
}

void QuarantinePage::showHistory() {
    std::vector<CellRowsModel::Row> rows;
    for (const Quarantine& each : m_view.cleared) {
        const QString account = toText(each.account);
        rows.push_back({account + toRfc3339(each.since),
                        {TableCell::time(each.clearedAt.value_or(each.since)), TableCell::identifier(account),
                         TableCell::words(each.clearedBy), TableCell::words(each.note)}});
    }
    m_clearances->setRows(std::move(rows));
    if (!m_clearanceTable->selectionModel()->hasSelection())
        m_clearanceTable->selectRow(0);
    showClearance();
    if (m_view.cleared.empty())
        m_history->showNotice(kit::StateView::State::Empty,
                              {.heading = tr("No account has been cleared"),
                               .sentence = tr("Each clearance stays here, with its name, note and evidence."),
                               .icon = "unlock"});
    else
        m_history->showContent();
}

void QuarantinePage::showClearance() {
    const int row = m_clearanceTable->currentIndex().row();
    if (row < 0 || std::cmp_greater_equal(row, m_view.cleared.size()))
        return;
    const Quarantine& quarantine = m_view.cleared[row];
    m_clearance->setText(QStringList{fill(tr("Held since %1: %2"), exactTimeText(quarantine.since), quarantine.reason),
                                     fill(tr("%1 wrote: %2"), quarantine.clearedBy, quarantine.note),
                                     toText(quarantine.evidence)}
                             .join("\n\n"));
}

void QuarantinePage::report(Tone tone, const QString& message) {
    if (message.isEmpty())
        m_report->dismiss();
    else
        m_report->showMessage(tone, message);
    m_feed.refresh();
}

} // namespace landfall
