#include "ui/records/TablePage.h"

#include "engine/text/Export.h"
#include "engine/text/PaymentSheets.h"
#include "engine/text/Receipts.h"
#include "engine/text/Words.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Table.h"
#include "ui/records/DetailPane.h"
#include "ui/records/FileSaver.h"
#include "ui/records/FilterBar.h"
#include "ui/records/PaymentSums.h"
#include "ui/records/RowActions.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>

namespace landfall {
namespace {

QString titleOfTable(RecordTable table) {
    switch (table) {
    case RecordTable::Intents: return TablePage::tr("Payments");
    case RecordTable::Transactions: return TablePage::tr("Transactions");
    case RecordTable::Attempts: break;
    }
    return TablePage::tr("Attempts");
}

QString countOfRows(RecordTable table, std::int64_t count) {
    switch (table) {
    case RecordTable::Intents: return countOfPayments(count);
    case RecordTable::Transactions: return countOfTransactions(count);
    case RecordTable::Attempts: break;
    }
    return countOf(count, TablePage::tr("attempt"), TablePage::tr("attempts"));
}

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = kit::button(action->objectName() + "Button", action->text().remove(u'&'));
    button->setIcon(action->icon());
    button->setToolTip(kit::plainToolTip(action->toolTip()));
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

TablePage::TablePage(RecordHub& hub, RecordTable table)
    : LedgerPage(hub), m_table(table), m_model(new RecordModel(feed(), table, this)),
      m_filter(new FilterBar(feed(), table)), m_view(new kit::Table(titleOfTable(table))),
      m_states(new kit::StateView(m_view)), m_saver(new FileSaver(feed())), m_count(kit::label({}, Tone::Muted)),
      m_outdated(kit::button("outdated", tr("The list has changed. Refresh (F5)"), "refresh", kit::Look::Link)),
      m_splitter(new QSplitter) {
    setObjectName(toText(nameOf(table)) + "Page");
    m_model->setPaused(true);
    setUpTable();
    setUpActions();
    layOut();
    if (m_table == RecordTable::Intents)
        addSums();

    // A quick answer replaces the rows without a flash of "Loading".
    m_slowListing.setSingleShot(true);
    connect(&m_slowListing, &QTimer::timeout, m_states, &kit::StateView::showLoading);
    connect(m_model, &RecordModel::listingChanged, this, &TablePage::showListing);
    connect(&feed(), &LedgerFeed::changed, this, &TablePage::showListing);
    connect(m_filter, &FilterBar::changed, this, [this] { m_model->setFilter(m_filter->filter()); });
    connect(m_filter, &FilterBar::entered, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_outdated, &QPushButton::clicked, m_model, &RecordModel::relist);
    connect(m_details, &DetailPane::followed, this, &TablePage::follow);
    connect(m_details, &DetailPane::closeRequested, m_view, &QTableView::clearSelection);
    showListing();
}

TablePage::~TablePage() {
    QVariantList widths;
    for (int column = 0; column + 1 < m_model->columnCount(); ++column)
        widths << m_view->columnWidth(column);
    QSettings settings;
    settings.setValue(settingsKey() + "widths", widths);
    settings.setValue(settingsKey() + "splitter", m_splitter->saveState());
    // The model goes before the views, whose last signals must not reach a page that is half gone.
    for (QObject* child : findChildren<QObject*>())
        child->disconnect(this);
}

QString TablePage::settingsKey() const {
    return "tables/" + toText(nameOf(m_table)) + u'/';
}

void TablePage::setUpTable() {
    m_view->setModel(m_model);
    m_view->setSelectionMode(m_table == RecordTable::Intents ? QTableView::ExtendedSelection
                                                             : QTableView::SingleSelection);
    QList<int> digits;
    for (const RecordColumn& column : m_model->columns())
        digits << column.digits;
    m_view->setColumnWidths(digits);
    const QVariantList widths = QSettings().value(settingsKey() + "widths").toList();
    // The widths of an earlier version's columns do not apply.
    for (int column = 0; column < widths.size() && widths.size() + 1 == digits.size(); ++column)
        m_view->setColumnWidth(column, widths[column].toInt());
    m_view->sortByColumn(0, m_table == RecordTable::Intents ? Qt::AscendingOrder : Qt::DescendingOrder);
    m_view->setSortingEnabled(true);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::followSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TablePage::followSelection);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &TablePage::followSelection);
    connect(m_model, &RecordModel::modelAboutToBeReset, this, [this] { m_selectedBeforeReset = selectedId(); });
    connect(m_model, &RecordModel::modelReset, this, &TablePage::restoreSelection);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        m_view->selectRow(index.row());
        m_details->setFocus();
    });
}

