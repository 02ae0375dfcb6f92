#include "tests/simulation/Debts.h"

#include <algorithm>

namespace landfall::simulation {

void Debts::noteSent(const Signature& signature, const Sent& sent) {
    if (!m_sent.try_emplace(signature, sent).second)
        return;
    for (const Transfer& transfer : sent.transfers)
        m_carriers[transfer.debt].emplace_back(signature, transfer);
}

bool Debts::hasPaid(const Signature& signature) const {
    const auto execution = m_chain.execution(signature);
    return execution && execution->error.empty();
}

/// The block after the last valid one can still execute it.
bool Debts::mayStillLand(const Signature& signature) const {
    return !m_chain.execution(signature) && m_chain.tipHeight() <= m_sent.at(signature).lastValidHeight;
}

bool Debts::isFinal(const Signature& signature) const {
    const auto execution = m_chain.execution(signature);
    return m_chain.finalizedHeight() >= (execution ? execution->height : m_sent.at(signature).lastValidHeight + 1);
}

const Debts::Carriers& Debts::carriersOf(const Debt& debt) const {
    static const Carriers none;
    const auto found = m_carriers.find(&debt);
    return found == m_carriers.end() ? none : found->second;
}

std::int64_t Debts::partsIn(const Signature& signature, const Debt& debt) const {
    return std::ranges::count(carriersOf(debt), signature, &Carriers::value_type::first);
}

std::vector<Transfer> Debts::paymentsOf(const Debt& debt) const {
    std::vector<Transfer> payments;
    for (const auto& [signature, transfer] : carriersOf(debt)) {
        if (hasPaid(signature))
            payments.push_back(transfer);
    }
    return payments;
}

std::int64_t Debts::exposureOf(const Debt& debt) const {
    return std::ranges::count_if(carriersOf(debt), [this](const auto& carrier) {
        const Signature& signature = carrier.first;
        const bool isOverdue = m_chain.finalizedHeight() > m_sent.at(signature).lastValidHeight;
        const bool guessExcuses = wasGuessed(signature) && isOverdue && !m_unexcused.contains(signature);
        const bool isExcused = guessExcuses || m_abandoned.contains(signature);
        return !isExcused && (hasPaid(signature) || mayStillLand(signature));
    });
}

std::uint64_t Debts::balanceOf(const Payee& payee) const {
    return payee.token ? m_chain.tokenBalance(payee.wallet, *payee.token).value : m_chain.balance(payee.wallet).value;
}

std::uint64_t Debts::expectedBalanceOf(const Payee& payee) const {
    std::uint64_t balance = 0;
    for (const Debt& debt : m_debts) {
        if (debt.payee != &payee)
            continue;
        for (const Transfer& payment : paymentsOf(debt))
            balance += payment.received.value;
    }
    return balance;
}

} // namespace landfall::simulation
