#include "engine/api/views/Documents.h"
#include "engine/api/views/Views.h"
#include "engine/signers/Keystore.h"
#include "engine/solana/Call.h"
#include "engine/text/Export.h"
#include "tests/compat/specimen/Specimen.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace landfall::test::specimen {
namespace {

using namespace api;

constexpr int everyRow = 1000;

Json exportsOf(Ledger& ledger) {
    Json tables;
    for (const ExportTable table : valuesOf<ExportTable>()) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        exportTable(ledger, {table, ExportFormat::Json}, buffer);
        tables[std::string(nameOf(table))] = parseJson(buffer.data().toStdString()).value();
    }
    return tables;
}

/// What no export shows, and the sender needs in order to carry on.
Json nextBuildOf(const Ledger& ledger, const Intent& intent) {
    Json next = object({{"id", intent.id},
                        {"withdrawal", intent.withdrawal},
                        {"reason", intent.nextReason},
                        {"setbacks", Json::array({intent.expiries, intent.boosts, intent.splits})}});
    const Payment& payment = intent.payment;
    if (const auto& to = payment.destination)
        next["destination"] = {to->account.base58(), to->bump, to->create, to->needsMemo,
                               payment.asset.token.value().program.base58()};
    if (payment.packing) {
        const Packing packing = ledger.intents.packing(*payment.packing);
        next["packing"] = {packing.maxIntents, nameOf(packing.feeLevel), packing.simulate};
    }
    if (payment.isCall())
        next["call"] = toBase64(encodeCall(decodeCall(payment.call).value()));
    return next;
}

Json runContents(const Ledger& ledger, const Run& run) {
    const Totals totals = ledger.runs.totals(run.id);
    Json intents = Json::array();
    for (const IntentState state : valuesOf<IntentState>())
        ledger.intents.forEach(run.id, state,
                               [&](const Intent& each) { intents.push_back(nextBuildOf(ledger, each)); });
    const auto total = [](const AssetTotal& part) {
        return toJson(fill("%1 %2: %3", part.count, nameOf(part.state), part.asset.text(part.amount)));
    };
    return object({{"name", run.name},
                   {"kind", run.kind},
                   {"payer", run.payer},
                   {"fingerprint", run.fingerprint},
                   {"allow_repeat", run.allowRepeat},
                   {"pause_reason", run.pauseReason},
                   {"totals", arrayOf(totals.parts, total)},
                   {"fees", formatAmount(totals.fees, 0)},
                   {"failed_fees", formatAmount(totals.failedFees, 0)},
                   {"intents", intents}});
}

Json ledgerContents(Ledger& ledger) {
    const auto id = [](const TransactionRecord& each) { return toJson(each.id); };
    const auto transaction = [&](const TransactionRecord& each) {
        const SavedBytes saved = ledger.transactions.bytesOf(each.id);
        const QByteArray hash = QCryptographicHash::hash(asChars(saved.bytes()), QCryptographicHash::Sha256);
        return object({{"bytes_sha256", hash.toHex().toStdString()},
                       {"blockhash_slot", each.lifetime.slot},
                       {"sighted_slot", each.sightedSlot},
                       {"not_after", each.notAfter}});
    };
    const auto quarantine = [&](const Quarantine& each) {
        return object({{"account", each.account},
                       {"since", each.since},
                       {"reason", each.reason},
                       {"cleared_at", each.clearedAt},
                       {"cleared_by", each.clearedBy},
                       {"note", each.note},
                       {"evidence", each.evidence},
                       {"strays", arrayOf(ledger.quarantines.strays(each.account),
                                          [](const Signature& stray) { return toJson(stray); })}});
    };
    const auto duplicate = [&](const Duplicate& each) { return arrayOf(each.transactions, id); };
    const auto denied = [](const DenyList::Entry& each) { return toJson(fill("%1 %2", each.address, each.reason)); };
    return object({{"id", ledger.identity().id},
                   {"genesis", ledger.identity().genesis},
                   {"exports", exportsOf(ledger)},
                   {"runs", arrayOf(ledger.runs.all(), [&](const Run& run) { return runContents(ledger, run); })},
                   {"transactions", arrayOf(ledger.transactions.after({}, everyRow), transaction)},
                   {"live", arrayOf(ledger.transactions.live(), id)},
                   {"needing_last_look", arrayOf(ledger.transactions.needingLastLook(), id)},
                   {"held", arrayOf(ledger.quarantines.open(), quarantine)},
                   {"cleared", arrayOf(ledger.quarantines.cleared(), quarantine)},
                   {"duplicates", arrayOf(ledger.audits.duplicates(), duplicate)},
                   {"denied", arrayOf(ledger.denied.all(), denied)}});
}

