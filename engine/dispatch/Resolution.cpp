#include "engine/dispatch/Resolution.h"

#include "engine/domain/codes/EvidenceCodes.h"
#include "engine/domain/codes/ProviderCodes.h"
#include "engine/ledger/Lookups.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {
namespace {

[[noreturn]] void refuseAsChanged(const Signature& signature) {
    throw Refusal(codes::changedSinceSeen(signature));
}

Reason riskOf(Verdict verdict) {
    return verdict == Verdict::Landed ? codes::riskOfLanded() : codes::riskOfNotLanded();
}

Settlement settlementFor(const TransactionRecord& record, const Finding& finding, Verdict verdict,
                         const Decision& decision) {
    // An order that paid nothing may be called failed as well as expired.
    const bool agrees = finding.proof && (verdictOf(*finding.proof) == verdict ||
                                          (record.isOrder() && !finding.proof->paid() && verdict == Verdict::Failed));
    if (finding.proof && !agrees)
        throw Refusal(codes::verdictContradicted(finding.proof->detail, nameOf(verdictOf(*finding.proof))));
    if (finding.proof)
        return *finding.proof;
    if (finding.ran && verdict == Verdict::Expired)
        throw Refusal(finding.said.back());
    if (!decision.acceptRisk)
        throw Refusal(codes::verdictUnproven(asLines(finding.said), riskOf(verdict)));
    const Reasons onShow{record.settlement->detail, asLines(finding.said)};
    if (record.isOrder() && verdict == Verdict::Failed)
        verdict = Verdict::Expired;
    return {verdict == Verdict::Expired ? Outcome::Expired : Outcome::Landed, Evidence::Operator,
            codes::riskAccepted(asLines(onShow)), std::nullopt,
            verdict == Verdict::Failed ? QStringLiteral("\"ReportedByAPerson\"") : QString()};
}

/// Says why the first of them has no proof: the remedy depends on it.
void refuseIfUnknownsRemain(const Ledger& ledger, const Address& account, std::span<const TransactionRecord> examined,
                            std::span<const Finding> findings) {
    const std::vector<TransactionRecord> left = ledger.transactions.unknown(account);
    if (left.empty())
        return;
    const auto first = std::ranges::find(examined, left.front().id, &TransactionRecord::id);
    if (first != examined.end())
        throw Refusal(codes::unknownsUnproven(account, codes::unknownTransactions(counted(std::ssize(left))),
                                              first->signature, asLines(findings[first - examined.begin()].said)));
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

Act actOf(const Decision& decision) {
    if (decision.by.trimmed().isEmpty() || decision.note.trimmed().isEmpty())
        throw Refusal(codes::nameAndNoteNeeded());
    return {decision.by.trimmed(), decision.note.trimmed()};
}

Task<Settlement> resolve(Witness& witness, Ledger& ledger, Signature signature, Verdict verdict, Decision decision,
                         std::optional<Version> seen) {
    const Act act = actOf(decision);
    const std::vector<TransactionRecord> records(1, ledger.transactions.named(signature));
    const TransactionRecord& record = records.front();
    if (seen && *seen != record.version)
        refuseAsChanged(signature);
    if (!record.settlement)
        throw Refusal(codes::stillInFlight(signature));
    if (record.settlement->outcome != Outcome::Unknown)
        throw Refusal(codes::settledAlready(signature, nameOf(verdictOf(*record.settlement))));
    const std::vector<Finding> findings = co_await witness.investigate(records);
    const Settlement settlement = settlementFor(record, findings.front(), verdict, decision);
    if (!witness.record(record, settlement, act))
        refuseAsChanged(signature);
    co_return settlement;
}

Task<> clearQuarantine(Witness& witness, Ledger& ledger, Address account, Decision decision) {
    const Act act = actOf(decision);
    const std::vector<TransactionRecord> unknown = ledger.transactions.unknown(account);
    const std::vector<Finding> findings = co_await witness.investigate(unknown);
    for (std::size_t i = 0; i < unknown.size(); ++i) {
        // Where the row has changed, someone else has resolved it.
        if (findings[i].proof)
            std::ignore = witness.record(unknown[i], *findings[i].proof, act);
    }
    refuseIfUnknownsRemain(ledger, account, unknown, findings);

    Database::Transaction write(ledger.db);
    const std::vector<Signature> strays = ledger.quarantines.strays(account);
    if (!strays.empty() && !decision.acceptRisk)
        throw Refusal(isClientId(strays.front())
                          ? codes::lostOrdersUnrecorded(counted(std::ssize(strays)))
                          : codes::straysUnrecorded(codes::transactions(counted(std::ssize(strays)))));
    const std::vector<Quarantine> open = ledger.quarantines.open();
    const auto quarantine = std::ranges::find(open, account, &Quarantine::account);
    ledger.quarantines.clear(account, act, quarantine == open.end() ? Reason() : evidenceOnShow(ledger, *quarantine));
    write.commit();
}

} // namespace landfall
