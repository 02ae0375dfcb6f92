#include "ui/records/DetailPane.h"

#include "ui/kit/Icons.h"

#include <QScrollBar>
#include <QToolButton>

namespace landfall {

DetailPane::DetailPane(RecordHub& hub, RecordTable table, const QList<QAction*>& tools, QWidget* parent)
    : Card({}, parent), m_hub(hub), m_table(table), m_query(hub.feed()), m_title(new kit::ElidedLabel),
      m_status(new kit::StatusLabel), m_explanation(kit::paragraph()), m_blocksLeft(kit::paragraph({}, Tone::Active)),
      m_quarantine(kit::button("openQuarantine", tr("Settle it in Quarantine"), "quarantine")),
      m_sheet(new kit::SheetView(tr("Details"))) {
    kit::setLook(m_title, kit::Look::Heading);
    m_title->setObjectName("detailTitle");
    m_explanation->setObjectName("explanation");
    m_blocksLeft->setObjectName("blocksLeft");
    auto* close = new QAction(kit::icon("close"), tr("Close the details"), this);
    QHBoxLayout* head = kit::row({m_title, nullptr}, 0);
    for (QAction* action : tools + QList{close}) {
        auto* tool = new QToolButton;
        tool->setDefaultAction(action);
        head->addWidget(tool);
    }
    body()->addLayout(head);
    body()->addWidget(m_status);
    body()->addWidget(m_explanation);
    body()->addWidget(m_blocksLeft);
    body()->addWidget(m_quarantine, 0, Qt::AlignLeft);
    body()->addWidget(m_sheet, 1);
    setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    setFocusProxy(m_sheet);
    hide();

    connect(close, &QAction::triggered, this, &DetailPane::closeRequested);
    connect(m_quarantine, &QPushButton::clicked, &hub, &RecordHub::quarantinePageRequested);
    connect(m_sheet, &kit::SheetView::followed, this, &DetailPane::followed);
    connect(&hub, &RecordHub::engineStatusChanged, this, &DetailPane::showBlocksLeft);
    connect(&m_query, &LiveQuery::failed, this, [this](const QString& message) {
        present({.title = tr("The details cannot be read"), .explanation = message});
    });
}

void DetailPane::showRow(std::optional<std::int64_t> id) {
    if (m_id == id)
        return;
    m_id = id;
    if (!id) {
        m_query.clear();
        hide();
        return;
    }
    m_sheet->verticalScrollBar()->setValue(0);
    m_query.set([table = m_table, id](const Ledger& ledger) { return detailsOf(ledger, table, *id); },
                [this](const std::optional<RecordDetails>& details) {
                    present(details.value_or(RecordDetails{.title = tr("The ledger lacks this row")}));
                });
}

void DetailPane::present(const RecordDetails& details) {
    m_title->setText(details.title);
    m_status->setStatus(details.status);
    m_explanation->setText(details.explanation);
    m_sheet->setSheet(details.sheet);
    const auto& transaction = details.row.transaction;
    m_quarantine->setVisible(transaction && transaction->settlement &&
                             transaction->settlement->outcome == Outcome::Unknown);
    m_deadline.reset();
    // An order has no deadline: the provider may carry it out at any time.
    if (transaction && !transaction->settlement && !transaction->isOrder())
        m_deadline = transaction->lifetime.lastValidHeight;
    showBlocksLeft();
    show();
}

void DetailPane::showBlocksLeft() {
    m_blocksLeft->setVisible(m_deadline.has_value());
    if (!m_deadline)
        return;
    // The block after the last valid height can still execute the transaction.
    const BlockHeight last = *m_deadline + 1;
    const std::optional<BlockHeight> height = m_hub.engineStatus().height;
    if (!height)
        m_blocksLeft->setText(fill(tr("It can land up to block height %1."), last));
    else if (*height < last)
        m_blocksLeft->setText(fill(tr("Blocks left until its deadline: about %1."), last.value - height->value));
    else
        m_blocksLeft->setText(tr("Its deadline has passed. Landfall is waiting for proof of what became of it."));
}

} // namespace landfall
