#include "engine/rails/Rails.h"

namespace landfall {

void Rails::recover(const Address& account) {
    m_chain.recover(account);
    m_provider.recover(account);
}

std::int64_t Rails::unsettled(const Address& account) const {
    return m_chain.unsettled(account) + m_provider.unsettled(account);
}

bool Rails::canPay(const Run& run) const {
    return m_provider.canPay(run) || (m_chain.canPay(run) && canSettle(run.payer));
}

bool Rails::hasCapacity(const Address& account) const {
    const bool isProviders = m_provider.canPay(Run{.payer = account});
    return isProviders ? m_provider.hasCapacity(account) : m_chain.hasCapacity(account);
}

Task<> Rails::lookForEarlierPayments(Run run) {
    co_await m_chain.lookForEarlierPayments(run);
    if (m_provider.canPay(run))
        co_await m_provider.lookForEarlierPayments(run);
}

Task<bool> Rails::send(Turn turn) {
    co_await m_provider.requireLastLooks(turn.run.payer);
    const bool waits = co_await m_chain.waitsForLastLook(turn.run.payer);
    if (waits || !canPay(turn.run))
        co_return false;
    Rail& rail = m_provider.canPay(turn.run) ? static_cast<Rail&>(m_provider) : m_chain;
    const Task<bool> sending = rail.send(std::move(turn));
    const bool progressed = co_await sending;
    co_return progressed;
}

Task<> Rails::lookAgain() {
    co_await m_chain.lookAgain();
    co_await m_provider.lookAgain();
}

void Rails::rethrow() const {
    m_chain.rethrow();
    m_provider.rethrow();
}

Task<std::vector<Finding>> Witnesses::investigate(std::vector<TransactionRecord> records) {
    std::vector<TransactionRecord> transactions;
    std::vector<TransactionRecord> orders;
    for (const TransactionRecord& record : records)
        (record.isOrder() ? orders : transactions).push_back(record);
    const std::vector<Finding> ofTransactions = co_await m_chain.investigate(transactions);
    const std::vector<Finding> ofOrders = co_await m_provider.investigate(orders);

    std::vector<Finding> findings;
    auto nextOfTransactions = ofTransactions.begin();
    auto nextOfOrders = ofOrders.begin();
    for (const TransactionRecord& record : records) {
        auto& next = record.isOrder() ? nextOfOrders : nextOfTransactions;
        findings.push_back(*next);
        ++next;
    }
    co_return findings;
}

bool Witnesses::record(const TransactionRecord& record, const Settlement& settlement, const Act& act) {
    return record.isOrder() ? m_provider.record(record, settlement, act) : m_chain.record(record, settlement, act);
}

} // namespace landfall
