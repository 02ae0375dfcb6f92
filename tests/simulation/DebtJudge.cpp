#include "tests/simulation/DebtJudge.h"

#include "engine/text/Wording.h"

namespace landfall::simulation {

DebtJudge::DebtJudge(World& world, Workload& workload)
    : m_world(world), m_story(world.story), m_workload(workload), m_debts(workload.debts) {}

void DebtJudge::checkSending(const TransactionRecord& record, std::span<const Entry> carried) {
    Sent sent{.lastValidHeight = record.lifetime.lastValidHeight};
    QStringList names;
    for (const Entry& entry : carried) {
        if (!entry.debt)
            return m_story.convict(Offence::Unasked, fill("intent %1 stands for no debt", entry.intent.id));
        checkAskedFor(entry);
        checkOwner(*entry.debt->payee, record.signedAt);
        const Payment& payment = entry.intent.payment;
        const Amount ofCall = entry.debt->amount;
        sent.transfers.push_back(payment.isCall() ? Transfer{entry.debt, ofCall, ofCall}
                                                  : Transfer{entry.debt, payment.amount, payment.received});
        names << entry.debt->name;
    }
    m_story.tell(fill("%1 leaves, for %2", record.signature, names.join(u' ')));
    m_debts.noteSent(record.signature, sent);

    for (const Entry& entry : carried) {
        if (m_debts.exposureOf(*entry.debt) > entry.debt->parts)
            m_story.convict(Offence::Overpaid,
                            fill("%1 is sent again, although it is paid or may still be", entry.debt->name));
    }
}

void DebtJudge::checkAskedFor(const Entry& entry) {
    const Debt& debt = *entry.debt;
    const Payment& payment = entry.intent.payment;
    const Row row{entry.debt, payment.isCall() ? debt.amount : payment.amount};
    if (!debt.amountsAsked.contains(row.amount))
        m_story.convict(Offence::Unasked, fill("nobody asked for %1 to be paid with %2", debt.name, row.amount));
    if (debt.notBefore > m_world.clock.calendarTime())
        m_story.convict(Offence::Unasked, fill("%1 is not due yet", debt.name));

    const Job* job = m_workload.jobOf(entry.run.name);
    if (job && job->name == entry.run.name && job->accepted && std::ranges::count(*job->accepted, row) == 0)
        m_story.convict(Offence::Unasked, fill("%1 with %2 has left its file", debt.name, row.amount));
}

void DebtJudge::checkOwner(const Payee& payee, Timestamp signedAt) {
    if (!payee.soldBy || signedAt < *payee.soldBy)
        return;
    if (parseTokenAccount(m_world.chain.account(payee.tokenAccount).value()).value().owner != payee.wallet)
        m_story.convict(Offence::Unasked, fill("%1 no longer owns the account that is paid", payee.wallet));
}

void DebtJudge::checkClaim(const Debt& debt, const Signature& signature, std::int64_t parts) {
    // A person can call a transaction landed that never even left the machine.
    if (!m_debts.sent().contains(signature) && m_debts.wasGuessed(signature))
        return;
    if (m_debts.partsIn(signature, debt) < parts)
        m_story.convict(Offence::FalsePayment,
                        fill("%1 is called paid by %2, which was for another debt", debt.name, signature));
    else if (!m_debts.hasPaid(signature) && !m_debts.wasGuessed(signature))
        m_story.convict(Offence::FalsePayment,
                        fill("%1 is called paid by %2, which has not paid", debt.name, signature));
}

void DebtJudge::checkBalances() {
    for (const Payee& payee : m_debts.payees()) {
        const std::uint64_t balance = m_debts.balanceOf(payee);
        const std::uint64_t expected = m_debts.expectedBalanceOf(payee);
        if (balance != expected)
            m_story.convict(balance > expected ? Offence::Overpaid : Offence::FalsePayment,
                            fill("%1 has %2, and Landfall's records make it %3", payee.wallet, balance, expected));
    }
}

void DebtJudge::checkEntries(const Ledger& ledger) {
    std::map<std::pair<const Debt*, TransactionId>, std::int64_t> claims;
    for (const Entry& entry : entriesOf(m_workload, ledger)) {
        const Intent& intent = entry.intent;
        if (!entry.debt)
            continue;
        const Debt& debt = *entry.debt;
        if (intent.state == IntentState::Paid) {
            const TransactionId paidBy = intent.transaction.value();
            const std::int64_t parts = ++claims[{&debt, paidBy}];
            checkClaim(debt, ledger.transactions.get(paidBy).signature, parts);
        }
        const bool mayFail = debt.payee->mayFail || debt.notAfter || m_debts.wasRiskTaken();
        if (intent.state == IntentState::Failed && !mayFail)
            m_story.convict(Offence::FalseFailure, fill("nothing is wrong with %1, yet: %2", debt.name, intent.error));
    }
}

Complaint DebtJudge::unfinished(const Ledger& ledger) const {
    for (const auto& [signature, sent] : m_debts.sent()) {
        const auto record = ledger.transactions.find(signature);
        const bool isRecorded = record && record->settlement && record->settlement->paid();
        if (m_debts.hasPaid(signature) != isRecorded)
            return std::pair(Offence::PaymentNotRecorded, fill("the ledger is wrong about %1", signature));
    }
    const std::vector<Entry> entries = entriesOf(m_workload, ledger);
    for (const Debt& debt : m_debts.all()) {
        const std::int64_t payments = std::ssize(m_debts.paymentsOf(debt));
        const std::int64_t calledPaid = std::ranges::count_if(entries, [&](const Entry& entry) {
            return entry.debt == &debt && entry.intent.state == IntentState::Paid;
        });
        const std::int64_t accountedFor = calledPaid + debt.struckOff;
        // Told that a request has failed, its client gives up.
        const bool isGivenUp = std::ranges::any_of(entries, [&](const Entry& entry) {
            return entry.debt == &debt && entry.run.kind == RunKind::Api && entry.intent.state == IntentState::Failed;
        });
        if (debt.isOwed && !debt.notAfter && !isGivenUp && payments < debt.parts)
            return std::pair(Offence::Unsettled, fill("%1 got %2 of %3 payments", debt.name, payments, debt.parts));
        if (accountedFor < std::min(payments, debt.parts))
            return std::pair(Offence::PaymentNotRecorded,
                             fill("%1 is paid, and the ledger does not say so", debt.name));
    }
    return std::nullopt;
}

void DebtJudge::checkAudit(const Ledger& ledger) {
    // Two kinds of payment are beyond an audit: one in another amount, and one that a person has dismissed.
    std::int64_t tooMany = 0;
    std::int64_t beyondAudit = 0;
    for (const Debt& debt : m_debts.all()) {
        const std::vector<Transfer> payments = m_debts.paymentsOf(debt);
        const std::int64_t surplus = std::max<std::int64_t>(std::ssize(payments) - debt.parts, 0);
        const bool isOneAmount =
            std::ranges::all_of(payments, [&](const Transfer& each) { return each.amount == payments.front().amount; });
        (isOneAmount && debt.struckOff == 0 ? tooMany : beyondAudit) += surplus;
    }
    m_story.count("debts: payments too many, at a person's risk", tooMany + beyondAudit);

    const Audit audit = ledger.audits.compute(AuditTrigger::Request);
    const std::vector<Duplicate> duplicates = ledger.audits.duplicates();
    std::int64_t counted = audit.repeats.value_or(0);
    for (const Duplicate& duplicate : duplicates)
        counted += std::ssize(duplicate.transactions) - 1;
    m_story.count("debts: payments too many, that the audit counted", counted);
    if (counted < tooMany || counted > tooMany + beyondAudit || audit.duplicates != std::ssize(duplicates))
        m_story.convict(Offence::WrongAudit, fill("%1 payments were too many, and it counts %2", tooMany, counted));
}

} // namespace landfall::simulation
