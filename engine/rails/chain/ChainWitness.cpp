#include "engine/rails/chain/ChainWitness.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/Prover.h"

namespace landfall {
namespace {

/// A person is waiting for the answer.
constexpr Duration witnessPatience = 5s;

std::vector<Finding> withoutTheChain(std::span<const TransactionRecord> records, const Reason& why) {
    std::vector<Finding> findings;
    findings.reserve(records.size());
    for (const TransactionRecord& record : records)
        findings.push_back({provenExpiryOf(record), {why}});
    return findings;
}

} // namespace

Task<std::vector<Finding>> ChainWitness::investigate(std::vector<TransactionRecord> records) {
    if (m_connection.rpc.size() == 0 || records.empty())
        co_return withoutTheChain(records, codes::chainNotAsked());
    try {
        co_await m_connection.rpc.connect(witnessPatience);
    } catch (const NoAnswer& failure) {
        co_return withoutTheChain(records, failure.reason());
    }
    const std::vector<Inquiry> inquiries = co_await examineFully(m_connection, records);
    std::vector<Finding> findings;
    findings.reserve(inquiries.size());
    for (const Inquiry& inquiry : inquiries)
        findings.push_back(inquiry.finding);
    co_return findings;
}

bool ChainWitness::record(const TransactionRecord& record, const Settlement& settlement, const Act& act) {
    return recordOutcome(m_ledger, m_connection.settings, record, settlement, act);
}

} // namespace landfall
