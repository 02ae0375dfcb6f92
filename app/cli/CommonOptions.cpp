#include "app/cli/CommonOptions.h"

#include "engine/domain/Settings.h"
#include "engine/service/Practice.h"

namespace landfall::cli {

Options ledgerOptions() {
    return underHeading(
        "Ledger",
        {{"--ledger", "FILE",
          "The record of what was paid. Default: ledger.db, or with --sandbox sandbox.db, in ~/.local/share/landfall."},
         {"--sandbox", "", "Use the built-in practice chain. It needs no key or URL, and no real money moves."}});
}

Options networkOptions() {
    return underHeading(
        "Network",
        {{.name = "--url",
          .value = "URL",
          .help =
              "An RPC endpoint, or mainnet-beta, devnet, testnet or localhost. Later ones take over when the first fails.",
          .letter = 'u',
          .repeats = true},
         {"--endpoints", "FILE", "A private JSON file of endpoints, with their headers, rates and roles."},
         {"--config", "FILE", "The Solana CLI's config.yml, for a URL and a key that are not given here.", 'C'},
         {"--rate", "N", "At most this many calls a second to each endpoint. Default: found by trying."},
         {"--patience", "SECONDS", "How long to go on without progress. Default: 120."},
         {.name = "--proof",
          .value = "KIND",
          .help = "Changes nothing: reading the blocks is the only proof of an expiry.",
          .choices = {"auto", "blocks"}},
         {.name = "--fault",
          .value = "NAME",
          .help = "Make the sandbox misbehave.",
          .repeats = true,
          .choices = choicesOf<SandboxFault>()},
         {"--slot-time", "MS", "The sandbox's milliseconds for a slot. Default: 50."}});
}

Options sendingOptions() {
    return underHeading(
        "Sending",
        {{"--max-fee", "LAMPORTS", "The most that one transaction may cost. Default: 100000."},
         {"--min-fee", "LAMPORTS", "The priority fee that a transaction offers at the least. Default: 0."},
         {"--send-rate", "N", "At most this many transactions a second to each endpoint."},
         {"--max-in-flight", "N", "At most this many unsettled transactions. Default: 4096."},
         {"--max-resends", "N", "Send the same bytes again at most this often. Default: until they expire."},
         {.name = "--backoff",
          .value = "SHAPE",
          .help = "How waits grow. Default: full-jitter.",
          .choices = choicesOf<BackoffShape>()},
         {.name = "--tx-version",
          .value = "VERSION",
          .help = "Default: auto, which is v1 where the cluster has it.",
          .choices = {"auto", "legacy", "v1"}},
         {.name = "--log-format",
          .value = "FORMAT",
          .help = "With json, stderr gets one object a line, for every message and every event of the ledger.",
          .choices = {"text", "json"}}});
}

Options keystoreOptions() {
    return underHeading(
        "Keys", {{"--keystore", "FILE", "The encrypted keys. Default: keystore.json in ~/.local/share/landfall."},
                 {"--passphrase-file", "FILE", "Read the passphrase from this file's first line. Default: ask."},
                 {"--passphrase-fd", "N", "Read the passphrase from this open descriptor."}});
}

Options keyOptions(Payers payers) {
    const bool several = payers == Payers::Several;
    return underHeading("Keys", {{.name = "--signer",
                                  .value = "NAME",
                                  .help = "A key that is held elsewhere: pkcs11:URI, vault:URL or command:PROGRAM.",
                                  .repeats = several},
                                 {.name = "--keypair",
                                  .value = "FILE",
                                  .help = "A solana-keygen file.",
                                  .letter = 'k',
                                  .repeats = several},
                                 {.name = "--key",
                                  .value = "NAME",
                                  .help = "A key's name or address in the keystore.",
                                  .repeats = several}}) +
           keystoreOptions();
}

Options providerOptions() {
    return underHeading(
        "Provider",
        {{"--provider", "URL", "Pay through this custodian, which holds the key. On the sandbox: sandbox://provider."},
         {"--provider-token-file", "FILE", "Its API token is this file's first line."},
         {"--provider-wallet", "ID", "Its id for the wallet that pays. On the sandbox: practice."}});
}

Options decisionOptions(bool required) {
    const QString who = "Who decides, for the record.";
    return {{.name = "--by",
             .value = "NAME",
             .help = required ? who : who + " Default: your user name.",
             .required = required},
            {.name = "--note", .value = "TEXT", .help = "Why, for the record.", .required = required}};
}

Options outputOption() {
    return {{.name = "--output", .value = "FORMAT", .help = "How to print the result.", .choices = {"text", "json"}}};
}

Options outfileOption() {
    return {{"--outfile", "FILE", "Write to this new file. Default: stdout.", 'o'}};
}

Options yesOption() {
    return {{"--yes", "", "Go ahead without asking.", 'y'}};
}

bool wantsJson(const Arguments& arguments) {
    return arguments.text("--output") == u"json";
}

} // namespace landfall::cli
