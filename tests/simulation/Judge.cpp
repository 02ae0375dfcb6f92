#include "tests/simulation/Judge.h"

#include "engine/ledger/Rows.h"
#include "engine/text/Wording.h"

namespace landfall::simulation {
namespace {

constexpr int everything = 1'000'000;

using Records = std::vector<TransactionRecord>;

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

} // namespace

Judge::Judge(Machine& machine, Workload& workload, const Settings& settings)
    : m_machine(machine), m_chain(machine.world().chain), m_story(machine.world().story), m_workload(workload),
      m_debts(workload.debts), m_debtJudge(machine.world(), workload), m_copy(machine), m_maxFee(settings.maxFee),
      m_hasArchive(settings.urls.contains(Sandbox::archiveUrl)) {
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
    const Ledger* ledger = m_durable.contains(signature) ? nullptr : m_copy.open(m_machine.disk().durableImage());
    for (const TransactionRecord& record : ledger ? ledger->transactions.after({}, everything) : Records()) {
        checkTransaction(record);
        if (m_durable.contains(record.signature))
            continue;
        auto& [known, carried] = m_durable[record.signature];
        known = record;
        for (Intent& intent : ledger->intents.carriedBy(record.id))
            carried.push_back(entryOf(m_workload, *ledger, std::move(intent)));
    }
    if (!m_durable.contains(signature))
        return m_story.convict(Offence::SentBeforeDurable, fill("a power cut now would lose %1", signature));
    const auto& [record, carried] = m_durable.at(signature);
    const bool isDead = m_chain.tipHeight() > record.lifetime.lastValidHeight;
    if (!m_debts.sent().contains(signature) && !isDead)
        m_debtJudge.checkSending(record, carried);
}

void Judge::inspect() {
    m_debtJudge.checkBalances();
    if (const Ledger* ledger = m_copy.open(m_machine.disk().currentImage())) {
        for (const TransactionRecord& record : ledger->transactions.after({}, everything))
            checkTransaction(record);
        checkEvents(*ledger);
        checkInFlight(*ledger);
        m_seesQuarantine = !ledger->quarantines.open().empty();
        m_debtJudge.checkEntries(*ledger);
    }
    m_story.stopIfConvicted();
}

void Judge::checkTransaction(const TransactionRecord& record) {
    if (record.fee > m_maxFee || (record.notAfter && record.signedAt > record.notAfter))
        m_story.convict(Offence::PastItsLimits, fill("%1 costs too much, or was signed too late", record.signature));
    if (!record.settlement || record.settlement->outcome == Outcome::Unknown)
        return;
    const Settlement& settlement = *record.settlement;
    if (settlement.evidence == Evidence::Operator && m_debts.wasGuessed(record.signature))
        return;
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
        if (event.kind == EventKind::Corrected && !(event.signature && m_debts.wasGuessed(*event.signature)))
            m_story.convict(Offence::FalsePayment, "an outcome had to be corrected: " + toText(event.act.reason));
        if (event.kind == EventKind::Unknown && m_hasArchive)
            m_story.convict(Offence::PersonNeeded, "a healthy archive was at hand: " + toText(event.act.reason));
        if (event.kind == EventKind::Quarantined && !m_sawUnknown && !m_restored)
            m_story.convict(Offence::PersonNeeded, "a quarantine has no cause: " + toText(event.act.reason));
    }
}

/// No index lists these payments, so the ledger finds them only through their live transactions.
void Judge::checkInFlight(const Ledger& ledger) {
    const auto found = ledger.db.query("SELECT count(*) FROM (" + rows::idsInFlight + ')').value<std::int64_t>();
    if (found != ledger.runs.totals().count(IntentState::InFlight))
        m_story.convict(Offence::Unsettled, "a payment in flight does not have exactly one live transaction");
}

Complaint Judge::unfinished() {
    const Ledger* ledger = m_copy.open(m_machine.disk().currentImage());
    if (!ledger)
        return std::pair(Offence::Unsettled, QString("there is no ledger"));
    if (ledger->runs.totals().open() > 0 || !ledger->quarantines.open().empty())
        return std::pair(Offence::Unsettled, QString("payments are open, or an account is in quarantine"));
    return m_debtJudge.unfinished(*ledger);
}

void Judge::noteRestore() {
    m_restored = true;
    m_durable.clear();
}

void Judge::excuseWhatIsUnderWay() {
    const Ledger* ledger = m_copy.open(m_machine.disk().currentImage());
    for (const auto& [signature, sent] : m_debts.sent()) {
        if (!m_debts.isFinal(signature) && !(ledger && ledger->transactions.find(signature))) {
            m_story.count("risk: a transaction was under way at a restore");
            m_debts.noteAbandoned(signature);
        }
    }
}

void Judge::noteCalm() {
    const Ledger* ledger = m_copy.open(m_machine.disk().currentImage());
    for (const TransactionRecord& record : ledger ? ledger->transactions.needingLastLook() : Records())
        m_debts.revokeExcuse(record.signature);
}

void Judge::conclude() {
    const std::string group = m_hasArchive ? "seeds with an archive node" : "seeds without an archive node";
    m_story.count(group);
    m_story.count(group + " where an unknown outcome needed a person", m_sawUnknown ? 1 : 0);
    const Ledger* ledger = m_copy.open(m_machine.disk().currentImage());
    if (!ledger)
        return;
    m_debtJudge.checkAudit(*ledger);
    Tally outcomes;
    for (const TransactionRecord& record : ledger->transactions.after({}, everything)) {
        const Settlement& settlement = record.settlement.value();
        const std::string_view outcome = settlement.error.isEmpty() ? nameOf(settlement.outcome) : "failed";
        ++outcomes[fill("transactions: %1, by %2", outcome, nameOf(settlement.evidence.value())).toStdString()];
    }
    for (const auto& [what, times] : outcomes)
        m_story.count(what, times);
    m_story.count("debts: paid", ledger->runs.totals().count(IntentState::Paid));
}

} // namespace landfall::simulation
