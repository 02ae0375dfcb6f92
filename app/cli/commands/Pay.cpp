#include "app/cli/CommonOptions.h"
#include "app/cli/Paying.h"
#include "app/cli/Terminal.h"
#include "engine/text/LeftOutRows.h"

#include <QFile>

namespace landfall::cli {
namespace {

std::vector<Address> keylessRecipientsOf(const Arguments& arguments) {
    std::vector<Address> addresses;
    for (const QString& word : arguments.all("--allow-off-curve").join(u',').split(u',', Qt::SkipEmptyParts)) {
        // This is what the parser gives for the bare switch.
        if (word == u"true")
            continue;
        const auto address = Address::fromText(word.trimmed());
        if (!address)
            throw Refusal("--allow-off-curve takes addresses, with commas between them.");
        addresses.push_back(*address);
    }
    return addresses;
}

FileOptions fileOptionsOf(const Arguments& arguments) {
    const QString mark = arguments.text("--decimal-mark");
    if (!QStringList{"", ".", ","}.contains(mark))
        throw Refusal("--decimal-mark takes a dot (.) or a comma (,).");
    return {.mint = arguments.text("--mint"),
            .decimalMark = mark.isEmpty() ? std::nullopt : std::optional(mark.front()),
            .encoding = arguments.text("--encoding"),
            .columns = arguments.text("--columns"),
            .amount = arguments.text("--amount"),
            .baseUnits = arguments.has("--base-units"),
            .notAfter = arguments.time("--not-after"),
            .sheet = arguments.text("--sheet"),
            .skipBadRows = arguments.has("--skip-bad-rows"),
            .skipZeros = arguments.has("--skip-zeros"),
            .roundDown = arguments.has("--round-down"),
            .addTransferFee = arguments.has("--add-transfer-fee"),
            .keylessRecipients = keylessRecipientsOf(arguments),
            .settings = loadListSettings()};
}

void saveMapping(const PayoutFile& file) {
    if (file.headings.isEmpty())
        throw Refusal("--save-mapping needs a file with a header, by which the next one is recognised.");
    ListSettings settings = loadListSettings();
    settings.mappings[file.headings] = file.options.columns;
    saveListSettings(settings);
    note(fill("Saved --columns for files with these headings: %1. `mapping list` shows what is saved.",
              printable(file.headings)));
}

/// It comes before the question, so that nothing is paid while the rest has no record.
void writeLeftOutRows(const Plan& plan, const QString& path) {
    const QByteArray csv = leftOutRowsAsCsv(plan);
    if (csv.isEmpty())
        return;
    QFile earlier(path);
    const bool isThereAlready = earlier.open(QIODevice::ReadOnly) && earlier.read(csv.size() + 1) == csv;
    if (earlier.exists() && !isThereAlready)
        throw Refusal(fill("%1 exists, and may hold your corrections. Give --skip-bad-rows another file.", path));
    if (!isThereAlready)
        writeResult(path, [&](QIODevice& out) { out.write(csv); });
    note(fill("The rows that are left out are in %1, and are not paid.", path));
}

Task<Plan> planAndWriteFiles(Task<Plan> planning, const Arguments& arguments) {
    Plan plan = co_await planning;
    if (plan.problems.empty() && arguments.has("--save-mapping"))
        saveMapping(plan.file);
    if (plan.problems.empty() && !arguments.has("--dry-run"))
        writeLeftOutRows(plan, arguments.text("--skip-bad-rows"));
    co_return plan;
}

Exit pay(const Arguments& arguments) {
    if (arguments.has("--save-mapping") && !arguments.has("--columns"))
        throw Refusal("--save-mapping saves what --columns says. Give that too.");
    const MakePlan plan = planning([&] { return readPayoutFile(arguments.text("FILE"), fileOptionsOf(arguments)); });
    return planAndPay(arguments, [&](Engine& engine, PlanOptions options) {
        return planAndWriteFiles(plan(engine, std::move(options)), arguments);
    });
}

Command payCommand() {
    const Options source{{"--from", "OWNER", "Spend this owner's tokens, as the delegate that it has approved."}};
    const Options reading = underHeading(
        "Reading the file",
        {{"--mint", "MINT",
          "Pay this token: USDC, USDT, PYUSD, your name for it, or its mint. Default: what the file says, or SOL."},
         {"--sheet", "NAME", "The sheet of a workbook, by name or by number from 1."},
         {"--amount", "AMOUNT", "Pay each this much, for a list of bare addresses."},
         {"--base-units", "", "Amounts are lamports, or a token's smallest unit."},
         {"--decimal-mark", "MARK", "A dot or a comma, where the file leaves it open."},
         {"--encoding", "NAME", "Such as latin1. Default: UTF-8, or what a byte-order mark says."},
         {"--columns", "LIST",
          "What each column holds, such as ignore,recipient,amount. Others are mint, reference, memo, not_after and name."},
         {"--save-mapping", "", "Use these --columns for every later file with the same headings."},
         {"--not-after", "TIME", "Sign and resend nothing after this time, such as 2030-01-31T17:00:00Z."}});
    const Options changes = underHeading(
        "Changing what is paid",
        {{"--skip-bad-rows", "FILE", "Pay the good rows, and write the bad ones to this file."},
         {"--skip-zeros", "", "Skip the rows whose amount is zero."},
         {"--round-down", "", "Drop the decimals that the asset does not have."},
         {"--add-transfer-fee", "", "Add a token's transfer fee on top, so that each gets the amount in the file."}});
    const Options guards = underHeading(
        "Guards",
        {{"--max-payment", "AMOUNT", "Refuse the file if one payment is larger, in whole units."},
         {"--max-total", "AMOUNT", "Refuse the file if its total is larger, in whole units."},
         {"--allow-repeat", "", "Pay rows although they repeat another run's."},
         {"--skip-paid", "", "Leave out the rows whose recipient and reference were paid before."},
         {.name = "--allow-off-curve",
          .help =
              "Pay addresses that have no private key, such as a multisig's vault. With =ADDRESS,ADDRESS, only those.",
          .takesAddresses = true}});
    return {.name = "pay",
            .topic = Topic::Paying,
            .summary = "Pay everyone in a list, once",
            .details = "It checks the whole file, shows the plan and asks. Running the same command again is always "
                       "safe: it pays only what is not yet paid.",
            .examples = {"pay payouts.csv --sandbox",
                         "pay payouts.csv --ledger payroll.db --keypair payer.json --url devnet --mint USDC"},
            .options = Options{{.name = "FILE",
                                .help = "CSV, .xlsx, .ods or JSON, with a recipient and an amount in each row.",
                                .required = true}} +
                       payingOptions(source + reading + changes + guards) + providerOptions(),
            .run = pay};
}

const Registration payRegistration(payCommand);

} // namespace
} // namespace landfall::cli
