#include "ui/records/LedgerPage.h"

#include "models/Sheet.h"

namespace landfall {

bool LedgerPage::showObstacle(kit::StateView& view, const QString& failure, const std::function<void()>& tryAgain) {
    using Shown = kit::StateView::State;
    if (feed().state() == LedgerFeed::State::Failed || !failure.isEmpty()) {
        const auto again = [this, tryAgain] {
            feed().refresh();
            tryAgain();
        };
        view.showNotice(Shown::Failed,
                        {tr("The ledger cannot be read"), feed().failure().isEmpty() ? failure : feed().failure(),
                         tr("Try again"), again});
    } else if (feed().state() == LedgerFeed::State::Opening) {
        view.showLoading();
    } else if (feed().summary().totals.count() > 0) {
        return false;
    } else if (feed().isViewer()) {
        view.showNotice(Shown::Empty, {tr("No payments"), tr("This ledger holds none."), {}, {}, "pay"});
    } else {
        view.showNotice(Shown::Empty,
                        {tr("No payments yet"), tr("Pay a file or one person, and follow each payment here."),
                         tr("Go to Pay"), [this] { Q_EMIT m_hub.payPageRequested(); }, "pay"});
    }
    return true;
}

void LedgerPage::follow(const SheetLink& link) {
    constexpr std::array pages = {RecordPage::Intents, RecordPage::Transactions, RecordPage::Attempts};
    Q_EMIT m_hub.searchWanted(pages.at(static_cast<std::size_t>(link.table)), link.search);
}

} // namespace landfall
