#include "ui/quarantine/QuarantineView.h"

#include "models/Cell.h"

namespace landfall {

void Stake::add(const Payment& payment) {
    if (payment.isCall()) {
        ++m_calls;
        return;
    }
    const auto sum = std::ranges::find(m_sums, payment.asset, &std::pair<Asset, Total>::first);
    if (sum == m_sums.end())
        m_sums.emplace_back(payment.asset, payment.amount);
    else
        sum->second += payment.amount;
}

QString Stake::text() const {
    QStringList parts;
    for (const auto& [asset, units] : m_sums)
        parts << shortMoneyText(asset, units);
    if (m_calls > 0)
        parts << countOf(m_calls, tr("program call"), tr("program calls"));
    return parts.join(" + ");
}

QString Stake::figures() const {
    QStringList parts;
    for (const auto& [asset, units] : m_sums)
        parts << toText(formatAmount(units, asset.decimals()));
    if (m_calls > 0)
        parts << toText(m_calls);
    return parts.join(" + ");
}

QuarantineView QuarantineView::read(const Ledger& ledger) {
    QuarantineView view{.cleared = ledger.quarantines.cleared(), .unmatched = ledger.recovered.countUndecided()};
    for (const Quarantine& quarantine : ledger.quarantines.open()) {
        HeldAccount account{.quarantine = quarantine,
                            .strays = std::ssize(ledger.quarantines.strays(quarantine.account))};
        for (const TransactionRecord& record : ledger.transactions.unknown(quarantine.account)) {
            UnknownTransaction unknown{record, ledger.runs.get(record.run).name, ledger.intents.carriedBy(record.id)};
            for (const Intent& intent : unknown.intents) {
                unknown.stake.add(intent.payment);
                unknown.names[intent.id] = payeeNameOf(ledger, intent.id);
            }
            account.unknowns.push_back(std::move(unknown));
        }
        view.held.push_back(std::move(account));
    }
    return view;
}

} // namespace landfall
