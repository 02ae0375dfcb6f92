#include "engine/text/Words.h"

#include "engine/domain/codes/Money.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Numbers.h"

#include <QLocale>

namespace landfall {

QString wordsFor(IntentState state) {
    switch (state) {
    case IntentState::Held: return Text::tr("Awaiting approval");
    case IntentState::Pending: return Text::tr("Pending");
    case IntentState::InFlight: return Text::tr("In flight");
    case IntentState::Paid: return Text::tr("Paid");
    case IntentState::Failed: return Text::tr("Failed");
    case IntentState::Unknown: return Text::tr("Unknown");
    case IntentState::Cancelled: break;
    }
    return Text::tr("Cancelled");
}

QString wordsFor(Evidence evidence) {
    switch (evidence) {
    case Evidence::Status: return Text::tr("Finalized status");
    case Evidence::Cache: return Text::tr("Status cache");
    case Evidence::Blocks: return Text::tr("Blocks read");
    case Evidence::Provider: return Text::tr("The provider's refusal");
    case Evidence::Operator: break;
    }
    return Text::tr("A person's word");
}

QString wordsFor(BuildReason reason) {
    switch (reason) {
    case BuildReason::First: return Text::tr("First try");
    case BuildReason::Expired: return Text::tr("After expiry");
    case BuildReason::Repacked: return Text::tr("Repacked");
    case BuildReason::Operator: return Text::tr("After a verdict");
    case BuildReason::Retry: break;
    }
    return Text::tr("Retried");
}

QString wordsFor(ErrorClass errorClass) {
    switch (errorClass) {
    case ErrorClass::Transport: return Text::tr("No usable answer");
    case ErrorClass::Throttle: return Text::tr("Rate limited");
    case ErrorClass::Construction: return Text::tr("Rejected as malformed");
    case ErrorClass::Execution: break;
    }
    return Text::tr("Rejected by the runtime");
}

QString wordsFor(EventKind kind) {
    switch (kind) {
    case EventKind::Created: return Text::tr("Ledger created");
    case EventKind::Imported: return Text::tr("Imported");
    case EventKind::Signed: return Text::tr("Signed");
    case EventKind::Sighted: return Text::tr("Sighted");
    case EventKind::Landed: return Text::tr("Landed");
    case EventKind::Expired: return Text::tr("Expired");
    case EventKind::Unknown: return Text::tr("Outcome unknown");
    case EventKind::Failed: return Text::tr("Failed");
    case EventKind::Cancelled: return Text::tr("Cancelled");
    case EventKind::Retried: return Text::tr("Retried");
    case EventKind::Paused: return Text::tr("Paused");
    case EventKind::Resumed: return Text::tr("Resumed");
    case EventKind::Quarantined: return Text::tr("Quarantined");
    case EventKind::Cleared: return Text::tr("Quarantine cleared");
    case EventKind::Corrected: return Text::tr("Outcome corrected");
    case EventKind::Recovered: return Text::tr("Recovered from the chain");
    case EventKind::Held: return Text::tr("Approval requested");
    case EventKind::Approved: return Text::tr("Approved");
    case EventKind::Rejected: return Text::tr("Not approved");
    case EventKind::Placed: return Text::tr("Placed");
    case EventKind::Configured: break;
    }
    return Text::tr("Settings changed");
}

QString wordsFor(AuditTrigger trigger) {
    switch (trigger) {
    case AuditTrigger::Pay: return Text::tr("After paying");
    case AuditTrigger::Resume: return Text::tr("After resuming");
    case AuditTrigger::Console: return Text::tr("After a console run");
    case AuditTrigger::Api: return Text::tr("During API activity");
    case AuditTrigger::Request: return Text::tr("On request");
    case AuditTrigger::Chain: break;
    }
    return Text::tr("Against the chain");
}

QString wordsFor(const std::optional<Settlement>& settlement) {
    if (!settlement)
        return Text::tr("Live");
    switch (settlement->outcome) {
    case Outcome::Landed: return settlement->paid() ? Text::tr("Landed") : Text::tr("Landed with an error");
    case Outcome::Expired:
        return settlement->evidence == Evidence::Provider ? Text::tr("Rejected") : Text::tr("Expired");
    case Outcome::Unknown: break;
    }
    return Text::tr("Unknown");
}

QString explain(IntentState state) {
    switch (state) {
    case IntentState::Held: return Text::tr("Nothing is signed for it until it has been approved.");
    case IntentState::Pending: return Text::tr("Not paid yet. No live transaction carries it.");
    case IntentState::InFlight: return Text::tr("A transaction carries it, and is not final yet.");
    case IntentState::Paid: return Text::tr("A transaction that carries it is final, without error.");
    case IntentState::Failed: return Text::tr("Not paid, and Landfall has stopped trying. A person may retry it.");
    case IntentState::Unknown:
        return Text::tr("It may have been paid. It will not be sent again until that is settled.");
    case IntentState::Cancelled: break;
    }
    return Text::tr("Withdrawn before it was paid.");
}

QString explain(Evidence evidence) {
    switch (evidence) {
    case Evidence::Status: return Text::tr("A node gave its status as finalized.");
    case Evidence::Cache:
        return Text::tr("A node on the final chain, past the deadline and remembering the transaction's whole "
                        "lifetime, had not seen it.");
    case Evidence::Blocks: return Text::tr("The finalized blocks that could hold it were read.");
    case Evidence::Provider:
        return Text::tr("The provider refused its only attempt, or said that its transfer had failed.");
    case Evidence::Operator: break;
    }
    return Text::tr("There is no proof: a person decided, and accepted the risk.");
}

QString explain(BuildReason reason) {
    switch (reason) {
    case BuildReason::First: return Text::tr("It is the first transaction for its payments.");
    case BuildReason::Expired: return Text::tr("The transaction before it was proven to have expired.");
    case BuildReason::Repacked: return Text::tr("The transaction before it landed with an error, and paid nobody.");
    case BuildReason::Operator: return Text::tr("A person decided that the transaction before it had not paid.");
    case BuildReason::Retry: break;
    }
    return Text::tr("A person asked for a failed or cancelled payment to be tried again.");
}

QString explain(const std::optional<Settlement>& settlement) {
    if (!settlement)
        return Text::tr("It may still land, so its payments will not be signed again.");
    switch (settlement->outcome) {
    case Outcome::Landed:
        return settlement->paid() ? Text::tr("Its payments were made.")
                                  : Text::tr("Its fee was charged, and nobody was paid.");
    case Outcome::Expired: return Text::tr("It paid nobody and cost nothing.");
    case Outcome::Unknown: break;
    }
    return Text::tr(
        "Nothing proves that it landed, or that it did not. Its payer signs nothing until that is settled.");
}

QString localAmountText(Total units, int decimals) {
    return localNumberText(toText(formatFixed(units, decimals)));
}

QString moneyText(const Asset& asset, Total units) {
    return toText(money(asset, units));
}

QString describeChainError(const QString& json) {
    const TransactionError error = parseTransactionError(json);
    if (!error.instruction)
        return error.name.isEmpty() ? json : error.name;
    const QString cause =
        error.customCode ? fill(Text::tr("the program's error number %1"), *error.customCode) : error.instructionError;
    return fill(Text::tr("instruction %1 failed with %2"), *error.instruction + 1, cause);
}

QDateTime localTimeOf(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

QString dateText(Timestamp time) {
    return localTimeOf(time).date().toString(Qt::ISODate);
}

QString describeCluster(const Blockhash& genesis) {
    return toText(clusterName(genesis));
}

QString countOfPayments(std::int64_t count) {
    return countOf(count, Text::tr("payment"), Text::tr("payments"));
}

QString countOfTransactions(std::int64_t count) {
    return countOf(count, Text::tr("transaction"), Text::tr("transactions"));
}

QString describePayment(const Payment& payment) {
    return payment.isCall() ? Text::tr("a program call")
                            : fill(Text::tr("%1 to %2"), moneyText(payment.asset, payment.amount), payment.recipient);
}

QString describeAudit(const Audit& audit) {
    const QString checked = grouped(audit.intents);
    const bool readTheChain = audit.trigger == AuditTrigger::Chain;
    QStringList sentences;
    if (audit.duplicates > 0)
        sentences << fill(Text::tr("PAID MORE THAN ONCE: %1 (%2 checked)."), countOfPayments(audit.duplicates),
                          checked);
    else if (!audit.isClean())
        sentences << fill(Text::tr("Not all is accounted for (%1 checked)."), checked);
    else if (readTheChain)
        sentences << fill(Text::tr("No payment was made twice (%1 checked against the chain)."), checked);
    else
        sentences << fill(Text::tr("No payment was made twice, by this ledger's records (%1 checked)."), checked);
    if (audit.repeats > 0)
        sentences << fill(Text::tr("INVOICES PAID BY TWO RUNS: %1."), grouped(*audit.repeats));
    if (audit.unverified > 0)
        sentences << fill(Text::tr("Not verified: %1."), countOfTransactions(*audit.unverified));
    if (audit.unmatched > 0)
        sentences << fill(Text::tr("On the chain, and matched to no debt: %1."), grouped(*audit.unmatched));
    if (audit.badApprovals > 0)
        sentences << fill(Text::tr("REQUESTS THAT THEIR APPROVALS DO NOT BEAR OUT: %1."), grouped(*audit.badApprovals));
    return sentences.join(u' ');
}

} // namespace landfall
