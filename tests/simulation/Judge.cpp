#include "tests/simulation/Judge.h"

#include "engine/solana/Call.h"
#include "engine/text/Wording.h"

namespace landfall::simulation {
namespace {

constexpr int everything = 1'000'000;

class WatchedKey final : public Signer {
public:
    WatchedKey(std::shared_ptr<const Signer> key, std::function<void()> onSign)
        : m_key(std::move(key)), m_onSign(std::move(onSign)) {}

    [[nodiscard]] Address address() const override { return m_key->address(); }
    Task<std::vector<Signature>> signEach(std::vector<Bytes> messages) const override {
        m_onSign();
        return m_key->signEach(std::move(messages));
    }

private:
    std::shared_ptr<const Signer> m_key;
    std::function<void()> m_onSign;
};

/// The workload's calls are transfers, whose second account is the recipient.
Address recipientOf(const Payment& payment) {
    if (!payment.isCall())
        return payment.recipient;
    return std::get<Address>(decodeCall(payment.call).value().instructions.at(0).accounts.at(1).source);
}

std::int64_t countIn(IntentState state, std::span<const Intent> intents) {
    return std::ranges::count(intents, state, &Intent::state);
}

} // namespace

Judge::Judge(Machine& machine, const Workload& workload, const Settings& settings)
    : m_machine(machine), m_chain(machine.world().chain), m_story(machine.world().story), m_workload(workload),
      m_maxFee(settings.maxFee), m_hasArchive(settings.urls.contains(Sandbox::archiveUrl)) {
    m_chain.hooks().onSigned = [this](const Transaction& transaction) { witness(transaction); };
}

std::shared_ptr<const Signer> Judge::watched(std::shared_ptr<const Signer> key,
                                             std::function<const Ledger&()> ledger) const {
    const Address payer = key->address();
    return std::make_shared<WatchedKey>(std::move(key), [this, payer, ledger = std::move(ledger)] {
        if (!m_machine.isDown() && (ledger().quarantines.holds(payer) || !ledger().transactions.unknown(payer).empty()))
            m_story.convict(Offence::SignedInQuarantine, toText(payer));
    });
}

void Judge::witness(const Transaction& transaction) {
    const Signature& signature = transaction.signatures.front();
    m_lastDangerousBlock = m_chain.tipHeight() + blockhashLife + 1;
    if (m_durable.contains(signature))
        return;
    if (const auto ledger = open(m_machine.disk().durableImage())) {
        for (const TransactionRecord& record : ledger->transactions.after({}, everything)) {
            m_durable.insert(record.signature);
            checkTransaction(record);
        }
    }
    if (!m_durable.contains(signature))
        m_story.convict(Offence::SentBeforeDurable, fill("a power cut now would lose %1", signature));
}

std::unique_ptr<Ledger> Judge::open(Disk::Image image) {
    const QString path = m_machine.pathOf("copy.db");
    m_machine.disk().install(path, std::move(image));
    try {
        return Ledger::exists(path) ? Ledger::open(path, m_machine.world().clock) : nullptr;
    } catch (const Error& damage) {
        m_story.convict(Offence::Broke, m_machine.anonymous(toText(damage)));
        return nullptr;
    }
}

void Judge::inspect() {
    for (const Debt& debt : m_workload.debts) {
        if (const auto balance = debt.balance(m_chain); balance > debt.received.value * debt.rows)
            m_story.convict(Offence::Overpaid, fill("%1 has %2, and was owed %3 times %4", debt.recipient, balance,
                                                    debt.rows, debt.received));
    }
    if (const auto ledger = open(m_machine.disk().currentImage())) {
        for (const TransactionRecord& record : ledger->transactions.after({}, everything))
            checkTransaction(record);
        checkEvents(*ledger);
        const Intents intents = intentsByDebt(*ledger);
        for (std::size_t i = 0; i < intents.size(); ++i)
            checkIntents(m_workload.debts[i], intents[i]);
    }
    m_story.stopIfConvicted();
}

void Judge::checkTransaction(const TransactionRecord& record) {
    if (record.fee > m_maxFee || (record.notAfter && record.signedAt > record.notAfter))
        m_story.convict(Offence::PastItsLimits, fill("%1 costs too much, or was signed too late", record.signature));
    if (!record.settlement || record.settlement->outcome == Outcome::Unknown)
        return;
    const Settlement& settlement = *record.settlement;
    const auto truth = m_chain.execution(record.signature);
    if (settlement.outcome == Outcome::Expired) {
        if (truth || m_chain.finalizedHeight() <= record.lifetime.lastValidHeight)
            m_story.convict(Offence::FalseExpiry,
                            fill("%1 %2. The ledger says: %3", record.signature,
                                 toText(std::string_view(truth ? "landed" : "could land")), settlement.detail));
        return;
    }
    const bool isTrue = truth && truth->height <= m_chain.finalizedHeight() && truth->fee == record.fee &&
                        truth->error.empty() == settlement.paid() &&
                        settlement.slot.value_or(truth->slot) == truth->slot;
    if (!isTrue)
        m_story.convict(Offence::FalsePayment,
                        fill("no finalized block has %1 as the ledger does: %2", record.signature, settlement.detail));
}

void Judge::checkEvents(const Ledger& ledger) {
    for (const Event& event : ledger.events.after({}, everything)) {
        m_sawUnknown = m_sawUnknown || event.kind == EventKind::Unknown;
        if (event.kind == EventKind::Corrected)
            m_story.convict(Offence::FalsePayment, "an outcome had to be corrected: " + toText(event.act.reason));
        if (event.kind == EventKind::Unknown && m_hasArchive)
            m_story.convict(Offence::PersonNeeded, "a healthy archive was at hand: " + toText(event.act.reason));
        if (event.kind == EventKind::Quarantined && !m_sawUnknown && !m_restored)
            m_story.convict(Offence::PersonNeeded, "a quarantine has no cause: " + toText(event.act.reason));
    }
}

void Judge::checkIntents(const Debt& debt, std::span<const Intent> intents) {
    if (countIn(IntentState::Paid, intents) > paymentsTo(debt))
        m_story.convict(Offence::FalsePayment, fill("%1 has less than the ledger says", debt.recipient));
    const auto failed = std::ranges::find(intents, IntentState::Failed, &Intent::state);
    if (failed != intents.end() && !debt.mayFail && !debt.notAfter)
        m_story.convict(Offence::FalseFailure,
                        fill("nothing is wrong with %1, yet: %2", debt.recipient, failed->error));
}

std::optional<std::pair<Offence, QString>> Judge::unfinished() {
    const auto ledger = open(m_machine.disk().currentImage());
    if (ledger && (ledger->runs.totals().open() > 0 || !ledger->quarantines.open().empty()))
        return std::pair(Offence::Unsettled, QString("payments are open, or an account is in quarantine"));
    const Intents intents = ledger ? intentsByDebt(*ledger) : Intents(m_workload.debts.size());
    for (std::size_t i = 0; i < intents.size(); ++i) {
        const Debt& debt = m_workload.debts[i];
        const std::int64_t payments = paymentsTo(debt);
        if (payments < debt.rows && !debt.notAfter)
            return std::pair(Offence::Unsettled, fill("%1 got %2 of %3 payments", debt.recipient, payments, debt.rows));
        if (debt.balance(m_chain) != debt.received.value * countIn(IntentState::Paid, intents[i]))
            return std::pair(Offence::PaymentNotRecorded, fill("%1 has more than the ledger says", debt.recipient));
    }
    return std::nullopt;
}

void Judge::noteRestore() {
    m_restored = true;
    m_durable.clear();
}

void Judge::report() {
    const std::string group = m_hasArchive ? "seeds with an archive node" : "seeds without an archive node";
    m_story.count(group);
    m_story.count(group + " where an unknown outcome needed a person", m_sawUnknown ? 1 : 0);
    const auto ledger = open(m_machine.disk().currentImage());
    if (!ledger)
        return;
    Tally outcomes;
    for (const TransactionRecord& record : ledger->transactions.after({}, everything)) {
        const Settlement& settlement = record.settlement.value();
        const std::string_view outcome = settlement.error.isEmpty() ? nameOf(settlement.outcome) : "failed";
        ++outcomes[fill("transactions: %1, by %2", outcome, nameOf(settlement.evidence.value())).toStdString()];
    }
    for (const auto& [what, times] : outcomes)
        m_story.count(what, times);
    m_story.count("payments made", ledger->runs.totals().count(IntentState::Paid));
}

Judge::Intents Judge::intentsByDebt(const Ledger& ledger) const {
    const auto& debts = m_workload.debts;
    Intents intents(debts.size());
    for (const Run& run : ledger.runs.all()) {
        for (const IntentState state : {IntentState::Paid, IntentState::Failed}) {
            ledger.intents.forEach(run.id, state, [&](const Intent& intent) {
                const auto debt = std::ranges::find(debts, recipientOf(intent.payment), &Debt::recipient);
                intents.at(debt - debts.begin()).push_back(intent);
            });
        }
    }
    return intents;
}

std::int64_t Judge::paymentsTo(const Debt& debt) const {
    return static_cast<std::int64_t>(debt.balance(m_chain) / debt.received.value);
}

} // namespace landfall::simulation
