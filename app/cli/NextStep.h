#pragma once

#include "app/cli/Arguments.h"

// Commands to suggest, ready for a shell. Each names the ledger that the user named.
namespace landfall::cli {

struct NextStep {
    QString purpose;
    QString command;
};
using NextSteps = std::vector<NextStep>;

QString shellQuoted(const QString& word);
QString commandOnLedger(const Arguments& arguments, const QStringList& words);
/// With the user's endpoints too. The word URL stands for one that is missing or may carry a key.
QString commandOnNetwork(const Arguments& arguments, const QStringList& words, const Blockhash& genesis);
/// The user's provider options, with a word in capitals for each that is missing.
QStringList providerWords(const Arguments& arguments);
/// With the user's endpoints, keys and limits too.
QString commandToResume(const Arguments& arguments, const Blockhash& genesis, const QString& run);

/// Prints nothing if there are none.
void printNextSteps(const NextSteps& steps);

} // namespace landfall::cli
