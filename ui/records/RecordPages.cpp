#include "ui/records/RecordPages.h"

#include "ui/records/ActivityPage.h"
#include "ui/records/AuditPage.h"
#include "ui/records/OverviewPage.h"
#include "ui/records/PayeesPage.h"
#include "ui/records/TablePage.h"

namespace landfall {

RecordPages::RecordPages(LedgerFeed& feed, QObject* parent)
    : RecordHub(feed, parent), m_pages{new OverviewPage(*this),
                                       new TablePage(*this, RecordTable::Intents),
                                       new TablePage(*this, RecordTable::Transactions),
                                       new TablePage(*this, RecordTable::Attempts),
                                       new AuditPage(*this),
                                       new ActivityPage(*this),
                                       new PayeesPage(*this)} {
    connect(this, &RecordHub::searchWanted, this, &RecordPages::search);
    connect(this, &RecordHub::intentsWanted, this, [this](RunId run, std::optional<IntentState> state) {
        qobject_cast<TablePage*>(page(RecordPage::Intents))->browse({run, state ? *state : StateFilter()});
        Q_EMIT pageRequested(RecordPage::Intents);
    });
}

RecordPages::~RecordPages() {
    for (const auto& each : m_pages)
        delete each.data();
}

QWidget* RecordPages::page(RecordPage which) const {
    return m_pages.at(static_cast<std::size_t>(which));
}

void RecordPages::search(RecordPage table, const QString& text) {
    if (auto* found = qobject_cast<TablePage*>(page(table)))
        found->browse({.search = text});
    Q_EMIT pageRequested(table);
}

void RecordPages::finishAudit(Tone tone, const QString& message) {
    qobject_cast<AuditPage*>(page(RecordPage::Audit))->finish(tone, message);
}

} // namespace landfall
