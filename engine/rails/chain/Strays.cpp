#include "engine/rails/chain/Strays.h"

#include "engine/domain/Symbols.h"
#include "engine/rails/chain/Evidence.h"
#include "engine/rails/chain/History.h"
#include "engine/rails/chain/Lookup.h"
#include "engine/solana/Accounts.h"

namespace landfall {
namespace {

/// The instructions between the budget and the marker. A looked-up account is known only to be one.
Call callIn(const Message& message) {
    Call call;
    for (std::size_t i = budgetInstructionCount(message.version); i + 1 < message.instructions.size(); ++i) {
        const CompiledInstruction& compiled = message.instructions[i];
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
    for (const Instruction& instruction : decompile(message).value_or(std::vector<Instruction>())) {
        const auto transfer = readTransfer(instruction);
        if (!transfer)
            continue;
        Payment& payment = payments.emplace_back();
        payment.recipient = transfer->to;
        payment.amount = payment.received = transfer->amount;
        if (transfer->token) {
            payment.asset = {transfer->token, symbolOf(transfer->token->mint, ledger.identity().genesis)};
            payment.destination = TokenDestination{transfer->to};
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

/// The intents that a stray may have paid, each to be taken once.
class OpenIntents {
public:
    OpenIntents(Ledger& ledger, std::span<const Stray> strays) {
        for (const Stray& stray : strays) {
            for (const Payment& payment : stray.payments)
                m_byTrace[traceOf(payment)];
        }
        for (const Run& run : ledger.runs.all())
            m_runs[run.id] = run;
        for (const IntentState state : {IntentState::Pending, IntentState::Failed, IntentState::Unknown,
                                        IntentState::InFlight, IntentState::Cancelled}) {
            for (const auto& [id, run] : m_runs) {
                ledger.intents.forEach(id, state, [&](const Intent& intent) {
                    const auto wanted = m_byTrace.find(traceOf(intent.payment));
                    if (wanted != m_byTrace.end() && intent.withdrawal != Withdrawal::Replaced)
                        wanted->second.push_back(intent);
                });
            }
        }
    }

    /// Prefers the run that the marker names. Any other will do, since a file's fingerprint changes when it grows.
    std::optional<Intent> take(const Stray& stray, const Payment& payment) {
        std::list<Intent>& candidates = m_byTrace.at(traceOf(payment));
        const auto fits = [&](const Intent& intent) {
            return m_runs.at(intent.run).payer == stray.payer &&
                   (!payment.isCall() ||
                    isSameCall(decodeCall(intent.payment.call).value(), decodeCall(payment.call).value()));
        };
        auto found = std::ranges::find_if(candidates, [&](const Intent& intent) {
            return m_runs.at(intent.run).fingerprint == stray.fingerprint && fits(intent);
        });
        if (found == candidates.end())
            found = std::ranges::find_if(candidates, fits);
        if (found == candidates.end())
            return std::nullopt;
        Intent intent = std::move(*found);
        candidates.erase(found);
        return intent;
    }

private:
    std::map<RunId, Run> m_runs;
    std::map<TransferTrace, std::list<Intent>> m_byTrace;
};

RunId recoveredRunOf(Ledger& ledger, const Address& payer) {
    return ledger.runs.put({.name = "recovered " + toText(payer),
                            .kind = RunKind::Recovered,
                            .payer = payer,
                            .fingerprint = QStringLiteral("recovered")});
}

} // namespace

TransferTrace traceOf(const Payment& payment) {
    return {payment.destination ? payment.destination->account : payment.recipient, payment.asset.mint(),
            payment.amount};
}

bool isSameCall(const Call& one, const Call& other) {
    const auto sameAccount = [](const CallAccount& left, const CallAccount& right) {
        return std::holds_alternative<TableEntry>(left.source) || std::holds_alternative<TableEntry>(right.source) ||
               left.source == right.source;
    };
    return std::ranges::equal(one.instructions, other.instructions,
                              [&](const CallInstruction& left, const CallInstruction& right) {
                                  return left.program == right.program && left.data == right.data &&
                                         std::ranges::equal(left.accounts, right.accounts, sameAccount);
                              });
}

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
        Stray stray{signatures[i], payer, *lookups[i].landed, marked.onChain.bytes, marked.marker.fingerprint};
        if (stray.settlement.paid())
            stray.payments = co_await paymentsIn(connection, ledger, marked);
        result.strays.push_back(std::move(stray));
    }
    if (!std::ranges::all_of(signatures, [&](const Signature& each) { return ledger.quarantines.isKnownStray(each); }))
        ledger.quarantines.holdForStrays(payer, signatures);
}

void recordStrays(Ledger& ledger, std::span<const Stray> strays, const Act& act) {
    Database::Transaction write(ledger.db);
    OpenIntents open(ledger, strays);
    for (const Stray& stray : strays) {
        if (ledger.transactions.find(stray.signature))
            continue;
        NewTransaction found{.bytes = stray.bytes};
        for (const Payment& payment : stray.payments) {
            auto intent = open.take(stray, payment);
            if (!intent)
                intent = ledger.intents.find(ledger.intents.add(recoveredRunOf(ledger, stray.payer), payment));
            found.intents.push_back(std::move(*intent));
        }
        const Message message = parseTransaction(stray.bytes).value().message;
        found.record = {.signature = stray.signature,
                        .run = found.intents.empty() ? recoveredRunOf(ledger, stray.payer) : found.intents.front().run,
                        .payer = stray.payer,
                        .lifetime = {message.blockhash},
                        .fee = feeOf(message),
                        .signedAt = ledger.events.now()};
        ledger.transactions.recordFound(std::move(found), stray.settlement, act);
    }
    ledger.intents.revise();
    write.commit();
}

} // namespace landfall
