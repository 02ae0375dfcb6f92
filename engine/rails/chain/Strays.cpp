#include "engine/rails/chain/Strays.h"

#include "engine/domain/Symbols.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/chain/History.h"
#include "engine/rails/chain/Lookup.h"
#include "engine/rails/chain/Packing.h"
#include "engine/solana/Accounts.h"
#include "engine/solana/Call.h"

namespace landfall {
namespace {

/// The instructions other than the budget and the marker. A looked-up account is known only to be one.
Call callIn(const Message& message) {
    Call call;
    for (std::size_t i = 0; i + 1 < message.instructions.size(); ++i) {
        const CompiledInstruction& compiled = message.instructions[i];
        if (message.keys.at(compiled.program) == programs::computeBudget)
            continue;
        CallInstruction instruction{message.keys.at(compiled.program), {}, compiled.data};
        for (const std::uint8_t index : compiled.accounts) {
            instruction.accounts.push_back(index < message.keys.size() ? CallAccount{message.keys[index]}
                                                                       : CallAccount{TableEntry()});
        }
        call.instructions.push_back(std::move(instruction));
    }
    return call;
}

Task<std::vector<Payment>> paymentsIn(Connection& connection, const Ledger& ledger, const MarkedTransaction& marked) {
    const Message& message = marked.transaction.message;
    std::vector<Payment> payments;
    if (marked.marker.isCall) {
        payments.emplace_back().call = encodeCall(callIn(message));
        co_return payments;
    }
    std::vector<Address> tokenAccounts;
    QString memo;
    for (const Instruction& instruction : decompile(message).value_or(std::vector<Instruction>())) {
        if (instruction.program == programs::memo)
            memo = QString::fromUtf8(QByteArrayView(instruction.data));
        const auto transfer = readTransfer(instruction);
        if (!transfer)
            continue;
        Payment& payment = payments.emplace_back();
        payment.recipient = transfer->to;
        payment.amount = transfer->amount;
        payment.received = transfer->received();
        payment.memo = std::exchange(memo, {}); // A row's memo stands directly before its transfer.
        if (transfer->token) {
            if (payment.memo == toText(requiredMemo))
                payment.memo.clear();
            payment.asset = {transfer->token, symbolOf(transfer->token->mint, ledger.identity().genesis)};
            payment.destination = TokenDestination{.account = transfer->to, .statesFee = transfer->fee.has_value()};
            tokenAccounts.push_back(transfer->to);
        }
    }
    // A transaction holds one asset. A token account that has been closed since stands for its owner.
    const Accounts accounts = co_await connection.accounts.read(tokenAccounts, connection.settings.patience);
    for (std::size_t i = 0; i < accounts.size(); ++i) {
        if (const auto account = accounts[i] ? parseTokenAccount(*accounts[i]) : std::nullopt)
            payments[i].recipient = account->owner;
    }
    co_return payments;
}

std::vector<DebtName> namesIn(const Marker& marker, std::size_t payments) {
    std::vector<DebtName> names(payments, {marker.run, marker.fingerprint});
    for (std::size_t i = 0; i < payments && marker.debts.size() == payments; ++i)
        names[i].debt = marker.debts[i];
    return names;
}

RunId recoveredRunOf(Ledger& ledger, const Address& payer) {
    return ledger.runs.put({.name = "recovered " + toText(payer),
                            .kind = RunKind::Recovered,
                            .payer = payer,
                            .fingerprint = QStringLiteral("recovered")});
}

} // namespace

Task<> findStrays(Connection& connection, HistoryReader& history, Ledger& ledger, Address payer, ChainAudit& result) {
    const HistoryQuery query{
        .payer = payer, .forAudit = true, .patience = std::min<Duration>(connection.settings.patience, 30s)};
    const HistoryScan scan = co_await history.scan(ledger, query);
    if (!scan.warning.isEmpty())
        connection.warn(scan.warning);
    const std::vector<Signature> signatures = scan.straySignatures();
    const std::vector<Lookup> lookups = co_await lookUp(connection, signatures, Reach::Everywhere);
    for (std::size_t i = 0; i < signatures.size(); ++i) {
        const MarkedTransaction& marked = scan.strays[i];
        if (!lookups[i].landed) {
            result.unverified.push_back(signatures[i]);
            continue;
        }
        // Where no endpoint gives its time, it counts as old, so that a file of the same name must say what it is.
        const Timestamp at = marked.time.value_or(ledger.identity().createdAt);
        Stray stray{signatures[i], payer, *lookups[i].landed, marked.onChain.bytes, at};
        if (stray.settlement.paid())
            stray.payments = co_await paymentsIn(connection, ledger, marked);
        stray.names = namesIn(marked.marker, stray.payments.size());
        result.strays.push_back(std::move(stray));
    }
    if (!std::ranges::all_of(signatures, [&](const Signature& each) { return ledger.quarantines.isKnownStray(each); }))
        ledger.quarantines.holdForStrays(payer, signatures);
}

void recordStrays(Ledger& ledger, std::span<const Stray> strays, const Act& act) {
    require(ledger.db.inTransaction(), "strays are recorded together with their credits");
    for (const Stray& stray : strays) {
        if (ledger.transactions.has(stray.signature))
            continue;
        const RunId run = recoveredRunOf(ledger, stray.payer);
        NewTransaction found{.bytes = stray.bytes};
        for (std::size_t i = 0; i < stray.payments.size(); ++i) {
            const IntentId id = ledger.intents.add(run, stray.payments[i]);
            ledger.recovered.add(id, stray.names.at(i));
            found.intents.push_back(ledger.intents.find(id).value());
        }
        const Message message = parseTransaction(stray.bytes).value().message;
        found.record = {.signature = stray.signature,
                        .run = run,
                        .payer = stray.payer,
                        .lifetime = {message.blockhash},
                        .fee = feeOf(message),
                        .signedAt = stray.at};
        ledger.transactions.recordFound(std::move(found), stray.settlement, act);
    }
}

} // namespace landfall
