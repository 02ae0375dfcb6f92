#include "engine/ledger/Rows.h"

namespace landfall::rows {

Asset readAsset(Query& row) {
    std::optional<Address> mint;
    std::optional<Address> program;
    std::uint8_t decimals = 0;
    Asset asset;
    row.readInto(mint, program, decimals, asset.symbol);
    if (mint && program)
        asset.token = Token{*mint, *program, decimals};
    return asset;
}

Total readSum(Query& row) {
    const auto high = row.read<std::int64_t>();
    const auto low = row.read<std::int64_t>(); // In a sum of differences it may be negative.
    return Total(static_cast<__uint128_t>((__int128_t{high} << 32U) + low));
}

Intent readIntent(Query& row) {
    Intent intent;
    Payment& payment = intent.payment;
    row.readInto(intent.id, intent.run, payment.line);
    payment.recipient = row.read<std::optional<Address>>().value_or(Address());
    payment.asset = readAsset(row);
    std::optional<Address> tokenAccount;
    TokenDestination destination;
    row.readInto(payment.amount, payment.received, payment.reference, payment.memo, payment.notAfter, tokenAccount,
                 destination.bump, destination.create, destination.needsMemo, payment.call, payment.packing,
                 intent.state, intent.version, intent.error, intent.withdrawal, intent.transaction, intent.nextReason,
                 intent.expiries, intent.boosts, intent.splits, payment.tag, payment.separate, payment.checkedAt);
    row.readInto(destination.statesFee, destination.rent, payment.walletOnly, payment.token, intent.approval,
                 payment.beforeFee);
    if (tokenAccount) {
        destination.account = *tokenAccount;
        payment.destination = destination;
    }
    return intent;
}

TransactionRecord readTransaction(Query& row) {
    TransactionRecord record;
    std::optional<Outcome> outcome;
    Settlement settlement;
    row.readInto(record.id, record.signature, record.run, record.payer, record.lifetime.blockhash, record.lifetime.slot,
                 record.lifetime.lastValidHeight, record.reason, record.replaces, record.fee, record.intentCount,
                 record.notAfter, record.signedAt, record.sightedSlot, outcome, settlement.evidence, settlement.detail,
                 settlement.slot, settlement.error, record.settledAt, record.version, settlement.blockTime);
    row.readInto(settlement.onChain, record.credential, record.transferId);
    if (outcome) {
        settlement.outcome = *outcome;
        record.settlement = std::move(settlement);
    }
    return record;
}

Attempt readAttempt(Query& row) {
    Attempt attempt;
    row.readInto(attempt.transaction, attempt.at, attempt.endpoint, attempt.result, attempt.errorClass);
    return attempt;
}

} // namespace landfall::rows