Json accessContents(const Stores& stores, const std::string& token) {
    const auto wallet = [](const Wallet& each) {
        return object({{"id", each.id},
                       {"address", each.address},
                       {"label", each.label},
                       {"purpose", each.purpose},
                       {"default", each.isDefault}});
    };
    const auto credential = [](const Credential& each) {
        return object({{"id", each.id},
                       {"name", each.name},
                       {"role", each.role},
                       {"wallets", each.wallets.join(u',')},
                       {"expires_at", each.expiresAt},
                       {"revoked_at", each.revokedAt}});
    };
    const Credential caller = stores.credentials.withToken(token).value();
    const KeyRecord request = stores.requests.find(requestRoute, requestKey, caller.createdAt).value();
    return object({{"wallets", arrayOf(stores.wallets.active(), wallet)},
                   {"credentials", arrayOf(stores.credentials.all(), credential)},
                   {"token_is_of", caller.id},
                   {"request", object({{"is_recognised", request.fingerprint == requestFingerprint()},
                                       {"resource", request.resource},
                                       {"permanent", request.permanent},
                                       {"answer", request.snapshot.value().body}})}});
}

Json apiContents(const Stores& stores) {
    const Page page{.size = everyRow};
    const auto transfer = [&](const api::Transfer& each) { return showTransfer(stores, each); };
    const auto batch = [&](const Batch& each) {
        const auto recipient = [&](const Recipient& one) { return showRecipient(stores, each, one); };
        return object({{"batch", showBatch(stores, each)},
                       {"recipients", arrayOf(stores.batches.recipientsOf(each.id), recipient)}});
    };
    const auto schedule = [&](const Schedule& each) {
        const auto collection = [&](const Collection& one) { return showCollection(stores, one); };
        const auto period = stores.schedules.periodOf(each);
        return object({{"schedule", showSchedule(stores, each)},
                       {"period", each.period},
                       {"period_intent", period ? toJson(period->intent.id) : Json()},
                       {"due_at", each.dueAt},
                       {"retry_at", each.retryAt},
                       {"paid_until", each.paidUntil},
                       {"collections",
                        each.subscription.isEmpty()
                            ? Json::array()
                            : arrayOf(stores.schedules.collections(each.subscription, {}, page).rows, collection)}});
    };
    const auto documents = [&](DocumentKind kind) { return arrayOf(stores.documents.list({kind}, page).rows, bodyOf); };
    std::vector<api::Transfer> requested;
    std::vector<api::Transfer> unmatched;
    for (const api::Transfer& each : stores.transfers.list({}, page).rows)
        (each.isUnmatched ? unmatched : requested).push_back(each);
    return object({{"transfers", arrayOf(requested, transfer)},
                   {"unmatched", arrayOf(unmatched, transfer)},
                   {"batches", arrayOf(stores.batches.list({}, page).rows, batch)},
                   {"schedules", arrayOf(stores.schedules.list({}, page).rows, schedule)},
                   {"documents", arrayOf(valuesOf<DocumentKind>(), documents)}});
}

Json keystoreContents(const QString& path) {
    const Keystore keystore = Keystore::unlock(path, passphrase());
    return arrayOf(keystore.entries(), [&](const KeyEntry& entry) {
        return object({{"name", entry.name},
                       {"address", entry.address},
                       {"tag", entry.tag},
                       {"signature", keystore.get(entry.name)->sign(asBytes("specimen"))}});
    });
}

} // namespace

std::string textOfFile(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "a specimen's file cannot be read");
    return file.readAll().toStdString();
}

Json contentsOf(const QDir& folder) {
    const SimulatedClock clock;
    const auto ledger = Ledger::open(folder.filePath(ledgerFile), clock);
    const Stores stores(*ledger);
    return object({{"ledger", ledgerContents(*ledger)},
                   {"access", accessContents(stores, textOfFile(folder.filePath(tokenFile)))},
                   {"api", apiContents(stores)},
                   {"keystore", keystoreContents(folder.filePath(keystoreFile))}});
}

} // namespace landfall::test::specimen