void TablePage::setUpActions() {
    const auto add = [this](const char* name, const QString& icon, const QString& text, const QKeySequence& keys,
                            auto act) {
        QAction* action = addAction(kit::icon(icon), text, keys, this, act);
        action->setObjectName(name);
        return action;
    };
    add("find", "search", tr("&Find"), QKeySequence::Find, [this] { m_filter->focusSearch(); });
    QAction* refresh = add("refresh", "refresh", tr("Refres&h"), Qt::Key_F5, [this] { m_model->relist(); });
    m_export = add("export", "export", tr("E&xport…"), Qt::CTRL | Qt::Key_E, [this] { exportView(); });
    m_export->setToolTip(tr("Save the listed rows, in this order, as a file"));
    add("back", "close", tr("&Back"), QKeySequence::Cancel, [this] { backOut(); });

    m_rowActions = new RowActions(hub(), m_table, *m_model, *m_view);
    addAction(m_rowActions->copySignature);
    m_rowActions->receipt->setVisible(m_table == RecordTable::Intents);
    connect(m_rowActions->receipt, &QAction::triggered, this, [this] {
        if (const auto id = selectedId())
            m_saver->savePdf(tr("Save a receipt"), fill(tr("receipt-%1"), *id),
                             [id](const Ledger& ledger) { return receiptOf(ledger, IntentId(*id)); });
    });
    auto* menu = new QMenu(this);
    menu->addActions(
        {m_rowActions->copySignature, m_rowActions->copyRecipient, m_rowActions->explore, m_rowActions->receipt});
    menu->addSeparator();
    menu->addActions({m_rowActions->retry, m_rowActions->cancel});
    menu->addSeparator();
    menu->addActions({refresh, m_export});
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint& point) { menu->popup(m_view->viewport()->mapToGlobal(point)); });
}

void TablePage::layOut() {
    m_details = new DetailPane(hub(), m_table, {m_rowActions->copySignature, m_rowActions->explore});
    m_count->setObjectName("count");
    QList<QWidget*> head{m_outdated, m_count};
    for (QAction* action : {m_rowActions->retry, m_rowActions->cancel, m_rowActions->receipt, m_export}) {
        if (action->isVisible())
            head << buttonFor(action);
    }
    m_splitter->addWidget(m_states);
    m_splitter->addWidget(m_details);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({1, fontMetrics().averageCharWidth() * 60});
    m_splitter->restoreState(QSettings().value(settingsKey() + "splitter").toByteArray());
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(kit::space::medium);
    QVBoxLayout* layout = kit::pageLayout(this, titleOfTable(m_table), head);
    layout->addWidget(m_saver);
    layout->addWidget(m_filter);
    layout->addWidget(m_splitter, 1);
    setFocusProxy(m_view);
}

void TablePage::addSums() {
    m_sums = new PaymentSums(feed());
    QPushButton* merge = kit::button("mailMerge", tr("Mail merge…"), {}, kit::Look::Link);
    merge->setToolTip(tr("Save each listed payee's name, email and total as CSV"));
    merge->setEnabled(false);
    m_filter->addBesidePeriod(m_sums, 1);
    m_filter->addBesidePeriod(merge);
    connect(m_filter, &FilterBar::changed, this, [this] { m_sums->setFilter(m_filter->filter()); });
    connect(m_export, &QAction::enabledChanged, merge, &QWidget::setEnabled);
    connect(merge, &QPushButton::clicked, this, &TablePage::exportMailMergeOfView);
}

void TablePage::setInSight(bool inSight) {
    m_model->setPaused(!inSight);
    m_details->setPaused(!inSight);
    if (m_sums)
        m_sums->setPaused(!inSight);
}

