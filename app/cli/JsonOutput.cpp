#include "app/cli/JsonOutput.h"

#include "app/cli/Terminal.h"
#include "engine/api/store/Records.h"
#include "engine/service/Plans.h"
#include "engine/solana/Cluster.h"
#include "engine/text/FieldValue.h"
#include "engine/text/Writing.h"

namespace landfall::cli {
namespace {

void printFields(const Fields& fields) {
    writeResult({}, [&](QIODevice& out) { writeWhole(out, dumpFields(fields) + '\n'); });
}

Fields assetFields(const Asset& asset, Total amount) {
    return {{"mint", field(asset.mint())},
            {"asset", field(asset.symbol)},
            {"amount", formatAmount(amount, asset.decimals())},
            {"base_units", field(amount)}};
}

Fields paymentFields(const Payment& payment) {
    const auto ofTransfer = [&](Fields value) { return payment.isCall() ? Fields() : std::move(value); };
    return {{"line", field(payment.line)},           {"recipient", ofTransfer(field(payment.recipient))},
            {"mint", field(payment.asset.mint())},   {"base_units", ofTransfer(field(payment.amount))},
            {"reference", field(payment.reference)}, {"memo", field(payment.memo)}};
}

Fields planFields(const Plan& plan) {
    const auto remarkFields = [](const Remark& remark) -> Fields {
        return {{"line", remark.line > 0 ? field(remark.line) : Fields()},
                {"message", field(remark.message)},
                {"code", codeField(remark.message)}};
    };
    const auto totalFields = [](const AssetPlan& part) {
        Fields fields = assetFields(part.asset, part.total);
        fields["count"] = part.count;
        fields["received_base_units"] = field(part.received);
        fields["balance"] = field(part.balance);
        fields["balance_after"] = field(part.balanceAfter);
        fields["allowance"] = field(part.allowance);
        return fields;
    };
    Fields earlier;
    for (const IntentState state : valuesOf<IntentState>())
        earlier[std::string(nameOf(state))] = plan.count(state);
    return {{"run", field(plan.run.name)},
            {"cluster", field(clusterOf(plan.genesis))},
            {"payer", field(plan.run.payer)},
            {"totals", listField(plan.assets, totalFields)},
            {"transactions", plan.transactions},
            {"fees", field(plan.fees)},
            {"greatest_fees", field(plan.greatestFees)},
            {"rent", field(plan.rent)},
            {"new_accounts", plan.newAccounts},
            {"earlier", earlier},
            {"removed", plan.removed.size()},
            {"delegate", field(plan.run.delegate)},
            {"to_approve", plan.toApprove},
            {"problems", listField(plan.problems, remarkFields)},
            {"warnings", listField(plan.warnings, remarkFields)}};
}

Fields runFields(const RunStanding& standing) {
    const auto& [run, totals] = standing;
    const auto totalFields = [](const AssetTotal& part) {
        Fields fields = assetFields(part.asset, part.amount);
        fields["state"] = field(part.state);
        fields["transfer_fee_base_units"] = field(part.transferFees);
        fields["count"] = part.count;
        return fields;
    };
    Fields counts;
    for (const IntentState state : valuesOf<IntentState>())
        counts[std::string(nameOf(state))] = totals.count(state);
    return {{"name", field(run.name)},
            {"payer", field(run.payer)},
            {"created_at", field(run.createdAt)},
            {"pause_reason", field(run.pauseReason)},
            {"counts", counts},
            {"totals", listField(totals.parts, totalFields)},
            {"fees", field(totals.fees + totals.failedFees)},
            {"rent", field(totals.rent)}};
}

Fields standingFields(const Standing& standing) {
    return {{"cluster", field(clusterOf(standing.genesis))},
            {"runs", listField(standing.runs, runFields)},
            {"quarantined", listField(standing.quarantined)},
            {"unmatched", standing.unmatched},
            {"audit", standing.audit ? fieldsOf(*standing.audit) : Fields()}};
}

Fields settlementFields(const Settlement& settlement) {
    return {{"outcome", field(settlement.outcome)},
            {"evidence", field(settlement.evidence)},
            {"slot", field(settlement.slot)},
            {"error", field(settlement.error)}};
}

Fields duplicateFields(const Duplicate& duplicate) {
    const auto transactionFields = [](const TransactionRecord& record) -> Fields {
        return {{"signature", field(record.signature)}, {"build_reason", field(record.reason)}};
    };
    Fields fields = paymentFields(duplicate.intent.payment);
    fields["intent"] = field(duplicate.intent.id);
    fields["transactions"] = listField(duplicate.transactions, transactionFields);
    fields["decided_by"] = field(duplicate.decidedBy);
    fields["overpaid_base_units"] = field(duplicate.overpaid());
    return fields;
}

Fields repeatFields(const Repeat& repeat) {
    Fields fields = paymentFields(repeat.again.payment);
    fields["intent"] = field(repeat.again.id);
    fields["first_intent"] = field(repeat.first.id);
    return fields;
}

Fields unmatchedFields(const UnmatchedPayment& unmatched) {
    const RecoveredPayment& payment = unmatched.payment;
    Fields fields = paymentFields(payment.intent.payment);
    fields["id"] = field(payment.intent.id);
    fields["signature"] = field(payment.signature);
    fields["payer"] = field(payment.payer);
    fields["paid_at"] = field(payment.paidAt);
    fields["equal_intent"] = unmatched.equal ? field(unmatched.equal->id) : Fields();
    return fields;
}

Fields chainFields(const ChainAudit& chain, bool straysRecorded) {
    const auto correctionFields = [](const Correction& correction) -> Fields {
        return {{"signature", field(correction.signature)},
                {"before", settlementFields(correction.before)},
                {"after", settlementFields(correction.after)}};
    };
    const auto strayFields = [](const Stray& stray) {
        Fields fields = settlementFields(stray.settlement);
        fields["signature"] = field(stray.signature);
        fields["payer"] = field(stray.payer);
        fields["payments"] = listField(stray.payments, paymentFields);
        return fields;
    };
    return {{"checked", chain.checked},
            {"corrections", listField(chain.corrections, correctionFields)},
            {"unverified", listField(chain.unverified)},
            {"mismatches", listField(chain.mismatches)},
            {"strays", listField(chain.strays, strayFields)},
            {"strays_recorded", straysRecorded}};
}

Fields keyFields(const KeyEntry& key) {
    return {{"name", field(key.name)}, {"address", field(key.address)}};
}

Fields credentialFields(const api::Credential& credential, Timestamp now) {
    return {{"id", field(credential.id)},
            {"name", field(credential.name)},
            {"token_prefix", field(credential.tokenPrefix)},
            {"role", field(credential.role)},
            {"state", field(credential.stateAt(now))},
            {"wallets", credential.wallets.isEmpty() ? Fields() : listField(credential.wallets)},
            {"created_at", field(credential.createdAt)},
            {"expires_at", field(credential.expiresAt)},
            {"revoked_at", field(credential.revokedAt)}};
}

} // namespace

void printJson(const Plan& plan) {
    // The payments go out one at a time, since there may be millions.
    writeResult({}, [&](QIODevice& out) {
        writeWhole(out, "{\"payments\":[");
        std::string separator = "\n";
        for (std::size_t i = 0; i < plan.rows.size(); ++i) {
            if (plan.rows[i].valid && plan.rows[i].earlier.value_or(IntentState::Pending) == IntentState::Pending)
                writeWhole(out, std::exchange(separator, ",\n") + dumpFields(paymentFields(plan.payment(i))));
        }
        writeWhole(out, "\n]," + dumpFields(planFields(plan)).substr(1) + '\n');
    });
}

void printJson(const Standing& standing) {
    Fields fields = standingFields(standing);
    fields["sender_running"] = standing.otherSender;
    printFields(fields);
}

void printJson(const Standing& standing, const SendResult& result, const NextSteps& steps) {
    Fields fields = standingFields(standing);
    fields["obstacles"] = listField(result.obstacles);
    fields["next"] = listField(steps, [](const NextStep& step) { return field(step.command); });
    fields["exit_code"] = static_cast<int>(standing.exit());
    printFields(fields);
}

void printJson(const Ledger& ledger, const TransactionRecord& transaction, const std::optional<Finding>& finding) {
    Fields fields;
    std::vector<std::int64_t> carried;
    listTransactions(ledger, {.ids = std::span(&transaction.id.value, 1)}, [&](const TransactionListing& listing) {
        fields = fieldsOf(listing);
        for (const IntentId id : listing.intents)
            carried.push_back(id.value);
    });
    listIntents(ledger, {.ids = carried},
                [&](const IntentListing& listing) { fields["payments"].push_back(fieldsOf(listing)); });
    fields["attempts"] = listField(ledger.transactions.attemptsOf(transaction.id), [&](const Attempt& attempt) {
        return fieldsOf(AttemptListing{attempt, transaction.signature});
    });
    fields["events"] =
        listField(ledger.events.of(transaction.id), [&](const Event& event) { return fieldsOf(event, ledger); });
    if (finding)
        fields["finding"] = {{"proof", finding->proof ? settlementFields(*finding->proof) : Fields()},
                             {"said", listField(finding->said)}};
    else
        fields["finding"] = nullptr;
    printFields(fields);
}

void printJson(const Ledger& ledger, const std::vector<Quarantine>& quarantines) {
    const auto signatureOf = [](const TransactionRecord& record) { return field(record.signature); };
    printFields(listField(quarantines, [&](const Quarantine& quarantine) -> Fields {
        return {{"account", field(quarantine.account)},
                {"since", field(quarantine.since)},
                {"signatures", listField(ledger.transactions.unknown(quarantine.account), signatureOf)},
                {"reason", field(quarantine.reason)},
                {"strays", listField(ledger.quarantines.strays(quarantine.account))}};
    }));
}

void printJson(const Audit& audit, const std::vector<Duplicate>& duplicates, const std::vector<Repeat>& repeats,
               const std::optional<ChainAudit>& chain, bool straysRecorded) {
    Fields fields = fieldsOf(audit);
    fields["overpaid"] = listField(duplicates, duplicateFields);
    fields["repeated"] = listField(repeats, repeatFields);
    fields["chain"] = chain ? chainFields(*chain, straysRecorded) : Fields();
    printFields(fields);
}

void printJson(const std::vector<UnmatchedPayment>& unmatched) {
    printFields(listField(unmatched, unmatchedFields));
}

void printJson(const std::vector<KeyEntry>& keys) {
    printFields(listField(keys, keyFields));
}

void printJson(const KeyEntry& key) {
    printFields(keyFields(key));
}

void printJson(const std::vector<DenyList::Entry>& denied) {
    printFields(listField(denied, [](const DenyList::Entry& entry) -> Fields {
        return {{"address", field(entry.address)}, {"reason", field(entry.reason)}};
    }));
}

void printJson(const std::vector<api::Credential>& credentials, Timestamp now) {
    printFields(listField(credentials, [&](const api::Credential& each) { return credentialFields(each, now); }));
}

void printJson(const api::Credential& credential, Timestamp now, const QString& token) {
    Fields fields = credentialFields(credential, now);
    fields["token"] = field(token);
    printFields(fields);
}

void printJson(const QString& url, const std::vector<api::Wallet>& wallets, const QString& token) {
    const auto walletFields = [](const api::Wallet& wallet) -> Fields {
        return {{"id", field(wallet.id)}, {"address", field(wallet.address)}};
    };
    printFields({{"url", field(url)}, {"wallets", listField(wallets, walletFields)}, {"token", field(token)}});
}

void printJsonMessage(const QString& message) {
    printFields({{"message", field(message)}});
}

void printJsonError(const Reason& reason, Exit exit) {
    const Fields error{{"code", codeField(reason)}, {"message", field(reason)}};
    printFields({{"error", error}, {"exit_code", static_cast<int>(exit)}});
}

void printJsonCount(const char* name, std::int64_t count) {
    printFields({{name, count}});
}

std::string logLineOf(const Event& event, const Ledger& ledger) {
    return dumpFields(fieldsOf(event, ledger));
}

std::string logLineOf(const QString& level, const QString& message) {
    const auto now = std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
    return dumpFields({{"at", field(now)}, {"level", field(level)}, {"message", field(message)}});
}

} // namespace landfall::cli
