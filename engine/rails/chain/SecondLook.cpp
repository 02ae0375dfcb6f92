#include "engine/rails/chain/SecondLook.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/Prover.h"

namespace landfall {

Task<> lookForUnknown(Connection& connection, Ledger& ledger) {
    const std::vector<TransactionRecord> records = ledger.transactions.unknown();
    const std::vector<Signature> signatures = signaturesOf(records);
    const std::vector<Lookup> lookups = co_await lookUp(connection, signatures, Reach::Everywhere);
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (lookups[i].landed && recordOutcome(ledger, connection.settings, records[i], *lookups[i].landed))
            connection.warn(codes::unknownFound(records[i].signature));
    }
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
        if (connection.position.isFinalizedPast(inquiry.deadline))
            co_await anchor(connection, inquiry);
        if (connection.position.isFinalizedPast(inquiry.deadline))
            overdue.push_back(record);
    }

    // The look counts only from a node that had come as far as the tip that showed the deadline past.
    const Slot tip = connection.position.finalized()->slot;
    const std::vector<Inquiry> inquiries = co_await examineFully(connection, overdue);
    bool conclusive = true;
    for (const Inquiry& inquiry : inquiries) {
        const auto& proof = inquiry.finding.proof;
        // A block that lists it agrees with a person who found that it failed.
        const bool contradicted = inquiry.listed ? inquiry.record.settlement->outcome == Outcome::Expired
                                                 : inquiry.lookup.sightedIn.has_value();
        if (proof && proof->outcome == Outcome::Landed) {
            if (recordOutcome(ledger, connection.settings, inquiry.record, *proof) && proof->paid())
                connection.warn(codes::verdictCorrected(inquiry.record.signature));
        } else if (proof || (inquiry.lookup.absentAt >= tip && !contradicted)) {
            ledger.transactions.passLastLook(inquiry.record);
        } else {
            conclusive = false;
        }
    }
    co_return conclusive;
}

} // namespace landfall
