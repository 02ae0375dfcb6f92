#include "engine/text/RecordJson.h"

#include "engine/text/FieldValue.h"

namespace landfall {

Fields fieldsOf(const IntentListing& listing) {
    const Intent& intent = listing.intent;
    const Payment& payment = intent.payment;
    const auto ofTransfer = [&](Fields value) { return payment.isCall() ? Fields() : std::move(value); };
    const auto oncePaid = [&](Fields value) {
        return intent.state == IntentState::Paid ? ofTransfer(std::move(value)) : Fields();
    };
    const bool opensAccount = payment.destination && payment.destination->create;
    Fields fields;
    fields["id"] = field(intent.id);
    fields["run"] = field(listing.run);
    fields["line"] = field(payment.line);
    fields["recipient"] = ofTransfer(field(payment.recipient));
    fields["mint"] = field(payment.asset.mint());
    fields["amount"] = ofTransfer(formatAmount(payment.amount, payment.asset.decimals()));
    fields["base_units"] = ofTransfer(field(payment.amount));
    fields["reference"] = field(payment.reference);
    fields["state"] = field(intent.state);
    fields["signature"] = field(listing.paidBy);
    fields["error"] = field(intent.error);
    fields["asset"] = ofTransfer(field(payment.asset.symbol));
    fields["received_base_units"] = oncePaid(field(payment.received));
    fields["paid_at"] = field(listing.paidAt);
    fields["memo"] = field(payment.memo);
    fields["not_after"] = field(payment.notAfter);
    fields["error_code"] = codeField(intent.error);
    fields["expected_base_units"] = ofTransfer(field(payment.received));
    fields["transfer_fee_base_units"] = oncePaid(field(Total(payment.amount) - payment.received));
    fields["rent"] = oncePaid(opensAccount ? field(payment.destination->rent) : field(Lamports()));
    fields["name"] = field(listing.particulars.name);
    fields["email"] = field(listing.particulars.email);
    fields["particulars"] = field(listing.particulars.text());
    fields["approval_request"] = field(intent.approval);
    return fields;
}

Fields fieldsOf(const TransactionListing& listing) {
    const TransactionRecord& record = listing.record;
    const Settlement settlement = record.settlement.value_or(Settlement());
    Fields fields;
    // An order has a signature only once it has paid, and never a blockhash or a fee of ours.
    const auto ofOwn = [&](Fields value) { return record.isOrder() ? Fields() : std::move(value); };
    fields["signature"] = record.isOrder() ? field(settlement.onChain) : field(record.signature);
    fields["payer"] = field(record.payer);
    fields["blockhash"] = ofOwn(field(record.lifetime.blockhash));
    fields["last_valid_block_height"] = ofOwn(field(record.lifetime.lastValidHeight));
    fields["build_reason"] = field(record.reason);
    fields["intents"] = listField(listing.intents);
    fields["outcome"] = record.settlement ? field(settlement.outcome) : Fields();
    fields["evidence"] = field(settlement.evidence);
    fields["slot"] = field(settlement.slot);
    fields["fee"] = settlement.outcome == Outcome::Landed ? ofOwn(field(record.fee)) : Fields();
    fields["error"] = field(settlement.error);
    fields["run"] = field(listing.run);
    fields["replaces"] = field(listing.replaces);
    fields["signed_at"] = field(record.signedAt);
    fields["settled_at"] = field(record.settledAt);
    fields["detail"] = field(settlement.detail);
    fields["block_time"] = field(settlement.blockTime);
    fields["client_id"] = record.isOrder() ? field(record.signature) : Fields();
    fields["provider_transfer_id"] = field(record.transferId);
    return fields;
}

Fields fieldsOf(const AttemptListing& listing) {
    Fields fields;
    fields["signature"] = field(listing.signature);
    fields["at"] = field(listing.attempt.at);
    fields["endpoint"] = field(listing.attempt.endpoint);
    fields["result"] = field(listing.attempt.result);
    fields["error_class"] = field(listing.attempt.errorClass);
    return fields;
}

Fields fieldsOf(const Audit& audit) {
    Fields fields;
    fields["at"] = field(audit.at);
    fields["trigger"] = field(audit.trigger);
    fields["intents"] = audit.intents;
    fields["duplicates"] = audit.duplicates;
    fields["repeats"] = field(audit.repeats);
    fields["unverified"] = field(audit.unverified);
    fields["unmatched"] = field(audit.unmatched);
    fields["bad_approvals"] = field(audit.badApprovals);
    return fields;
}

Fields fieldsOf(const Event& event, const Ledger& ledger) {
    Fields fields;
    fields["id"] = field(event.id);
    fields["at"] = field(event.at);
    fields["kind"] = field(event.kind);
    fields["signature"] = field(event.signature);
    fields["run"] = event.subject.run ? field(ledger.runs.get(*event.subject.run).name) : Fields();
    fields["intent"] = field(event.subject.intent);
    fields["account"] = field(event.subject.account);
    fields["actor"] = field(event.act.actor);
    fields["reason"] = field(event.act.reason);
    fields["reason_code"] = codeField(event.act.reason);
    return fields;
}

std::string dumpFields(const Fields& fields) {
    return fields.dump(-1, ' ', false, Fields::error_handler_t::replace);
}

} // namespace landfall
