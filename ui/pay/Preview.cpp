#include "ui/pay/Preview.h"

#include "engine/text/Summary.h"
#include "models/Futures.h"
#include "models/PreviewExport.h"
#include "ui/dialogs/PathField.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/pay/Remarks.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

namespace landfall {

Preview::Preview(QWidget* parent)
    : QWidget(parent), m_model(new PreviewModel(this)), m_verdict(new kit::Banner),
      m_table(new kit::Table(tr("Rows of the file"))), m_view(new kit::StateView(m_table)), m_remarks(kit::paragraph()),
      m_remarksOnly(new QCheckBox(tr("Only rows with remarks"))), m_search(kit::searchField(tr("Search the rows"))),
      m_export(kit::button("exportPreview", tr("Export…"), "export")), m_saved(new kit::Banner) {
    m_saved->setObjectName("previewSaved");
    m_verdict->setObjectName("previewVerdict");
    m_verdict->setClosable(false);
    m_view->setObjectName("previewState");
    m_remarks->setObjectName("rowRemarks");
    m_remarksOnly->setObjectName("remarksOnly");
    m_table->setObjectName("preview");
    m_table->setModel(m_model);
    m_table->setColumnWidths({4, 11, 15, 12, 14, 11, 12, 10});
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &Preview::showRemarks);
    connect(m_model, &QAbstractItemModel::modelReset, this, &Preview::showRemarks);
    connect(m_remarksOnly, &QCheckBox::toggled, m_model, &PreviewModel::setRemarksOnly);
    connect(m_export, &QPushButton::clicked, this, &Preview::exportRows);

    // A search reads every row, so it waits for typing to stop.
    auto* typing = new QTimer(this);
    typing->setSingleShot(true);
    connect(m_search, &QLineEdit::textChanged, typing, [typing] { typing->start(200ms); });
    connect(typing, &QTimer::timeout, this, [this] { m_model->setSearch(m_search->text()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::small);
    layout->addWidget(m_verdict);
    layout->addWidget(m_saved);
    layout->addLayout(kit::row({m_search, m_remarksOnly, m_export}));
    layout->addWidget(m_view, 1);
    layout->addWidget(m_remarks);
}

void Preview::showPlan(const std::shared_ptr<const Plan>& plan) {
    const auto onRow = [](const Remark& remark) { return remark.line > 0; };
    const bool rowProblems = std::ranges::any_of(plan->problems, onRow);
    const bool rowRemarks = rowProblems || std::ranges::any_of(plan->warnings, onRow);
    m_model->setPlan(plan);
    if (!rowRemarks)
        m_remarksOnly->setChecked(false);
    m_remarksOnly->setVisible(rowRemarks);
    m_remarks->setVisible(rowRemarks);
    for (const auto column : {PreviewModel::Name, PreviewModel::Sum, PreviewModel::Reference, PreviewModel::Memo})
        m_table->setColumnHidden(column, !m_model->uses(column));
    m_search->show();
    m_export->show();
    m_view->showContent();
    showVerdict(*plan);
    if (rowRemarks)
        m_table->selectRow(
            m_model->rowOfLine(std::ranges::find_if(rowProblems ? plan->problems : plan->warnings, onRow)->line));
}

void Preview::showVerdict(const Plan& plan) {
    const bool refused = !plan.problems.empty();
    const std::vector<Remark>& remarks = refused ? plan.problems : plan.warnings;
    QStringList lines = refused ? generalRemarks(plan.problems) : warningsOf(plan);
    if (const std::int64_t onRows = std::ssize(plan.problems) - lines.size(); refused && onRows > 0)
        lines << fill(tr("Problems in the rows: %1. Correct the file or the options, then check again."),
                      grouped(onRows));
    Tone tone = refused ? Tone::Danger : Tone::Warning;
    if (!refused && isSettled(plan)) {
        const std::int64_t paid = plan.count(IntentState::Paid);
        if (paid < std::ssize(plan.rows)) {
            lines.prepend(fill(tr("Rows that are paid: %1 of %2. The others will not be sent."), grouped(paid),
                               grouped(std::ssize(plan.rows))));
        } else if (plan.paidAt) {
            lines.prepend(fill(tr("Already paid on %1. Nothing will be sent again."), *plan.paidAt));
            tone = remarks.empty() ? Tone::Good : tone;
        }
    }
    const auto isAboutRepeats = [](const Remark& remark) {
        return remark.concern == Concern::Repeat || remark.concern == Concern::References;
    };
    const bool offersSkip = plan.hasRowsToSkip && std::ranges::any_of(remarks, isAboutRepeats);
    if (lines.isEmpty())
        m_verdict->dismiss();
    else
        m_verdict->showMessage(tone, lines.join(u'\n'), offersSkip ? tr("Skip what was paid") : QString(),
                               [this] { Q_EMIT skipWanted(); });
}

void Preview::showLoading() {
    clear();
    m_view->showLoading();
}

void Preview::showNotice(kit::StateView::State state, kit::StateView::Notice notice) {
    clear();
    m_view->showNotice(state, std::move(notice));
}

void Preview::clear() {
    m_model->setPlan({});
    m_verdict->dismiss();
    m_remarks->hide();
    m_remarksOnly->hide();
    m_search->clear();
    m_search->hide();
    m_export->hide();
    m_saved->dismiss();
    m_model->setSearch({});
}

void Preview::exportRows() {
    chooseFile(this, tr("Export the preview"), "CSV (*.csv)", FileUse::Create,
               [this, plan = m_model->plan()](const QString& path) {
                   inBackground(
                       this, [plan, path] { exportPreview(plan, path); },
                       [this, path] { m_saved->showMessage(Tone::Good, fill(tr("Saved %1."), path)); },
                       [this](const QString& message) { m_saved->showMessage(Tone::Warning, message); });
               });
}

void Preview::showRemarks() {
    m_remarks->setText(m_model->remarksAt(m_table->currentIndex().row()));
}

} // namespace landfall
