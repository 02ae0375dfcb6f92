#include "ui/approvals/RequestView.h"

#include "engine/text/ApprovalText.h"

#include <QBoxLayout>

namespace landfall {

RequestView::RequestView(QWidget* parent)
    : QWidget(parent), m_facts(new kit::SheetView(tr("The request"))), m_model(new RequestModel(this)),
      m_rows(new kit::Table(tr("Its payments"))) {
    m_facts->setObjectName("requestFacts");
    m_rows->setObjectName("requestRows");
    m_rows->setModel(m_model);
    m_rows->setColumnWidths({18, 22, 16, 14, 10});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_facts, 1);
    layout->addWidget(m_rows, 1);
}

void RequestView::showRequest(const ApprovalRequest& request) {
    showFacts(summaryOf(request));
    m_model->setPayments(request.payments);
    m_rows->setVisible(!request.payments.empty());
}

void RequestView::showFacts(const Summary& facts) {
    SheetSection section;
    for (const SummaryLine& line : facts)
        section.lines.push_back({line.label.isEmpty() ? QStringLiteral(" ") : line.label, line.value});
    m_facts->setSheet({section});
    m_rows->hide();
}

} // namespace landfall
