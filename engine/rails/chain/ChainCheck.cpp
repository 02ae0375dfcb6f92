#include "engine/rails/chain/ChainCheck.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/rails/chain/Prover.h"
#include "engine/rails/chain/Strays.h"
#include "engine/rails/provider/OrderCheck.h"

namespace landfall {
namespace {

constexpr std::size_t detailsAtOnce = 16;

bool contradicts(const Settlement& proof, const Settlement& recorded) {
    return recorded.outcome == Outcome::Unknown || verdictOf(proof) != verdictOf(recorded);
}

/// The amounts follow from the bytes, so equal bytes confirm them.
Task<> checkDetails(Connection& connection, Ledger& ledger, Inquiry& inquiry, ChainAudit& result) {
    const TransactionRecord& record = inquiry.record;
    if (!inquiry.lookup.transaction)
        co_await readResult(connection, record.signature, *inquiry.finding.proof->slot, inquiry.lookup);
    if (!inquiry.lookup.transaction) {
        result.unverified.push_back(record.signature);
        co_return;
    }
    const ChainTransaction& onChain = *inquiry.lookup.transaction;
    if (onChain.fee != record.fee)
        result.mismatches.push_back(codes::feeDiffers(record.signature, onChain.fee, record.fee));
    if (!std::ranges::equal(onChain.bytes, ledger.transactions.bytesOf(record.id).bytes()))
        result.mismatches.push_back(codes::bytesDiffer(record.signature));
}

Task<> checkPage(Connection& connection, Ledger& ledger, std::vector<TransactionRecord> records, bool provesAgain,
                 ChainAudit& result) {
    std::vector<Inquiry> inquiries = co_await examineFully(connection, records, provesAgain);
    std::vector<Inquiry*> landed;
    for (Inquiry& inquiry : inquiries) {
        const TransactionRecord& record = inquiry.record;
        const auto& proof = inquiry.finding.proof;
        const Settlement before = record.settlement.value_or(Settlement());
        // Only a person turns unknown into expired.
        if (!proof || (record.settlement && before.outcome == Outcome::Unknown && proof->outcome == Outcome::Expired)) {
            result.unverified.push_back(record.signature);
            continue;
        }
        // Proof also takes the place of a person's word that it bears out.
        const bool isCorrection = contradicts(*proof, before);
        const bool isNews = isCorrection || before.evidence == Evidence::Operator;
        const bool wasRecorded = isNews && recordOutcome(ledger, connection.settings, record, *proof);
        if (wasRecorded && isCorrection && record.settlement)
            result.corrections.push_back({record.signature, before, *proof});
        if (proof->outcome == Outcome::Landed)
            landed.push_back(&inquiry);
    }
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) {
        return checkDetails(connection, ledger, *landed[i], result);
    };
    co_await forEachConcurrently(landed.size(), detailsAtOnce, step);
    result.checked += std::ssize(records);
}

} // namespace

Task<ChainAudit> checkAgainstChain(Connection& connection, HistoryReader& history, Ledger& ledger, bool provesAgain) {
    ChainAudit result;
    // First, as it throws where no endpoint answers, and a refusal must leave the ledger as it was.
    for (const Address& payer : ledger.payers.all())
        co_await findStrays(connection, history, ledger, payer, result);

    for (TransactionId last;;) {
        const std::vector<TransactionRecord> records = ledger.transactions.after(last, statusesPerCall);
        if (records.empty())
            break;
        last = records.back().id;
        co_await checkPage(connection, ledger, withoutOrders(records), provesAgain, result);
        co_await checkOrders(connection, ledger, records, result);
        connection.checked = {result.checked, ledger.transactions.nextId().value - 1};
    }
    result.audit =
        ledger.audits.run(AuditTrigger::Chain, std::ssize(result.unverified) + std::ssize(result.mismatches));
    co_return result;
}

} // namespace landfall
