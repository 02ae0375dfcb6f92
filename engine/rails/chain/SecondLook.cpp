#include "engine/rails/chain/SecondLook.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/Prover.h"
#include "engine/solana/SolanaCodes.h"

#include <algorithm>

namespace landfall {
namespace {

/// Whether something that the look found could be a payment which the person's verdict denies.
bool speaksAgainstVerdict(const Inquiry& inquiry) {
    const bool isCalledExpired = inquiry.record.settlement->outcome == Outcome::Expired;
    // A block that lists it, or a lead with an error, agrees with a person who found that it failed.
    const auto disagrees = [&](const SignatureStatus& lead) { return isCalledExpired || lead.error.isEmpty(); };
    if (std::ranges::any_of(inquiry.lookup.leads, disagrees))
        return true;
    return inquiry.listedIn ? isCalledExpired : inquiry.lookup.sightedIn.has_value();
}

} // namespace

Task<> lookForUnknown(Connection& connection, Ledger& ledger) {
    const std::vector<TransactionRecord> records = withoutOrders(ledger.transactions.unknown());
    const std::vector<Inquiry> inquiries = co_await examineFully(connection, records);
    std::int64_t found = 0;
    for (const Inquiry& inquiry : inquiries) {
        const auto& proof = inquiry.finding.proof;
        // Where the row has changed, someone else has resolved it.
        if (proof && proof->outcome == Outcome::Landed) {
            found += recordOutcome(ledger, connection.settings, inquiry.record, *proof) ? 1 : 0;
        } else if (proof && !provenExpiryOf(inquiry.record)) {
            const Settlement waiting{Outcome::Unknown, std::nullopt, codes::expiryProven(proof->detail)};
            std::ignore = recordOutcome(ledger, connection.settings, inquiry.record, waiting);
        }
    }
    if (found > 0)
        connection.warn(codes::unknownsFound(codes::unknownTransactions(counted(found))));
}

Task<bool> takeLastLook(Connection& connection, Ledger& ledger, std::vector<TransactionRecord> records) {
    const Persistence persistence = connection.rpc.thoroughly();
    const bool tipIsKnown = co_await connection.position.refreshFinalized(persistence);
    if (!tipIsKnown)
        co_return false;
    connection.blocks.forgetFailures();
    std::vector<TransactionRecord> overdue;
    for (const TransactionRecord& record : records) {
        Inquiry inquiry(record);
        co_await anchor(connection, inquiry);
        if (connection.position.isFinalizedPast(inquiry.deadline))
            overdue.push_back(record);
    }

    // The look counts only from a node that had come as far as the tip that showed the deadline past.
    const Tip tip = *connection.position.finalized();
    const std::vector<Inquiry> inquiries = co_await examineFully(connection, overdue);
    bool conclusive = true;
    for (const Inquiry& inquiry : inquiries) {
        const auto& proof = inquiry.finding.proof;
        const bool foundNothing =
            inquiry.lookup.absentAt >= tip.slot && tip.height > inquiry.deadline && !speaksAgainstVerdict(inquiry);
        if (proof && proof->outcome == Outcome::Landed) {
            if (recordOutcome(ledger, connection.settings, inquiry.record, *proof) && proof->paid())
                connection.warn(codes::verdictCorrected(inquiry.record.signature));
        } else if (proof || foundNothing) {
            ledger.transactions.passLastLook(inquiry.record);
        } else {
            conclusive = false;
        }
    }
    co_return conclusive;
}

} // namespace landfall
