#pragma once

#include "engine/domain/Records.h"
#include "engine/text/Wording.h"

#include <QDateTime>

// What the ledger's stored names are called in front of people. `wordsFor` gives a label, `explain` a sentence.
namespace landfall {

QString wordsFor(IntentState state);
QString wordsFor(Evidence evidence);
QString wordsFor(BuildReason reason);
QString wordsFor(ErrorClass errorClass);
QString wordsFor(EventKind kind);
QString wordsFor(AuditTrigger trigger);
/// "Live", "Landed", "Landed with an error", "Expired" or "Unknown".
QString wordsFor(const std::optional<Settlement>& settlement);

QString explain(IntentState state);
QString explain(Evidence evidence);
QString explain(BuildReason reason);
QString explain(const std::optional<Settlement>& settlement);

/// "1,250.50": exact, with the default locale's separators, and no zero at the end past the second decimal.
QString localAmountText(Total units, int decimals);
/// In the console "1,250.50 USDC". Elsewhere "1250.5 USDC", which scripts read.
QString moneyText(const Asset& asset, Total units);
/// The chain's error, which the ledger keeps as JSON, without the JSON.
QString describeChainError(const QString& json);

/// In the user's zone, which decides the day and the year of a payment.
QDateTime localTimeOf(Timestamp time);
/// "2026-12-25"
QString dateText(Timestamp time);

/// "devnet (test money)"
QString describeCluster(const Blockhash& genesis);
/// "1 payment", "12,345 transactions"
QString countOfPayments(std::int64_t count);
QString countOfTransactions(std::int64_t count);
/// "1.5 SOL to ADDRESS", or "a program call".
QString describePayment(const Payment& payment);
/// It claims what the audit checked, and no more.
QString describeAudit(const Audit& audit);

} // namespace landfall
