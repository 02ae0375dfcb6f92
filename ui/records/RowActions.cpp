#include "ui/records/RowActions.h"

#include "ui/kit/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QTableView>
#include <QUrl>

namespace landfall {
namespace {

// These decide what is offered. The ledger decides what is done.
bool mayBeRetried(const Intent& intent) {
    return appliesTo(Amendment::Retry, intent);
}

bool mayBeCancelled(const Intent& intent) {
    return appliesTo(Amendment::Cancel, intent);
}

QAction* rowAction(QObject* parent, const char* name, const QString& iconName, const QString& text) {
    auto* action = new QAction(kit::icon(iconName), text, parent);
    action->setObjectName(name);
    return action;
}

} // namespace

RowActions::RowActions(RecordHub& hub, RecordTable table, RecordModel& model, QTableView& view)
    : QObject(&view), copySignature(rowAction(this, "copySignature", "copy", tr("Copy the &signature"))),
      copyRecipient(rowAction(this, "copyRecipient", "person", tr("Copy the r&ecipient"))),
      explore(rowAction(this, "explore", "external", tr("Open in a &block explorer"))),
      receipt(rowAction(this, "receipt", "file", tr("Recei&pt…"))),
      retry(rowAction(this, "retry", "retry", tr("&Retry…"))),
      cancel(rowAction(this, "cancel", "cancel", tr("&Cancel…"))), m_hub(hub), m_model(model), m_view(view) {
    copySignature->setShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C));
    copyRecipient->setVisible(table == RecordTable::Intents);
    for (QAction* act : {retry, cancel})
        act->setVisible(table == RecordTable::Intents && !hub.feed().isViewer());
    retry->setToolTip(
        fill(tr("Try the selected failed or cancelled payments again, up to %1"), grouped(mostRowsActedOn)));
    cancel->setToolTip(
        fill(tr("Withdraw the selected pending or failed payments, up to %1"), grouped(mostRowsActedOn)));

    connect(copySignature, &QAction::triggered, this, [this] {
        if (const RecordRow* row = current(); row && row->transaction)
            copy(toText(row->transaction->signature));
    });
    connect(copyRecipient, &QAction::triggered, this, [this] {
        if (const RecordRow* row = current(); row && row->intent)
            copy(toText(row->intent->payment.recipient));
    });
    connect(explore, &QAction::triggered, this, [this] {
        if (!QDesktopServices::openUrl(explorerUrl()))
            Q_EMIT m_hub.noted(fill(tr("No browser could be started for %1"), explorerUrl().toString()));
    });
    connect(retry, &QAction::triggered, this, [this] { request(mayBeRetried, &RecordHub::retryRequested); });
    connect(cancel, &QAction::triggered, this, [this] { request(mayBeCancelled, &RecordHub::cancelRequested); });
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowActions::update);
    connect(view.selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowActions::update);
    connect(&model, &RecordModel::dataChanged, this, &RowActions::update);
    connect(&model, &RecordModel::modelReset, this, &RowActions::update);
    update();
}

const RecordRow* RowActions::current() const {
    return m_view.selectionModel()->hasSelection() ? m_model.recordAt(m_view.currentIndex().row()) : nullptr;
}

QUrl RowActions::explorerUrl() const {
    const RecordRow* row = current();
    if (row && row->transaction && !isClientId(row->transaction->signatureOnChain()))
        return m_hub.explorerUrl(row->transaction->signatureOnChain());
    return row && row->intent && !row->intent->payment.isCall() ? m_hub.explorerUrl(row->intent->payment.recipient)
                                                                : QUrl();
}

std::vector<int> RowActions::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_view.selectionModel()->selection()) {
        if (std::ssize(rows) + range.height() > mostRowsActedOn)
            return {};
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            rows.push_back(row);
    }
    return rows;
}

void RowActions::update() {
    const RecordRow* row = current();
    copySignature->setEnabled(row && row->transaction);
    copyRecipient->setEnabled(row && row->intent && !row->intent->payment.isCall());
    receipt->setEnabled(row && row->intent && !row->intent->payment.isCall() &&
                        row->intent->state == IntentState::Paid);
    explore->setEnabled(!explorerUrl().isEmpty());
    const std::vector<int> rows = retry->isVisible() ? selectedRows() : std::vector<int>();
    const auto anyMay = [&](Rule applies) {
        return std::ranges::any_of(rows, [&](int each) {
            const RecordRow* record = m_model.recordAt(each);
            return !record || applies(*record->intent);
        });
    };
    retry->setEnabled(anyMay(mayBeRetried));
    cancel->setEnabled(anyMay(mayBeCancelled));
}

void RowActions::copy(const QString& text) {
    QApplication::clipboard()->setText(text);
    Q_EMIT m_hub.noted(fill(tr("Copied %1"), shortened(text)));
}

void RowActions::request(Rule applies, void (RecordHub::*signal)(const std::vector<Intent>&)) {
    std::vector<Intent> shown;
    std::vector<IntentId> unseen;
    for (const int row : selectedRows()) {
        if (const RecordRow* record = m_model.recordAt(row))
            shown.push_back(*record->intent);
        else
            unseen.emplace_back(m_model.ids()->at(row));
    }
    const auto gather = [shown, unseen, applies](const Ledger& ledger) {
        std::vector<Intent> intents = shown;
        for (const IntentId id : unseen) {
            if (const auto intent = ledger.intents.find(id))
                intents.push_back(*intent);
        }
        std::erase_if(intents, std::not_fn(applies));
        std::ranges::sort(intents, {}, &Intent::id);
        return intents;
    };
    m_hub.feed().ask(this, gather, [this, signal](const std::vector<Intent>& intents) {
        if (intents.empty())
            Q_EMIT m_hub.noted(tr("That applies to none of the selected payments."));
        else
            Q_EMIT std::invoke(signal, m_hub, intents); // Under UBSan, g++ 12 miscompiles `.*` here.
    });
}

} // namespace landfall
