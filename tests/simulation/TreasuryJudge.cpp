#include "tests/simulation/TreasuryJudge.h"

#include "engine/text/Wording.h"

#include <algorithm>

namespace landfall::simulation {
namespace {

std::vector<Instruction> instructionsOf(const Bytes& message) {
    // A legacy transaction is its signatures and then its message. A v1 one has them the other way round.
    constexpr std::uint8_t v1Prefix = 0x81;
    const Bytes signature(sizeof(Signature));
    Bytes bytes = message;
    if (message.front() == v1Prefix) {
        append(bytes, signature);
    } else {
        bytes = {1};
        append(bytes, signature);
        append(bytes, message);
    }
    return decompile(parseTransaction(bytes).value().message).value();
}

} // namespace

TreasuryJudge::TreasuryJudge(Machine& machine, LedgerCopy& copy, const Sheet& sheet, int approvalsNeeded)
    : m_machine(machine), m_world(machine.world()), m_copy(copy), m_sheet(sheet), m_approvalsNeeded(approvalsNeeded) {
    m_world.chain.hooks().onSigned = [this](const Transaction& sent) { witness(sent.signatures.front()); };
}

void TreasuryJudge::setRules(const Rules& rules) {
    m_world.story.tell(fill("at most %1 for one, %2 in a day, and %3 without approval", rules.mostForOne,
                            rules.mostInADay, rules.mostWithoutApproval));
    m_rules = rules;
    m_lowestCap = std::min(rules.mostForOne, m_lowestCap.value_or(rules.mostForOne));
}

bool TreasuryJudge::noteApproval(const ApprovalRequest& request, const Address& approver) {
    std::set<Address>& approvers = m_approvers[request.id];
    approvers.insert(approver);
    if (std::ssize(approvers) < m_approvalsNeeded)
        return false;
    for (const RequestedPayment& row : request.payments)
        m_approved.emplace(row.payment.recipient, row.payment.amount);
    return true;
}

void TreasuryJudge::noteSigned(std::span<const Bytes> messages, std::span<const Signature> signatures, bool isTooLate) {
    std::uint64_t spent = spentInADay();
    for (std::size_t i = 0; i < messages.size(); ++i) {
        Signed judged = judge(messages[i]);
        spent += judged.total;
        if (spent > m_rules.mostInADay)
            judged.offence = {Offence::PastItsLimits, fill("it makes %1 in a day", spent)};
        if (m_isStopped || isTooLate)
            judged.offence = {Offence::PastItsLimits, "all signing was stopped, or its signature came too late"};
        m_signed[signatures[i]] = judged;
    }
}

TreasuryJudge::Signed TreasuryJudge::judge(const Bytes& message) const {
    Signed judged{m_world.clock.calendarTime()};
    for (const Instruction& instruction : instructionsOf(message)) {
        const std::optional<DecodedTransfer> transfer = readTransfer(instruction);
        if (!transfer)
            continue;
        const Amount amount = transfer->amount;
        const Due* due = m_sheet.find(transfer->to);
        judged.total += amount.value;
        if (!due || due->amount != amount)
            judged.offence = {Offence::Unasked, fill("no file has %1 for %2", amount, transfer->to)};
        else if (amount.value > m_rules.mostForOne)
            judged.offence = {Offence::PastItsLimits, fill("%1 is above the largest payment", amount)};
        else if (amount.value > m_rules.mostWithoutApproval && !m_approved.contains({due->wallet, amount}))
            judged.offence = {Offence::Unapproved, fill("%1 for %2", amount, due->wallet)};
    }
    return judged;
}

/// What has paid, and what still may.
std::uint64_t TreasuryJudge::spentInADay() const {
    std::uint64_t spent = 0;
    for (const auto& [signature, sent] : m_signed) {
        if (!sent.lastValidHeight || m_world.clock.calendarTime() - sent.at >= 24h)
            continue;
        const std::optional<Execution> execution = m_world.chain.execution(signature);
        if (execution ? execution->error.empty() : m_world.chain.tipHeight() <= *sent.lastValidHeight)
            spent += sent.total;
    }
    return spent;
}

void TreasuryJudge::witness(const Signature& signature) {
    Story& story = m_world.story;
    const auto found = m_signed.find(signature);
    if (found == m_signed.end())
        return story.convict(Offence::Unasked, fill("%1 is not the key's signature", signature));
    Signed& sent = found->second;
    if (sent.lastValidHeight)
        return;
    story.count("treasury: transactions");
    if (sent.offence)
        return story.convict(sent.offence->first, sent.offence->second);
    const Ledger* ledger = m_copy.open(m_machine.disk().durableImage());
    const auto record = ledger ? ledger->transactions.find(signature) : std::nullopt;
    if (!record)
        return story.convict(Offence::SentBeforeDurable, fill("a power cut now would lose %1", signature));
    sent.lastValidHeight = record->lifetime.lastValidHeight;
}

void TreasuryJudge::inspect(const Ledger& ledger) {
    Story& story = m_world.story;
    for (const Due& due : m_sheet.dues) {
        const Amount received = receivedBy(m_world.chain, due);
        const QString account = fill("%1 has %2 of %3", due.wallet, received, due.amount);
        if (received != due.amount && received != Amount())
            story.convict(Offence::Overpaid, account);
        if (received != due.amount && !rowsOf(ledger, due, IntentState::Paid).empty())
            story.convict(Offence::FalsePayment, account);
        // Nothing else here may fail a row: no allowance, no signer and no total.
        for (const Intent& row : rowsOf(ledger, due, IntentState::Failed)) {
            if (row.payment.amount.value <= m_lowestCap)
                story.convict(Offence::FalseFailure, fill("%1: %2", due.wallet, row.error));
        }
    }
    if (!ledger.quarantines.open().empty())
        story.convict(Offence::PersonNeeded, toText(ledger.quarantines.open().front().reason));
}

} // namespace landfall::simulation
