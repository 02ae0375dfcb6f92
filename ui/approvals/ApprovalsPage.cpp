#include "ui/approvals/ApprovalsPage.h"

#include "engine/domain/ControlsJson.h"
#include "engine/service/Signers.h"
#include "engine/text/ApprovalText.h"
#include "engine/text/SaveFile.h"
#include "engine/text/Words.h"
#include "ui/approvals/ApprovalDialogs.h"
#include "ui/dialogs/PathField.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Preferences.h"

namespace landfall {
namespace {

constexpr int requestsListed = 200;
const QString controlsRow = QStringLiteral("controls");

} // namespace

ApprovalsPage::ApprovalsPage(LedgerFeed& feed, Session* session)
    : m_feed(feed), m_session(session), m_query(feed), m_report(new kit::Banner),
      m_model(new CellRowsModel({tr("Request"), tr("State")}, this)),
      m_table(new kit::Table(tr("Requests for approval"))), m_view(new RequestView),
      m_approve(kit::button("approveRequest", tr("Approve…"), "approvals", kit::Look::Primary)),
      m_export(kit::button("exportRequest", tr("Export…"), "export")),
      m_import(kit::button("importApproval", tr("Import an approval…"), "open")),
      m_reject(kit::button("rejectRequest", tr("Reject…"), "cancel")), m_stop(kit::button("stopSigning", {}, "pause")) {
    m_report->setObjectName("approvalsReport");
    m_table->setObjectName("requests");
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setColumnWidths({20, 12});
    QHBoxLayout* body = kit::row({m_table, m_view}, kit::space::medium);
    body->setStretch(0, 2);
    body->setStretch(1, 3);
    QVBoxLayout* layout = kit::pageLayout(this, tr("Approvals"), {m_stop});
    layout->addWidget(m_report);
    layout->addLayout(kit::row({m_approve, m_reject, m_export, m_import, nullptr}));
    layout->addLayout(body, 1);
    for (QPushButton* act : {m_approve, m_import, m_reject, m_stop})
        act->setVisible(session != nullptr);

    connect(m_approve, &QPushButton::clicked, this, &ApprovalsPage::approve);
    connect(m_export, &QPushButton::clicked, this, &ApprovalsPage::exportRequest);
    connect(m_import, &QPushButton::clicked, this, &ApprovalsPage::importApproval);
    connect(m_reject, &QPushButton::clicked, this, &ApprovalsPage::reject);
    connect(m_stop, &QPushButton::clicked, this, &ApprovalsPage::stopOrStartSigning);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ApprovalsPage::showSelected);
    connect(&feed, &LedgerFeed::changed, this, &ApprovalsPage::updateButtons);
    connect(&m_query, &LiveQuery::failed, this,
            [this](const QString& message) { m_report->showMessage(Tone::Danger, message); });
    m_query.setPaused(true);
    m_query.set(
        [](const Ledger& ledger) {
            Contents contents{ledger.approvals.list(ApprovalState::Pending, requestsListed), ledger.controls.current()};
            for (const ApprovalStanding& each : ledger.approvals.list({}, requestsListed)) {
                if (each.state != ApprovalState::Pending)
                    contents.requests.push_back(each);
            }
            return contents;
        },
        [this](Contents contents) { showContents(std::move(contents)); }, QueryCost::Lists);
    updateButtons();
}

void ApprovalsPage::showContents(Contents contents) {
    const bool hasNews = contents.requests.size() != m_contents.requests.size();
    m_contents = std::move(contents);
    std::vector<CellRowsModel::Row> rows;
    for (const ApprovalStanding& each : m_contents.requests) {
        const QString what = each.run ? countOfPayments(each.payments) : tr("a change of the controls");
        const Tone tone = each.state == ApprovalState::Pending ? Tone::Warning : Tone::Muted;
        rows.push_back({toText(each.id),
                        {TableCell::words(fill("%1: %2", each.id, what)),
                         TableCell::words(standingOf(each, m_contents.controls.approvalsNeeded), tone)}});
    }
    rows.push_back({controlsRow, {TableCell::words(tr("Policies and approvers")), TableCell()}});
    m_model->setRows(std::move(rows));
    if (!m_table->selectionModel()->hasSelection() || (hasNews && m_shownKey == controlsRow))
        m_table->selectRow(0);
    showSelected();
}

