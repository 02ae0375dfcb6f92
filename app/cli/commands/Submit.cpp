#include "app/cli/Paying.h"

namespace landfall::cli {
namespace {

Exit submit(const Arguments& arguments) {
    return planAndPay(arguments, planning([&] { return readInstructionFile(arguments.text("FILE")); }));
}

Command submitCommand() {
    return {
        .name = "submit",
        .topic = Topic::Paying,
        .summary = "Make any program calls, each once",
        .details =
            "A call's reference is its identity: the same one again does nothing, and with other content it "
            "is refused. A call that fails on chain is tried again only after `retry`. Calls run in any order, unless a line says \"after\" and the reference of an earlier one.",
        .examples = {"submit swaps.jsonl --ledger swaps.db --keypair payer.json --url devnet"},
        .options = Options{{.name = "FILE",
                            .help = "JSON Lines: a reference and its instructions on each line.",
                            .required = true}} +
                   payingOptions({}),
        .run = submit};
}

const Registration submitRegistration(submitCommand);

} // namespace
} // namespace landfall::cli
