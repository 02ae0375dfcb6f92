#pragma once

#include "app/cli/Standing.h"
#include "engine/domain/Progress.h"
#include "engine/domain/Verdicts.h"
#include "engine/service/Keys.h"

// Every result of `--output json`, and the lines of `--log-format json`. Scripts rely on these names, which
// docs/cli.md lists.
namespace landfall {
struct Plan;
namespace api {
struct Credential;
struct Wallet;
} // namespace api
} // namespace landfall

namespace landfall::cli {

void printJson(const Plan& plan);
void printJson(const Standing& standing);
void printJson(const Standing& standing, const SendResult& result, const NextSteps& steps);
void printJson(const Ledger& ledger, const TransactionRecord& transaction, const std::optional<Finding>& finding);
void printJson(const Ledger& ledger, const std::vector<Quarantine>& quarantines);
void printJson(const Audit& audit, const std::vector<Duplicate>& duplicates, const std::vector<Repeat>& repeats,
               const std::optional<ChainAudit>& chain, bool straysRecorded);
void printJson(const std::vector<UnmatchedPayment>& unmatched);
void printJson(const std::vector<KeyEntry>& keys);
void printJson(const KeyEntry& key);
void printJson(const std::vector<DenyList::Entry>& denied);
void printJson(const std::vector<api::Credential>& credentials, Timestamp now);
/// With the token, where it was made just now.
void printJson(const api::Credential& credential, Timestamp now, const QString& token = {});
/// A server that has begun to listen.
void printJson(const QString& url, const std::vector<api::Wallet>& wallets, const QString& token);
void printJsonMessage(const QString& message);
void printJsonError(const Reason& reason, Exit exit);
/// {"`name`": count}
void printJsonCount(const char* name, std::int64_t count);

std::string logLineOf(const Event& event, const Ledger& ledger);
std::string logLineOf(const QString& level, const QString& message);

} // namespace landfall::cli
