#include "app/cli/Paying.h"

namespace landfall::cli {
namespace {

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
            .notAfter = arguments.time("--not-after")};
}

Exit pay(const Arguments& arguments) {
    return planAndPay(arguments,
                      planning([&] { return readPayoutFile(arguments.text("FILE"), fileOptionsOf(arguments)); }));
}

Command payCommand() {
    const Options reading = underHeading(
        "Reading the file",
        {{"--mint", "MINT", "Pay this token: its mint's address, or USDC. Default: the file's mint column, or SOL."},
         {"--amount", "AMOUNT", "Pay each this much, for a list of bare addresses."},
         {"--base-units", "", "Amounts are lamports, or a token's smallest unit."},
         {"--decimal-mark", "MARK", "A dot or a comma, where the file leaves it open."},
         {"--encoding", "NAME", "Such as latin1. Default: UTF-8, or what a byte-order mark says."},
         {"--columns", "LIST",
          "What each column holds, such as ignore,recipient,amount. Others are mint, reference, memo and not_after."},
         {"--not-after", "TIME", "Sign and resend nothing after this time, such as 2030-01-31T17:00:00Z."}});
    const Options guards = underHeading(
        "Guards", {{"--max-payment", "AMOUNT", "Refuse the file if one payment is larger, in whole units."},
                   {"--max-total", "AMOUNT", "Refuse the file if its total is larger, in whole units."},
                   {"--allow-repeat", "", "Pay rows although they repeat another run's."},
                   {"--skip-paid", "", "Leave out the rows whose recipient and reference were paid before."},
                   {"--allow-off-curve", "", "Pay addresses that have no private key, such as a multisig's vault."}});
    return {.name = "pay",
            .topic = Topic::Paying,
            .summary = "Pay everyone in a CSV file, once",
            .details = "It checks the whole file, shows the plan and asks. Running the same command again is always "
                       "safe: it pays only what is not yet paid.",
            .examples = {"pay payouts.csv --sandbox",
                         "pay payouts.csv --ledger payroll.db --keypair payer.json --url devnet --mint USDC"},
            .options = Options{{.name = "FILE", .help = "A recipient and an amount on each line.", .required = true}} +
                       payingOptions(reading + guards),
            .run = pay};
}

const Registration payRegistration(payCommand);

} // namespace
} // namespace landfall::cli