void TablePage::browse(const RecordFilter& filter) {
    m_view->clearSelection();
    m_filter->setFilter(filter);
    if (!m_model->isListing())
        m_model->relist();
}

std::optional<std::int64_t> TablePage::selectedId() const {
    const QModelIndex current = m_view->currentIndex();
    if (!current.isValid() || !m_view->selectionModel()->hasSelection())
        return std::nullopt;
    return m_model->ids()->at(current.row());
}

void TablePage::followSelection() {
    m_model->setHeld(m_view->selectionModel()->hasSelection() || m_view->verticalScrollBar()->value() > 0);
    if (m_details)
        m_details->showRow(selectedId());
}

void TablePage::restoreSelection() {
    const bool onlyMatch = m_model->rowCount() == 1 && !m_model->filter().search.isEmpty();
    const int row = onlyMatch ? 0 : m_selectedBeforeReset ? m_model->rowOf(*m_selectedBeforeReset) : -1;
    m_view->scrollToTop();
    if (row >= 0) {
        m_view->selectRow(row);
        m_view->scrollTo(m_model->index(row, 0), QTableView::PositionAtCenter);
    }
    followSelection();
}

void TablePage::showListing() {
    const bool blocked = showObstacle(*m_states, m_model->failure(), [this] { m_model->relist(); });
    const bool waiting = !blocked && m_model->isListing();
    m_count->setText(blocked ? QString() : waiting ? tr("Listing…") : countOfRows(m_table, m_model->rowCount()));
    m_outdated->setVisible(m_model->isOutdated());
    m_export->setEnabled(!blocked && !waiting && m_model->rowCount() > 0);
    if (!waiting)
        m_slowListing.stop();
    if (blocked)
        return;
    if (waiting) {
        if (m_model->rowCount() == 0 && !m_slowListing.isActive())
            m_slowListing.start(150ms);
    } else if (m_model->rowCount() > 0) {
        m_states->showContent();
    } else if (m_model->filter() == RecordFilter()) {
        m_states->showNotice(kit::StateView::State::Empty,
                             {tr("Nothing has been sent yet"), tr("Rows appear here as soon as sending starts."),
                              tr("Go to Overview"), [this] { Q_EMIT hub().pageRequested(RecordPage::Overview); },
                              toText(nameOf(m_table))});
    } else {
        m_states->showNotice(
            kit::StateView::State::NoMatch,
            {tr("Nothing matches"),
             tr("A search takes any part of a name or a reference, the start of an address, a signature, an idempotency key, or # and a payment's number. The run and the state narrow it."),
             tr("Clear the filters"), [this] { m_filter->setFilter({}); }});
    }
}

/// One step back: from the details to the table, then out of the selection, then out of the filters.
void TablePage::backOut() {
    if (m_details->hasFocus())
        m_view->setFocus();
    else if (m_view->selectionModel()->hasSelection())
        m_view->clearSelection();
    else
        m_filter->setFilter({});
}

void TablePage::exportView() {
    const auto write = [table = *fromName<ExportTable>(nameOf(m_table)),
                        ids = m_model->ids()](const Ledger& ledger, const FileSaver::Target& target) {
        exportTable(ledger,
                    {.table = table,
                     .format = fromName<ExportFormat>(target.suffix.toStdString()).value_or(ExportFormat::Csv),
                     .ids = std::span(*ids),
                     .progress = [&](std::int64_t) { target.stopIfAsked(); }},
                    target.device);
    };
    QList<FileSaver::Format> formats{{"CSV", "csv"}, {"JSON", "json"}};
    if (m_table == RecordTable::Intents)
        formats.push_back({tr("Workbook"), "xlsx"});
    m_saver->save(fill(tr("Export %1"), countOfRows(m_table, m_model->rowCount())), toText(nameOf(m_table)), formats,
                  write);
}

void TablePage::exportMailMergeOfView() {
    const auto write = [ids = m_model->ids()](const Ledger& ledger, const FileSaver::Target& target) {
        exportMailMerge(ledger, {.ids = std::span(*ids), .progress = [&](std::int64_t) { target.stopIfAsked(); }},
                        target.device);
    };
    m_saver->save(tr("Save a file for a mail merge"), tr("mail-merge"), {{"CSV", "csv"}}, write);
}

} // namespace landfall
