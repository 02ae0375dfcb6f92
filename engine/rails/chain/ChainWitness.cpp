#include "engine/rails/chain/ChainWitness.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/Prover.h"

namespace landfall {
namespace {

/// A person is waiting for the answer.
constexpr Duration witnessPatience = 5s;

} // namespace

Task<std::vector<Finding>> ChainWitness::investigate(std::vector<TransactionRecord> records) {
    Finding silence;
    silence.said.push_back(codes::chainNotAsked());
    if (m_connection.rpc.size() == 0 || records.empty())
        co_return std::vector<Finding>(records.size(), silence);
    try {
        co_await m_connection.rpc.connect(witnessPatience);
        const std::vector<Inquiry> inquiries = co_await examineFully(m_connection, records);
        std::vector<Finding> findings;
        for (const Inquiry& inquiry : inquiries) {
            findings.push_back(inquiry.finding);
            findings.back().ran = inquiry.listed;
        }
        co_return findings;
    } catch (const NoAnswer& failure) {
        silence.said.back() = failure.reason();
    }
    co_return std::vector<Finding>(records.size(), silence);
}

bool ChainWitness::record(const TransactionRecord& record, const Settlement& settlement, const Act& act) {
    return recordOutcome(m_ledger, m_connection.settings, record, settlement, act);
}

} // namespace landfall
