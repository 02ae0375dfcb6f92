#include "engine/sender/Resolution.h"

#include "engine/ledger/Lookups.h"
#include "engine/sender/Outcomes.h"

namespace landfall {
namespace {

Act actOf(const Decision& decision) {
    if (decision.by.trimmed().isEmpty() || decision.note.trimmed().isEmpty())
        throw Refusal(Text::tr("Give your name and a note: both are recorded with the decision."));
    return {decision.by.trimmed(), decision.note.trimmed()};
}

[[noreturn]] void refuseAsChanged(const Signature& signature) {
    throw Refusal(fill(Text::tr("%1 has changed since you looked at it. Look again before deciding."), signature));
}

QString riskOf(Verdict verdict) {
    return verdict == Verdict::Landed
               ? Text::tr("If it did not pay, its recipients are recorded as paid and never get their money.")
               : Text::tr("If it did pay, its recipients will be paid twice.");
}

Settlement settlementFor(const Inquiry& inquiry, Verdict verdict, const Decision& decision) {
    const Finding& finding = inquiry.finding;
    if (finding.proof && verdictOf(*finding.proof) != verdict)
        throw Refusal(fill(Text::tr("The chain contradicts that verdict. %1 Resolve it as %2."), finding.proof->detail,
                           nameOf(verdictOf(*finding.proof))));
    if (finding.proof)
        return *finding.proof;
    if (inquiry.listed && verdict == Verdict::Expired)
        throw Refusal(finding.said.back());
    if (!decision.acceptRisk)
        throw Refusal(fill(Text::tr("There is no proof for that verdict.\n%1\n%2 Give an endpoint that keeps history "
                                    "with --url, or take the risk with --accept-risk."),
                           finding.said.join(u'\n'), riskOf(verdict)));
    const QStringList onShow = QStringList{inquiry.record.settlement->detail} + finding.said;
    return {verdict == Verdict::Expired ? Outcome::Expired : Outcome::Landed, Evidence::Operator,
            fill(Text::tr("No proof was in hand, and the risk was accepted. On show:\n%1"), onShow.join(u'\n')),
            std::nullopt, verdict == Verdict::Failed ? QStringLiteral("\"ReportedByAPerson\"") : QString()};
}

/// Says why the first of them has no proof: the remedy depends on it.
void refuseIfUnknownsRemain(const Ledger& ledger, const Address& account, const std::vector<Inquiry>& inquiries) {
    const std::vector<TransactionRecord> left = ledger.transactions.unknown(account);
    if (left.empty())
        return;
    const auto inquiry =
        std::ranges::find(inquiries, left.front().id, [](const Inquiry& each) { return each.record.id; });
    if (inquiry != inquiries.end())
        throw Refusal(fill(
            Text::tr("%1 still has %2. There is no proof for %3:\n%4\nTry again later or with an endpoint that keeps "
                     "history, or resolve each first."),
            account, countOf(std::ssize(left), Text::tr("unknown transaction"), Text::tr("unknown transactions")),
            inquiry->record.signature, inquiry->finding.said.join(u'\n')));
}

QString evidenceOnShow(Ledger& ledger, const Quarantine& quarantine) {
    QStringList lines{quarantine.reason};
    for (const TransactionRecord& record : onceUnknown(ledger, quarantine.account, quarantine.since)) {
        const Settlement& settlement = *record.settlement;
        if (settlement.evidence)
            lines << fill(QStringLiteral("%1: %2 (%3)"), record.signature, nameOf(verdictOf(settlement)),
                          nameOf(*settlement.evidence));
    }
    for (const Signature& stray : ledger.quarantines.strays(quarantine.account))
        lines << fill(Text::tr("%1: not recorded, and the risk was accepted"), stray);
    return lines.join(u'\n');
}

} // namespace

Task<std::vector<Inquiry>> investigate(Connection& connection, std::vector<TransactionRecord> records) {
    QString silence = Text::tr("No endpoint was given, so the chain was not asked.");
    if (connection.rpc.size() > 0 && !records.empty()) {
        try {
            co_await connection.rpc.connect(5s);
            std::vector<Inquiry> inquiries = co_await examineFully(connection, records);
            co_return inquiries;
        } catch (const NoAnswer& failure) {
            silence = failure.message();
        }
    }
    std::vector<Inquiry> inquiries(records.begin(), records.end());
    for (Inquiry& inquiry : inquiries)
        inquiry.finding.said << silence;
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
        throw Refusal(fill(Text::tr("%1 is still in flight, and needs no verdict. `resume` settles it."), signature));
    if (record.settlement->outcome != Outcome::Unknown)
        throw Refusal(fill(Text::tr("%1 is settled already, as %2. `audit --chain` corrects an outcome that is wrong."),
                           signature, nameOf(verdictOf(*record.settlement))));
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
        throw Refusal(
            fill(Text::tr("The ledger still lacks %1 from the chain, and would pay those people again. Record "
                          "them with `audit --chain`, or take the risk with --accept-risk."),
                 countOf(std::ssize(strays), Text::tr("transaction"), Text::tr("transactions"))));
    const std::vector<Quarantine> open = ledger.quarantines.open();
    const auto quarantine = std::ranges::find(open, account, &Quarantine::account);
    ledger.quarantines.clear(account, act, quarantine == open.end() ? QString() : evidenceOnShow(ledger, *quarantine));
    write.commit();
}

} // namespace landfall
