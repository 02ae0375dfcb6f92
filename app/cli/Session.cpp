#include "app/cli/Session.h"

#include "app/cli/Terminal.h"
#include "engine/platform/Folders.h"
#include "engine/service/EndpointsFile.h"
#include "engine/service/Keys.h"
#include "engine/service/Practice.h"
#include "engine/solana/Cluster.h"
#include "engine/text/Words.h"

#include <QFileInfo>

#include <pwd.h>
#include <unistd.h>

namespace landfall::cli {
namespace {

void labelSandbox() {
    note("SANDBOX: a practice chain. No real money moves.");
}

/// Someone who believes that they are practising must not touch a real ledger.
void requirePracticeLedger(const Ledger& ledger) {
    if (clusterOf(ledger.identity().genesis) != Cluster::Sandbox)
        throw Refusal(fill("%1 is a ledger of %2, and not of the sandbox. Leave out --sandbox, or name another ledger.",
                           ledger.path(), describeCluster(ledger.identity().genesis)));
}

QStringList urlsOf(const Arguments& arguments) {
    const bool namesItsOwn = arguments.has("--url") || arguments.has("--endpoints") || arguments.has("--sandbox");
    if (namesItsOwn || !arguments.has("--config"))
        return arguments.all("--url");
    const QString url = readSolanaConfig(arguments.text("--config")).url;
    if (url.isEmpty())
        throw Refusal(fill("%1 has no json_rpc_url. Give --url.", arguments.text("--config")));
    return {url};
}

Settings settingsOf(const Arguments& arguments) {
    constexpr int most = 1'000'000;
    const auto count = [&](const QString& name, int least) -> std::optional<int> {
        const auto number = arguments.number(name, least, most);
        return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
    };
    Settings settings;
    settings.urls = urlsOf(arguments);
    if (arguments.has("--endpoints"))
        settings.endpoints = readEndpointsFile(arguments.text("--endpoints"));
    settings.rate = count("--rate", 1);
    settings.sendRate = count("--send-rate", 1);
    if (const auto seconds = count("--patience", 1))
        settings.patience = std::chrono::seconds(*seconds);
    // No transaction costs less than its signature.
    if (const auto lamports = arguments.number("--max-fee", 5000, 1'000'000'000))
        settings.maxFee = Lamports(*lamports);
    if (const auto lamports = arguments.number("--min-fee", 0, static_cast<std::int64_t>(settings.maxFee.value)))
        settings.minFee = Lamports(*lamports);
    settings.version = arguments.choice<MessageVersion>("--tx-version");
    settings.backoff = arguments.choice<BackoffShape>("--backoff").value_or(settings.backoff);
    settings.maxResends = count("--max-resends", 0);
    settings.maxInFlight = count("--max-in-flight", 1).value_or(settings.maxInFlight);
    return settings;
}

HostOptions hostOptionsOf(const Arguments& arguments) {
    HostOptions options{.ledgerPath = ledgerPath(arguments),
                        .settings = settingsOf(arguments),
                        .sandbox = arguments.has("--sandbox"),
                        .dryRun = arguments.has("--dry-run"),
                        .warn = warn};
    if (!options.sandbox && (arguments.has("--fault") || arguments.has("--slot-time")))
        throw Refusal("--fault and --slot-time work only with --sandbox.");
    if (const auto milliseconds = arguments.number("--slot-time", 1, 10'000))
        options.sandboxSlotTime = Duration(*milliseconds);
    return options;
}

std::unique_ptr<Host> startHostWith(const Arguments& arguments, const HostOptions& options) {
    // This checks and labels the ledger before the sandbox puts a file of its own beside it.
    if (ledgerExists(options.ledgerPath))
        openLedger(arguments, Access::Write);
    else if (options.sandbox)
        labelSandbox();
    if (!options.dryRun)
        prepareFolderFor(options.ledgerPath);
    auto host = std::make_unique<Host>(options);
    for (const QString& name : arguments.all("--fault"))
        setPracticeFault(*host, fromName<SandboxFault>(name.toStdString()).value(), true);
    return host;
}

} // namespace

QString ledgerPath(const Arguments& arguments) {
    if (arguments.has("--ledger"))
        return arguments.text("--ledger");
    return arguments.has("--sandbox") ? sandboxLedgerPath() : defaultLedgerPath();
}

bool isLedgerWritable(const Arguments& arguments) {
    const QFileInfo file(ledgerPath(arguments));
    return file.isWritable() && QFileInfo(file.canonicalPath()).isWritable();
}

std::unique_ptr<const Ledger> openLedger(const Arguments& arguments, Access access) {
    const bool viewOnly = access == Access::Read && !isLedgerWritable(arguments);
    auto ledger = readLedger(ledgerPath(arguments), viewOnly ? Access::View : access);
    if (arguments.has("--sandbox"))
        requirePracticeLedger(*ledger);
    if (clusterOf(ledger->identity().genesis) == Cluster::Sandbox)
        labelSandbox();
    return ledger;
}

bool namesEndpoint(const Arguments& arguments) {
    return arguments.has("--url") || arguments.has("--endpoints") || arguments.has("--config");
}

bool hasEndpoint(const Arguments& arguments) {
    return namesEndpoint(arguments) || arguments.has("--sandbox");
}

void requireEndpoint(const Arguments& arguments) {
    if (!hasEndpoint(arguments))
        throw Refusal(
            "Say which cluster to use: --url (such as --url devnet), --endpoints, --config, or --sandbox to practise.");
}

std::unique_ptr<Host> startHost(const Arguments& arguments) {
    return startHostWith(arguments, hostOptionsOf(arguments));
}

std::unique_ptr<Host> startHostToLook(const Arguments& arguments) {
    HostOptions options = hostOptionsOf(arguments);
    options.dryRun = true;
    return startHostWith(arguments, options);
}

std::unique_ptr<Host> startHostOnLedger(const Arguments& arguments) {
    if (!ledgerExists(ledgerPath(arguments)))
        openLedger(arguments, Access::Write); // Refuses.
    return startHost(arguments);
}

std::unique_ptr<Host> startHostWithoutLedger(const Arguments& arguments) {
    HostOptions options = hostOptionsOf(arguments);
    options.dryRun = true;
    if (!options.sandbox)
        options.ledgerPath.clear();
    return startHostWith(arguments, options);
}

std::optional<Address> connectProvider(Host& host, const Arguments& arguments) {
    const QStringList names{"--provider", "--provider-token-file", "--provider-wallet"};
    const auto isGiven = [&](const QString& name) { return arguments.has(name); };
    if (std::ranges::none_of(names, isGiven))
        return std::nullopt;
    if (!std::ranges::all_of(names, isGiven))
        throw Refusal("A provider needs all of --provider, --provider-token-file and --provider-wallet.");
    requireEndpoint(arguments); // Only the chain can show that it has paid.
    const ProviderSetup setup{arguments.text("--provider"), readTokenFile(arguments.text("--provider-token-file")),
                              arguments.text("--provider-wallet")};
    return host.clock().run(host.connectProvider(setup));
}

std::unique_ptr<Host> startOffline(const Arguments& arguments) {
    openLedger(arguments, Access::Write); // Refuses what is no ledger, and labels a practice one.
    return std::make_unique<Host>(HostOptions{.ledgerPath = ledgerPath(arguments), .warn = warn});
}

Act actOf(const Arguments& arguments) {
    QString name = arguments.text("--by");
    if (name.isEmpty()) {
        const passwd* user = ::getpwuid(::getuid());
        name = user ? QString::fromLocal8Bit(user->pw_name) : fill("user %1", ::getuid());
    }
    // The engine's own name marks what no person did, and a service's account may well be called the same.
    return {name == Act().actor ? fill("user %1", name) : name, arguments.text("--note")};
}

std::optional<RunId> chosenRun(const Arguments& arguments, const Ledger& ledger) {
    return arguments.has("--run") ? std::optional(ledger.runs.named(arguments.text("--run")).id) : std::nullopt;
}

} // namespace landfall::cli
