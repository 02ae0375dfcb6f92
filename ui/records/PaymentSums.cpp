#include "ui/records/PaymentSums.h"

#include "engine/text/Summary.h"

namespace landfall {

PaymentSums::PaymentSums(LedgerFeed& feed) : m_query(feed) {
    setObjectName("sums");
    m_query.setPaused(true);
    setFilter({});
}

void PaymentSums::setFilter(const RecordFilter& filter) {
    clear();
    m_query.set([filter](const Ledger& ledger) { return sumsOf(ledger, filter); },
                [this](const Totals& totals) { showSums(totals); }, QueryCost::Lists);
}

void PaymentSums::showSums(const Totals& totals) {
    const QString all = amountsOf(totals);
    const QString paid = amountsOf(totals, IntentState::Paid);
    if (all.isEmpty())
        clear();
    else if (paid == all)
        setText(fill(tr("Paid: %1"), paid));
    else if (paid.isEmpty())
        setText(fill(tr("Not paid: %1"), all));
    else
        setText(fill(tr("Listed: %1. Of that, paid: %2"), all, paid));
}

} // namespace landfall
