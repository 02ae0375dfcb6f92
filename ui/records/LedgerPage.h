#pragma once

#include "engine/service/Queries.h"
#include "ui/kit/StateView.h"
#include "ui/records/RecordHub.h"

namespace landfall {

struct SheetLink;

/// What the pages that read share. One that is out of sight reads nothing.
class LedgerPage : public QWidget {
    Q_OBJECT
protected:
    explicit LedgerPage(RecordHub& hub) : m_hub(hub) {}

    [[nodiscard]] RecordHub& hub() const { return m_hub; }
    [[nodiscard]] LedgerFeed& feed() const { return m_hub.feed(); }

    virtual void setInSight(bool inSight) = 0;
    /// Where the ledger or a query has failed, or the ledger is being opened or holds no payment, says so in `view`
    /// and gives true.
    bool showObstacle(kit::StateView& view, const QString& failure, const std::function<void()>& tryAgain);
    void follow(const SheetLink& link);

    void showEvent(QShowEvent* /*event*/) override { setInSight(true); }
    void hideEvent(QHideEvent* /*event*/) override { setInSight(false); }

private:
    RecordHub& m_hub;
};

} // namespace landfall
