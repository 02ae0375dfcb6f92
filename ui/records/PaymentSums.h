#pragma once

#include "models/LiveQuery.h"
#include "ui/kit/Labels.h"

namespace landfall {

/// What the listed payments add up to, and how much of that is paid.
class PaymentSums : public kit::ElidedLabel {
    Q_OBJECT
public:
    explicit PaymentSums(LedgerFeed& feed);

    void setFilter(const RecordFilter& filter);
    void setPaused(bool paused) { m_query.setPaused(paused); }

private:
    void showSums(const Totals& totals);

    LiveQuery m_query;
};

} // namespace landfall
