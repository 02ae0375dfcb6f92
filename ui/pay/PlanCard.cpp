#include "ui/pay/PlanCard.h"

#include "engine/text/Summary.h"
#include "ui/kit/Labels.h"

#include <QGridLayout>

namespace landfall {
namespace {

/// The labelled line that is nearest to the middle.
std::ptrdiff_t startOfSecondColumn(const Summary& summary) {
    const std::ptrdiff_t size = std::ssize(summary);
    std::ptrdiff_t start = size;
    for (std::ptrdiff_t line = 1; line < size; ++line) {
        if (!summary[line].label.isEmpty() && std::abs(2 * line - size) <= std::abs(2 * start - size))
            start = line;
    }
    return start;
}

/// In two columns, so that the preview keeps its room.
QWidget* gridOf(const Summary& summary) {
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(kit::space::medium);
    grid->setVerticalSpacing(kit::space::tiny);
    const std::ptrdiff_t second = startOfSecondColumn(summary);
    for (std::ptrdiff_t line = 0; line < std::ssize(summary); ++line) {
        const int row = static_cast<int>(line < second ? line : line - second);
        const int column = line < second ? 0 : 2;
        grid->addWidget(kit::label(summary[line].label, Tone::Muted), row, column);
        grid->addWidget(new kit::ElidedLabel(summary[line].value), row, column + 1);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    return widget;
}

} // namespace

PlanCard::PlanCard(QWidget* parent)
    : Card({}, parent), m_headline(new kit::ElidedLabel),
      m_pay(kit::button("pay", tr("Pay…"), "pay", kit::Look::Primary)), m_lines(new QWidget) {
    m_headline->setObjectName("planHeadline");
    kit::setLook(m_headline, kit::Look::Heading);
    m_pay->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_pay->setToolTip(tr("Asks before anything is sent (Ctrl+Enter)"));
    connect(m_pay, &QPushButton::clicked, this, &PlanCard::payRequested);
    QHBoxLayout* top = kit::row({m_headline, m_pay});
    top->setStretch(0, 1);
    body()->addLayout(top);
    body()->addWidget(m_lines);
}

void PlanCard::showPlan(const Plan& plan, std::optional<std::int64_t> trial) {
    const bool refused = !plan.problems.empty();
    if (refused)
        m_headline->setText(tr("Nothing can be paid until the problems are solved"));
    else if (isSettled(plan))
        m_headline->setText(tr("Nothing is left to send"));
    else if (trial)
        m_headline->setText(fill(tr("%1, starting with a trial of %2"), headlineOf(plan), grouped(*trial)));
    else
        m_headline->setText(headlineOf(plan));
    m_pay->setText(plan.toSend() == 0 && plan.changesRecords() ? tr("Update the run…") : tr("Pay…"));
    m_pay->setEnabled(!refused && (!isSettled(plan) || plan.changesRecords()));
    setLines(gridOf(summaryOf(plan)));
}

void PlanCard::showWaiting(const QString& reason) {
    m_headline->setText(reason);
    m_pay->setEnabled(false);
    m_lines->setEnabled(false);
}

void PlanCard::clear() {
    showWaiting(tr("No plan yet"));
    setLines(new QWidget);
}

void PlanCard::setLines(QWidget* lines) {
    delete std::exchange(m_lines, lines);
    m_lines->setObjectName("planLines");
    body()->addWidget(m_lines);
}

} // namespace landfall
