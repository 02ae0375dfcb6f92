#include "ui/api/ListPanel.h"

#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

namespace landfall {

ListPanel::ListPanel(LedgerFeed& feed, const QString& name, const QString& heading, const std::vector<Column>& columns,
                     kit::StateView::Notice whenEmpty)
    : m_query(feed), m_whenEmpty(std::move(whenEmpty)), m_table(new kit::Table(heading)),
      m_view(new kit::StateView(m_table)), m_head(kit::row({kit::label(heading, kit::Look::Heading), nullptr})) {
    QStringList headings;
    QList<int> widths;
    for (const Column& column : columns) {
        headings << column.heading;
        widths << column.digits;
    }
    m_model = new CellRowsModel(headings, this);
    m_table->setObjectName(name);
    m_table->setModel(m_model);
    m_table->setColumnWidths(widths);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_head);
    layout->addWidget(m_view, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ListPanel::updateButtons);
    connect(&m_query, &LiveQuery::failed, this, [this](const QString& message) {
        m_view->showNotice(kit::StateView::State::Failed,
                           {tr("The ledger cannot be read"), message, tr("Try again"), [this] { m_query.rerun(); }});
    });
    m_query.setPaused(true);
    showRows({});
}

void ListPanel::addAct(QPushButton* button, std::function<bool()> applies, const std::function<void()>& act) {
    m_head->addWidget(button);
    m_acts.emplace_back(button, std::move(applies));
    connect(button, &QPushButton::clicked, this, act);
    updateButtons();
}

void ListPanel::showRows(std::vector<CellRowsModel::Row> rows) {
    m_model->setRows(std::move(rows));
    if (!m_table->selectionModel()->hasSelection())
        m_table->selectRow(0);
    m_model->rowCount() > 0 ? m_view->showContent() : m_view->showNotice(kit::StateView::State::Empty, m_whenEmpty);
    updateButtons();
}

void ListPanel::updateButtons() {
    for (const auto& [button, applies] : m_acts)
        button->setEnabled(applies());
}

} // namespace landfall
