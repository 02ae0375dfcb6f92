#include "app/cli/CommonOptions.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/text/Words.h"

namespace landfall::cli {
namespace {

/// "61 payments, 12.5 SOL"
QString loadOf(const Ledger& ledger, const TransactionRecord& transaction) {
    Totals totals;
    for (const Intent& intent : ledger.intents.carriedBy(transaction.id))
        totals.parts.push_back({intent.payment.asset, intent.state, 1, intent.payment.amount});
    return countAndAmountsOf(totals);
}

void printQuarantine(const Ledger& ledger, const Quarantine& quarantine, const Arguments& arguments) {
    print(fill("%1 is in quarantine since %2.\n  %3", quarantine.account, quarantine.since, quarantine.reason));
    const auto unknown = ledger.transactions.unknown(quarantine.account);
    for (const TransactionRecord& transaction : unknown)
        print(fill("\n  Unknown: %1\n    %2, of the run %3, signed %4\n    %5", transaction.signature,
                   loadOf(ledger, transaction), printable(ledger.runs.get(transaction.run).name), transaction.signedAt,
                   toText(transaction.settlement->detail).replace(u'\n', "\n    ")));
    const auto strays = ledger.quarantines.strays(quarantine.account);
    for (const Signature& signature : strays)
        print(fill("  Not in the ledger: %1", signature));

    const Blockhash& genesis = ledger.identity().genesis;
    const QStringList clear{"quarantine", "clear", toText(quarantine.account), "--by", "NAME", "--note", "TEXT"};
    const bool hasOrders = std::ranges::any_of(unknown, &TransactionRecord::isOrder);
    if (!strays.empty() && isClientId(strays.front()))
        printNextSteps({{"To clear the account, before paying the lost files again",
                         commandOnLedger(arguments, clear + QStringList{"--accept-risk"})}});
    else if (hasOrders)
        printNextSteps({{"To ask the provider again, and clear the account if it has the answer",
                         commandOnNetwork(arguments, clear + providerWords(arguments), genesis)}});
    else if (!strays.empty())
        printNextSteps(
            {{"To see what they paid and record it", commandOnNetwork(arguments, {"audit", "--chain"}, genesis)},
             {"If this ledger is a backup, to catch up in one step",
              commandOnNetwork(arguments, {"restore"}, genesis)}});
    else if (!unknown.empty())
        printNextSteps({{"To look for proof on a node that keeps history, and clear the account if it is found",
                         commandOnNetwork(arguments, clear, genesis)}});
    else
        printNextSteps({{"Nothing is unknown any more. To clear the account", commandOnLedger(arguments, clear)}});
}

Exit listQuarantines(const Arguments& arguments) {
    const auto ledger = openLedger(arguments);
    const auto snapshot = ledger->snapshot();
    const std::vector<Quarantine> quarantines = ledger->quarantines.open();
    if (wantsJson(arguments)) {
        printJson(*ledger, quarantines);
        return Exit::Done;
    }
    if (quarantines.empty())
        print("No account is in quarantine.");
    for (const Quarantine& quarantine : quarantines) {
        if (&quarantine != &quarantines.front())
            print();
        printQuarantine(*ledger, quarantine, arguments);
    }
    return Exit::Done;
}

Command quarantineListCommand() {
    return {
        .name = "quarantine list",
        .topic = Topic::Deciding,
        .summary = "Show the accounts that are held, and why",
        .details =
            "An account is held while Landfall cannot tell what it has paid. It signs nothing until a person clears it.",
        .examples = {"quarantine list --ledger payroll.db"},
        .options = outputOption() + ledgerOptions() + networkOptions() + providerOptions(),
        .run = listQuarantines};
}

const Registration quarantineListRegistration(quarantineListCommand);

} // namespace
} // namespace landfall::cli
