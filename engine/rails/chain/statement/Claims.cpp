#include "engine/rails/chain/statement/Claims.h"

#include "engine/ledger/PaidInPeriod.h"
#include "engine/ledger/Payees.h"
#include "engine/solana/Programs.h"

#include <map>

namespace landfall {
namespace {

TransactionClaim claimInLedger(const Ledger& ledger, const Address& account, const Asset& asset,
                               const Signature& signature) {
    std::vector<TransactionRecord> records = ledger.transactions.ordersPaidBy(signature);
    if (const auto own = ledger.transactions.find(signature))
        records.push_back(*own);
    TransactionClaim claim;
    for (const TransactionRecord& record : records) {
        claim.time = record.settlement ? timeOfPayment(record) : std::nullopt;
        if (record.settlement && record.settlement->outcome != Outcome::Unknown)
            claim.paid = record.settlement->paid();
        for (const Intent& intent : ledger.intents.carriedBy(record.id)) {
            const Payment& payment = intent.payment;
            const Run run = ledger.runs.get(intent.run);
            if (run.payer != account || payment.asset != asset || payment.isCall())
                continue;
            claim.payments.push_back({.amount = payment.amount,
                                      .recipient = payment.recipient,
                                      .received = payment.received,
                                      .name = payeeNameOf(ledger, intent.id),
                                      .reference = payment.reference,
                                      .run = run.name});
        }
    }
    return claim;
}

} // namespace

StatementClaims claimsOfLedger(const Ledger& ledger, const Statement& heading) {
    StatementClaims claims;
    claims.of = [&ledger, account = heading.account, asset = heading.asset](const Signature& signature) {
        return claimInLedger(ledger, account, asset, signature);
    };
    for (const auto& [signature, slot] : transactionsPaidIn(ledger, heading.account, heading.asset, heading.period))
        claims.paid.push_back({signature, slot});
    return claims;
}

StatementClaims claimsOfPack(const Statement& pack) {
    const bool mayWithhold = pack.asset.token && pack.asset.token->program == programs::token2022;
    std::map<Signature, TransactionClaim> known;
    if (pack.closedAfter)
        known[*pack.closedAfter].time = pack.period.from;
    if (pack.openedAfter && pack.period.from)
        known[*pack.openedAfter].time = *pack.period.from - 1ms;
    for (Movement movement : pack.movements) {
        if (!movement.signature)
            continue;
        TransactionClaim& claim = known[*movement.signature];
        claim.time = movement.time ? movement.time : pack.period.from;
        if (movement.kind != MovementKind::Payment)
            continue;
        if (!mayWithhold)
            movement.received = movement.amount;
        claim.paid = true;
        claim.payments.push_back(std::move(movement));
    }
    StatementClaims claims;
    claims.of = [known = std::move(known)](const Signature& signature) {
        const auto found = known.find(signature);
        return found == known.end() ? TransactionClaim() : found->second;
    };
    claims.cutoff = StatementClaims::Cutoff{pack.madeAt, pack.closedAfter};
    return claims;
}

} // namespace landfall
