#include "app/cli/CommonOptions.h"
#include "app/cli/Periods.h"
#include "app/cli/ProgressDisplay.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/service/Statements.h"
#include "engine/text/Pack.h"
#include "engine/text/SaveFile.h"
#include "engine/text/StatementText.h"
#include "engine/text/Writing.h"

#include <QFile>

namespace landfall::cli {
namespace {

Address accountOfStatement(const Arguments& arguments, const Ledger& ledger) {
    if (arguments.has("--account"))
        return arguments.address("--account");
    const std::vector<Address> accounts = statementAccounts(ledger);
    if (accounts.size() == 1)
        return accounts.front();
    QStringList lines{"Say which account with --account ADDRESS."};
    for (const Address& account : accounts)
        lines << "  " + toText(account);
    throw Refusal(lines.join(u'\n'));
}

Statement statementAskedFor(const Arguments& arguments) {
    StatementRequest request{.period = chosenPeriod(arguments)};
    if (arguments.has("--asset"))
        request.asset = arguments.text("--asset");
    requireEndpoint(arguments);
    const auto host = startHostOnLedger(arguments);
    request.account = accountOfStatement(arguments, host->engine().ledger());
    const ProgressDisplay progress(host->engine());
    return host->clock().run(readStatement(host->engine(), request));
}

void printFigures(const Statement& statement) {
    print(layOut(headingOf(statement)) + u'\n');
    print(layOut(summaryOf(statement)) + u'\n');
}

Exit showStatement(const Arguments& arguments) {
    requireNewFile(arguments.text("--pack"));
    requireNewFile(arguments.text("--csv"));
    if (arguments.has("--csv") && arguments.text("--csv") == arguments.text("--pack"))
        throw Refusal("--csv and --pack name the same file. Give each a name of its own.");
    const Statement statement = statementAskedFor(arguments);
    const auto writePack = [&](QIODevice& out) { writeWhole(out, packOf(statement)); };
    if (arguments.has("--pack"))
        writeResult(arguments.text("--pack"), writePack);
    if (arguments.has("--csv"))
        writeResult(arguments.text("--csv"), [&](QIODevice& out) { writeStatementCsv(statement, out); });
    if (wantsJson(arguments)) {
        writeResult({}, writePack);
    } else {
        printFigures(statement);
        print(verdictOf(statement));
    }
    return statement.agrees() ? Exit::Done : Exit::Duplicate;
}

Exit checkPackFile(const Arguments& arguments) {
    QFile file(arguments.text("FILE"));
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(fill("Cannot read %1: %2.", file.fileName(), file.errorString()));
    Statement pack = readPack(file.readAll().toStdString());
    requireEndpoint(arguments);
    const auto host = startHostWithoutLedger(arguments);
    {
        const ProgressDisplay progress(host->engine());
        pack = host->clock().run(checkPack(host->engine(), pack));
    }
    if (wantsJson(arguments)) {
        writeResult({}, [&](QIODevice& out) { writeWhole(out, packOf(pack)); });
    } else {
        printFigures(pack);
        print(verdictOf(pack));
        print("Names, references and runs are not on the chain, so they are the word of whoever made the pack.");
    }
    return pack.agrees() ? Exit::Done : Exit::Duplicate;
}

Command statementCommand() {
    const Options which{{"--account", "ADDRESS", "Needed if the ledger has paid from several."},
                        {"--asset", "ASSET", "A symbol or a mint. Default: SOL."}};
    const Options files{{"--csv", "FILE", "Also write each movement to this file."},
                        {"--pack", "FILE", "Also write an auditor's pack, for `check-pack`."}};
    return {
        .name = "statement",
        .topic = Topic::Looking,
        .summary = "Agree an account's period with the chain",
        .details =
            "It shows the opening balance, all that moved and the closing balance. It exits with 5 if it names a difference.",
        .examples =
            {"statement --asset USDC --from-date 2030-01-01 --to-date 2030-01-31 --ledger payroll.db --url devnet"},
        .options = which + periodOptions() + files + outputOption() + ledgerOptions() + networkOptions(),
        .run = showStatement};
}

Command checkPackCommand() {
    return {.name = "check-pack",
            .topic = Topic::Looking,
            .summary = "Check an auditor's pack against the chain",
            .details = "It needs no key and no ledger. It exits with 5 if it names a difference.",
            .examples = {"check-pack january.json --url devnet"},
            .options =
                Options{{.name = "FILE", .help = "From `statement --pack`, or from the console.", .required = true}} +
                outputOption() + ledgerOptions() + networkOptions(),
            .run = checkPackFile};
}

const Registration statementRegistration(statementCommand);
const Registration checkPackRegistration(checkPackCommand);

} // namespace
} // namespace landfall::cli
