#include "engine/dispatch/Resolution.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/ledger/Lookups.h"
#include "engine/rails/chain/Outcomes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

Act actOf(const Decision& decision) {
    if (decision.by.trimmed().isEmpty() || decision.note.trimmed().isEmpty())
        throw Refusal(codes::nameAndNoteNeeded());
    return {decision.by.trimmed(), decision.note.trimmed()};
}

[[noreturn]] void refuseAsChanged(const Signature& signature) {
    throw Refusal(codes::changedSinceSeen(signature));
}

Reason riskOf(Verdict verdict) {
    return verdict == Verdict::Landed ? codes::riskOfLanded() : codes::riskOfNotLanded();
}

Settlement settlementFor(const Inquiry& inquiry, Verdict verdict, const Decision& decision) {
    const Finding& finding = inquiry.finding;
    if (finding.proof && verdictOf(*finding.proof) != verdict)
        throw Refusal(codes::verdictContradicted(finding.proof->detail, nameOf(verdictOf(*finding.proof))));
    if (finding.proof)
        return *finding.proof;
    if (inquiry.listed && verdict == Verdict::Expired)
        throw Refusal(finding.said.back());
    if (!decision.acceptRisk)
        throw Refusal(codes::verdictUnproven(asLines(finding.said), riskOf(verdict)));
    const Reasons onShow{inquiry.record.settlement->detail, asLines(finding.said)};
    return {verdict == Verdict::Expired ? Outcome::Expired : Outcome::Landed, Evidence::Operator,
            codes::riskAccepted(asLines(onShow)), std::nullopt,
            verdict == Verdict::Failed ? QStringLiteral("\"ReportedByAPerson\"") : QString()};
}

/// Says why the first of them has no proof: the remedy depends on it.
void refuseIfUnknownsRemain(const Ledger& ledger, const Address& account, const std::vector<Inquiry>& inquiries) {
    const std::vector<TransactionRecord> left = ledger.transactions.unknown(account);
    if (left.empty())
        return;
    const auto inquiry =
        std::ranges::find(inquiries, left.front().id, [](const Inquiry& each) { return each.record.id; });
    if (inquiry != inquiries.end())
        throw Refusal(codes::unknownsUnproven(account, codes::unknownTransactions(counted(std::ssize(left))),
                                              inquiry->record.signature, asLines(inquiry->finding.said)));
}

Reason evidenceOnShow(Ledger& ledger, const Quarantine& quarantine) {
    Reasons lines{quarantine.reason};
    for (const TransactionRecord& record : onceUnknown(ledger, quarantine.account, quarantine.since)) {
        const Settlement& settlement = *record.settlement;
        if (settlement.evidence)
            lines.push_back(fill(QStringLiteral("%1: %2 (%3)"), record.signature, nameOf(verdictOf(settlement)),
                                 nameOf(*settlement.evidence)));
    }
    for (const Signature& stray : ledger.quarantines.strays(quarantine.account))
        lines.push_back(codes::strayGivenUp(stray));
    return asLines(lines);
}

} // namespace

Task<std::vector<Inquiry>> investigate(Connection& connection, std::vector<TransactionRecord> records) {
    Reason silence = codes::chainNotAsked();
    if (connection.rpc.size() > 0 && !records.empty()) {
        try {
            co_await connection.rpc.connect(5s);
            std::vector<Inquiry> inquiries = co_await examineFully(connection, records);
            co_return inquiries;
        } catch (const NoAnswer& failure) {
            silence = failure.reason();
        }
    }
    std::vector<Inquiry> inquiries(records.begin(), records.end());
    for (Inquiry& inquiry : inquiries)
        inquiry.finding.said.push_back(silence);
    co_return inquiries;
}

Task<Settlement> resolve(Connection& connection, Ledger& ledger, Signature signature, Verdict verdict,
                         Decision decision, std::optional<Version> seen) {
    const Act act = actOf(decision);
    const std::vector<TransactionRecord> records(1, ledger.transactions.named(signature));
    const TransactionRecord& record = records.front();
    if (seen && *seen != record.version)
        refuseAsChanged(signature);
    if (!record.settlement)
        throw Refusal(codes::stillInFlight(signature));
    if (record.settlement->outcome != Outcome::Unknown)
        throw Refusal(codes::settledAlready(signature, nameOf(verdictOf(*record.settlement))));
    const std::vector<Inquiry> inquiries = co_await investigate(connection, records);
    const Settlement settlement = settlementFor(inquiries.front(), verdict, decision);
    if (!recordOutcome(ledger, connection.settings, record, settlement, act))
        refuseAsChanged(signature);
    co_return settlement;
}

Task<> clearQuarantine(Connection& connection, Ledger& ledger, Address account, Decision decision) {
    const Act act = actOf(decision);
    const std::vector<TransactionRecord> unknown = ledger.transactions.unknown(account);
    const std::vector<Inquiry> inquiries = co_await investigate(connection, unknown);
    for (const Inquiry& inquiry : inquiries) {
        // Where the row has changed, someone else has resolved it.
        if (inquiry.finding.proof)
            std::ignore = recordOutcome(ledger, connection.settings, inquiry.record, *inquiry.finding.proof, act);
    }
    refuseIfUnknownsRemain(ledger, account, inquiries);

    Database::Transaction write(ledger.db);
    const std::vector<Signature> strays = ledger.quarantines.strays(account);
    if (!strays.empty() && !decision.acceptRisk)
        throw Refusal(codes::straysUnrecorded(codes::transactions(counted(std::ssize(strays)))));
    const std::vector<Quarantine> open = ledger.quarantines.open();
    const auto quarantine = std::ranges::find(open, account, &Quarantine::account);
    ledger.quarantines.clear(account, act, quarantine == open.end() ? Reason() : evidenceOnShow(ledger, *quarantine));
    write.commit();
}

} // namespace landfall
