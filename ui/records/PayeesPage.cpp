#include "ui/records/PayeesPage.h"

#include "engine/text/Receipts.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/SheetView.h"
#include "ui/kit/Table.h"
#include "ui/records/FileSaver.h"

#include <QComboBox>
#include <QLineEdit>

namespace landfall {
namespace {

constexpr qsizetype mostPayeesListed = 1000;

} // namespace

PayeesPage::PayeesPage(RecordHub& hub)
    : LedgerPage(hub), m_namesQuery(feed()), m_payeeQuery(feed()), m_model(new CellRowsModel({tr("Name")}, this)),
      m_search(kit::searchField(tr("Search for a name"))), m_count(kit::label({}, Tone::Muted)),
      m_saver(new FileSaver(feed())), m_table(new kit::Table(tr("Payees"))), m_name(new kit::ElidedLabel),
      m_year(new QComboBox), m_statement(kit::button("saveStatement", tr("Save the year as PDF…"), "export")),
      m_sheet(new kit::SheetView(tr("Details"))) {
    setObjectName("payeesPage");
    m_states = new kit::StateView(makeContent());
    QVBoxLayout* layout = kit::pageLayout(this, tr("Payees"), {m_count});
    layout->addWidget(m_saver);
    layout->addWidget(m_search);
    layout->addWidget(m_states, 1);
    setFocusProxy(m_search);

    addAction(QString(), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::textChanged, this, &PayeesPage::showNames);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PayeesPage::askForPayee);
    connect(m_sheet, &kit::SheetView::followed, this, &PayeesPage::follow);
    connect(m_statement, &QPushButton::clicked, this, &PayeesPage::saveStatement);
    for (LiveQuery* query : {&m_namesQuery, &m_payeeQuery}) {
        query->setPaused(true);
        connect(query, &LiveQuery::failed, this, [this](const QString& message) {
            m_failure = message;
            showNames();
        });
    }
    const auto keep = [this](QStringList names) {
        m_names = std::move(names);
        m_failure.clear();
        showNames();
    };
    m_namesQuery.set(&payeeNames, keep, QueryCost::Lists);
    showNames();
}

QWidget* PayeesPage::makeContent() {
    m_table->setObjectName("payees");
    m_table->setModel(m_model);
    m_sheet->setObjectName("payee");
    m_year->setAccessibleName(tr("Year"));
    m_year->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    kit::setLook(m_name, kit::Look::Heading);
    auto* card = new kit::Card;
    card->body()->addLayout(kit::row({m_name, nullptr, m_year, m_statement}));
    card->body()->addWidget(m_sheet, 1);
    QHBoxLayout* layout = kit::row({m_table, card}, kit::space::medium);
    layout->setStretch(0, 1);
    layout->setStretch(1, 2);
    auto* content = new QWidget;
    content->setLayout(layout);
    return content;
}

void PayeesPage::setInSight(bool inSight) {
    m_namesQuery.setPaused(!inSight);
    m_payeeQuery.setPaused(!inSight);
}

void PayeesPage::showNames() {
    const QStringList found = m_names.filter(m_search->text().trimmed(), Qt::CaseInsensitive);
    std::vector<CellRowsModel::Row> rows;
    for (const QString& name : found.mid(0, mostPayeesListed))
        rows.push_back({name, {TableCell::words(name)}});
    {
        // Rows leave one by one, and the selection passes through each of them.
        const QSignalBlocker onceAtTheEnd(m_table->selectionModel());
        m_model->setRows(std::move(rows));
    }
    if (!m_table->selectionModel()->hasSelection())
        m_table->selectRow(std::max(0, m_table->currentIndex().row()));
    askForPayee();
    m_count->setText(found.size() > mostPayeesListed
                         ? fill(tr("The first %1 of %2"), grouped(mostPayeesListed), grouped(found.size()))
                         : countOf(found.size(), tr("payee"), tr("payees")));

    using Shown = kit::StateView::State;
    if (showObstacle(*m_states, m_failure, [this] { m_namesQuery.rerun(); }))
        return;
    if (m_names.isEmpty())
        m_states->showNotice(Shown::Empty,
                             {.heading = tr("No names yet"),
                              .sentence = tr("Give your file a column of names, and each person appears here."),
                              .icon = "payees"});
    else if (found.isEmpty())
        m_states->showNotice(Shown::NoMatch, {tr("Nothing matches"), tr("A search takes any part of a name."),
                                              tr("Clear the search"), [this] { m_search->clear(); }});
    else
        m_states->showContent();
}

void PayeesPage::askForPayee() {
    m_payeeQuery.set(
        [name = m_model->keyAt(m_table->currentIndex())](const Ledger& ledger) { return payeeNamed(ledger, name); },
        [this](const Payee& payee) { showPayee(payee); });
}

void PayeesPage::showPayee(const Payee& payee) {
    const QString chosenYear = m_year->currentText();
    m_year->clear();
    for (const int year : yearsOf(payee))
        m_year->addItem(toText(year));
    m_year->setCurrentText(chosenYear);
    m_statement->setEnabled(m_year->count() > 0);
    m_name->setText(printable(payee.name));
    m_sheet->setSheet(sheetOf(payee));
}

void PayeesPage::saveStatement() {
    const QString name = m_model->keyAt(m_table->currentIndex());
    const int year = m_year->currentText().toInt();
    m_saver->savePdf(tr("Save the year"), fill("%1-%2", name, year), [name, year](const Ledger& ledger) {
        return yearlyStatementOf(ledger, payeeNamed(ledger, name), year);
    });
}

} // namespace landfall
