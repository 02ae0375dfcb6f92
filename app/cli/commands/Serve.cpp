#include "app/cli/CommonOptions.h"
#include "app/cli/EventLogger.h"
#include "app/cli/Interrupts.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Keys.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/api/Example.h"
#include "engine/api/Management.h"
#include "engine/api/Server.h"
#include "engine/platform/Hangups.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"

#include <QRegularExpression>

namespace landfall::cli {
namespace {

std::map<QString, Address> symbolsOf(const Arguments& arguments) {
    static const QRegularExpression form(QStringLiteral("^([A-Za-z][A-Za-z0-9]{0,15})=(.+)$"));
    std::map<QString, Address> symbols;
    for (const QString& given : arguments.all("--symbol")) {
        const auto parts = form.match(given);
        const auto mint = Address::fromText(parts.captured(2));
        if (!mint)
            throw Refusal("--symbol takes a name of up to 16 letters and digits, an equals sign and a mint's address.");
        if (!symbols.emplace(parts.captured(1).toUpper(), *mint).second)
            throw Refusal(fill("--symbol names %1 twice.", parts.captured(1)));
    }
    return symbols;
}

/// A keystore that is served whole also takes the keys of new wallets.
struct ServedKeys {
    std::vector<std::shared_ptr<const Signer>> single;
    std::optional<Keystore> keystore;
};

ServedKeys loadServedKeys(const Arguments& arguments, Engine& engine) {
    if (!arguments.has("--keystore") || arguments.has("--key"))
        return {loadKeys(arguments)};
    ServedKeys keys{openSigners(arguments)};
    for (const QString& path : arguments.all("--keypair"))
        keys.single.push_back(loadKeyFile(path));
    // Once there are wallets, a keystore that is not there is a mistyped name.
    const bool hasWallets = engine.hasLedger() && api::hasWallets(engine.ledger());
    keys.keystore = hasWallets ? unlockKeystore(arguments) : unlockOrCreateKeystore(arguments);
    return keys;
}

void announce(const Arguments& arguments, const api::Server& server, Engine& engine) {
    const std::vector<api::Wallet> wallets = api::walletsIn(engine.ledger());
    QString token;
    if (arguments.has("--sandbox"))
        token =
            api::createCredential(engine, {.name = "sandbox", .role = api::Role::Admin}, actOf(arguments).actor).token;
    else if (api::credentialsIn(engine.ledger()).empty())
        note("No client can call it yet. `api-key create`, on the same ledger, makes a token.");
    if (wallets.empty())
        warn("There is no wallet to pay from. Give --keypair, --key or --keystore.");
    Summary lines{{"Listening", server.url()}, {"Cluster", describeCluster(engine.ledger().identity().genesis)}};
    const api::Wallet* usable = nullptr;
    for (const api::Wallet& wallet : wallets) {
        lines.push_back({"Wallet", fill("%1  %2", wallet.id, wallet.address)});
        if (engine.signers().contains(wallet.address))
            usable = &wallet;
        else
            warn(fill("The key of %1 was not given, so that wallet cannot pay.", wallet.address));
    }
    if (wantsJson(arguments))
        return printJson(server.url(), wallets, token);
    if (!token.isEmpty())
        lines.push_back({"Token", token});
    print(layOut(lines));
    if (!token.isEmpty() && usable)
        print("\nThe wallet holds practice SOL and USDC. Run this as often as you like: it pays once.\n\n" +
              api::exampleTransfer(server.url(), token, usable->id));
}

void logAnswer(const api::Answered& answer) {
    note(fill("%1 %2 %3 %4 ms %5 %6", answer.method, answer.path, answer.status, answer.took.count(), answer.requestId,
              answer.credential.isEmpty() ? QString("-") : answer.credential));
}

api::Options serverOptionsOf(const Arguments& arguments) {
    api::Options options{
        .port = static_cast<std::uint16_t>(arguments.number("--port", 0, 65'535).value_or(api::defaultPort)),
        .symbols = symbolsOf(arguments),
        .allowOffCurve = arguments.has("--allow-off-curve"),
        .pack = arguments.has("--pack"),
        .warn = warn};
    if (arguments.has("--listen"))
        options.listenAddress = arguments.text("--listen");
    options.limits.allowedHosts = arguments.all("--allow-host");
    options.backupFolder = arguments.text("--backup-to");
    if (arguments.has("--access-log"))
        options.onAnswered = logAnswer;
    return options;
}

/// A file with a mistake changes nothing, so that a typing error cannot stop the payments.
void reloadSettings(const Arguments& atStart, api::Server& server) {
    const QStringList changeable{"--access-log", "--allow-host", "--allow-off-curve", "--pack", "--symbol"};
    try {
        const Arguments now = atStart.readAgain();
        server.api().reconfigure(serverOptionsOf(now));
        note("The settings were read again.");
        for (const QString& name : now.differencesFrom(atStart)) {
            if (!changeable.contains(name))
                warn(fill("The change of %1 takes a restart.", name.mid(2)));
        }
    } catch (const Refusal& refusal) {
        warn(fill("The settings are as they were. %1", refusal.reason()));
    }
}

Exit serve(const Arguments& arguments) {
    requireEndpoint(arguments);
    api::Options options = serverOptionsOf(arguments);
    if (!ledgerExists(ledgerPath(arguments)))
        api::Server::rehearse(options);
    const auto host = startHost(arguments);
    Engine& engine = host->engine();
    options.addSigner = [&](const auto& signer) { host->addSigner(signer); };
    ServedKeys keys = loadServedKeys(arguments, engine);
    const EventId loggedUpTo = engine.hasLedger() ? engine.ledger().events.last() : EventId();
    if (!engine.hasLedger()) {
        host->clock().run(engine.createLedger());
        note(fill("Created the ledger %1. Keep it: it is the record of who was paid.", ledgerPath(arguments)));
    }

    api::Server server(engine, options);
    for (const auto& key : keys.single)
        server.api().addWallet(key, {});
    if (keys.keystore)
        server.api().useKeystore(std::move(*keys.keystore));
    const Interrupts interrupts([&] {
        note("Stopping: nothing new is admitted, and what is in flight is being settled. Interrupt again to exit at "
             "once; that is safe too.");
        server.api().stop();
    });
    std::optional<Hangups> hangups;
    if (arguments.has("--settings"))
        hangups.emplace([&] { reloadSettings(arguments, server); });
    const EventLogger logger(arguments, engine.ledger(), loggedUpTo);
    announce(arguments, server, engine);

    const SendResult result = host->clock().run(server.serve());
    for (const Reason& obstacle : result.obstacles)
        warn(obstacle);
    note(fill("Stopped. %1", describeAudit(result.audit)));
    return Exit::Done;
}

Command serveCommand() {
    const Options own{
        {"--settings", "FILE", "A JSON object of these options, by their long names. SIGHUP reads it again."},
        {"--port", "N", "Default: 8787. With 0 it picks a free one."},
        {"--listen", "ADDRESS", "Default: 127.0.0.1. There is no TLS, so open it only to a network that you trust."},
        {.name = "--allow-host",
         .value = "NAME",
         .help = "A name or address that clients may give as the Host, besides this machine's own.",
         .repeats = true},
        {"--access-log", "", "Write a line for each answer to stderr."},
        {"--backup-to", "FOLDER",
         "Copy the ledger there every minute in which it has changed, and keep the newest five."},
        {.name = "--symbol",
         .value = "NAME=MINT",
         .help = "A name that requests may give for a token, besides SOL and USDC.",
         .repeats = true},
        {"--pack", "", "Let transfers of different requests share a transaction, and so a signature and a fee."},
        {"--allow-off-curve", "", "Pay addresses that have no private key, such as a multisig's vault."}};
    return {.name = "serve",
            .topic = Topic::Serving,
            .summary = "Take payments over HTTP from programs on this machine",
            .details = "Each key that is given becomes a wallet. With --sandbox it also prints a token and a request "
                       "to try. Ctrl-C or SIGTERM stops it once what is in flight has settled.",
            .examples = {"serve --sandbox", "serve --ledger payments.db --keypair payer.json --url devnet"},
            .options = own + outputOption() + ledgerOptions() + keyOptions(Payers::Several) + networkOptions() +
                       sendingOptions(),
            .run = serve};
}

const Registration serveRegistration(serveCommand);

} // namespace
} // namespace landfall::cli