void ApprovalsPage::showSelected() {
    const QString key = m_model->keyAt(m_table->currentIndex());
    const bool isRequest = !key.isEmpty() && key != controlsRow;
    if (key != m_shownKey) {
        m_requestJob.cancel();
        m_shown.reset();
        m_view->showFacts({});
    }
    if (!isRequest)
        m_view->showFacts(summaryOf(m_contents.controls));
    if (isRequest && key != m_shownKey) {
        m_requestJob = m_feed.ask(
            this, [id = ApprovalId(key.toLongLong())](const Ledger& ledger) { return ledger.approvals.requestOf(id); },
            [this](ApprovalRequest request) {
                m_shown = std::move(request);
                m_view->showRequest(*m_shown);
                updateButtons();
            });
    }
    m_shownKey = key;
    updateButtons();
}

void ApprovalsPage::updateButtons() {
    const auto isShownAndPending = [this](const ApprovalStanding& each) {
        return m_shown && each.id == m_shown->id && each.state == ApprovalState::Pending;
    };
    const bool waits = std::ranges::any_of(m_contents.requests, isShownAndPending);
    for (QPushButton* act : {m_approve, m_export, m_reject})
        act->setEnabled(waits);
    m_import->setEnabled(m_feed.summary().approvalsWaiting > 0);
    m_stop->setEnabled(m_feed.state() == LedgerFeed::State::Ready);
    m_stop->setText(m_feed.summary().whyStopped.isEmpty() ? tr("Stop all signing") : tr("Let signing go on…"));
}

void ApprovalsPage::approve() {
    ApprovalDialogs::approve(this, *m_shown, [this](const Approval& approval, FormDialog& dialog) {
        m_session->run(
            &dialog, [approval](Host& host) { return host.engine().approve(approval); },
            [this, &dialog](const ApprovalStanding& standing) {
                dialog.accept();
                reportCounted(standing);
            },
            dialog.failer());
    });
}

void ApprovalsPage::reportCounted(const ApprovalStanding& standing) {
    m_feed.refresh();
    m_report->showMessage(Tone::Good, fill(tr("Request %1: %2."), standing.id,
                                           standingOf(standing, m_contents.controls.approvalsNeeded)));
    if (standing.state == ApprovalState::Approved && standing.run)
        Q_EMIT obstacleRemoved();
}

void ApprovalsPage::exportRequest() {
    chooseFile(this, tr("Export the request"), tr("Requests (*.json)"), FileUse::Create,
               [this, request = *m_shown](const QString& path) {
                   inBackground(
                       this, [path, request] { saveNewFile(path, jsonOf(request) + '\n'); },
                       [this, path] { m_report->showMessage(Tone::Good, fill(tr("Saved %1."), path)); },
                       [this](const QString& message) { m_report->showMessage(Tone::Danger, message); });
               });
}

void ApprovalsPage::importApproval() {
    chooseFile(this, tr("Import an approval"), tr("Approvals (*.json)"), FileUse::Open, [this](const QString& path) {
        m_session->run(
            this, [path](Host& host) { return host.engine().approve(readApprovalFile(path)); },
            [this](const ApprovalStanding& standing) { reportCounted(standing); },
            [this](const QString& message) { m_report->showMessage(Tone::Danger, message); });
    });
}

void ApprovalsPage::reject() {
    auto* dialog = new FormDialog(this, "rejectRequest", fill(tr("Reject %1?"), headlineOf(*m_shown)), tr("Reject"),
                                  FormDialog::Stakes::Destructive);
    dialog->addText(tr("Its payments are cancelled. A retry of them asks for approval again."));
    QLineEdit* note = dialog->addField("note", tr("Why"));
    dialog->askSigned([this, dialog, note, id = m_shown->id] {
        m_session->run(
            dialog,
            [id, act = Act{preferences::operatorName.get(), note->text()}](Host& host) {
                host.engine().turnDown(id, ApprovalState::Rejected, act);
            },
            [dialog] { dialog->accept(); }, dialog->failer());
    });
}

/// Stopping asks nothing, since it cannot do harm and may be urgent.
void ApprovalsPage::stopOrStartSigning() {
    if (m_feed.summary().whyStopped.isEmpty()) {
        m_session->command(
            [act = Act{preferences::operatorName.get()}](Host& host) { host.engine().stopSigning(act); });
        return;
    }
    auto* dialog =
        new FormDialog(this, "startSigning", tr("Let signing go on?"), tr("Go on"), FormDialog::Stakes::Serious);
    dialog->addText(toText(m_feed.summary().whyStopped));
    dialog->addText(tr("A server then sends whatever was stored meanwhile."));
    dialog->askSigned([this, dialog] {
        m_session->run(
            dialog, [act = Act{preferences::operatorName.get()}](Host& host) { host.engine().startSigning(act); },
            [this, dialog] {
                dialog->accept();
                Q_EMIT obstacleRemoved();
            },
            dialog->failer());
    });
}

} // namespace landfall
