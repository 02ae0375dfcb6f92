#include "app/console/Desktop.h"
#include "engine/platform/CoreDumps.h"
#include "engine/platform/Folders.h"
#include "engine/service/Endpoints.h"
#include "engine/service/Keys.h"
#include "engine/text/Wording.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/RecentLedgers.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QThreadPool>

#include <iostream>

namespace landfall {
namespace {

constexpr int exitRefused = 2;

struct Launch {
    std::optional<LedgerProfile> profile; ///< Nothing: the welcome page.
    QString file;
};

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Landfall's console: pays people on Solana exactly once.\n\nExamples:\n"
                                     "  landfall --sandbox payouts.csv\n"
                                     "  landfall --ledger payroll.db --url devnet --keypair payer.json\n"
                                     "  landfall --read-only payroll.db");
    parser.addOptions(
        {{{"h", "help"}, "Show this help."},
         {"version", "Show the version."},
         {"sandbox", "Use the practice chain. No real money moves."},
         {"read-only", "View a ledger with no key and no network, and change no byte of it."},
         {"ledger", "The ledger's file. Paying a file creates it.", "LEDGER"},
         {{"u", "url"}, "An RPC endpoint or a cluster's moniker. May repeat.", "URL"},
         {{"k", "keypair"}, "A solana-keygen file to pay with.", "FILE"},
         {{"C", "config"}, "The Solana CLI's config.yml, for a URL and a key that are not given here.", "FILE"}});
    parser.addPositionalArgument("FILE", "A file to preview; with --read-only, the ledger.", "[FILE]");
}

Launch viewerLaunch(const QCommandLineParser& parser) {
    const QStringList ledgers = parser.positionalArguments() + parser.values("ledger");
    if (parser.isSet("url") || parser.isSet("keypair") || parser.isSet("config"))
        throw Refusal("--read-only uses no key and no network. Leave out --url, --keypair and --config.");
    if (ledgers.size() > 1 || (ledgers.isEmpty() && !parser.isSet("sandbox")))
        throw Refusal("Name one ledger: landfall --read-only LEDGER");
    return {LedgerProfile{.ledgerPath = ledgers.value(0, sandboxLedgerPath()), .mode = LedgerProfile::Mode::View}};
}

/// What is given takes the place of what the ledger was last opened with.
void applyKeyAndUrls(const QCommandLineParser& parser, LedgerProfile& profile) {
    const SolanaConfig config = parser.isSet("config") ? readSolanaConfig(parser.value("config")) : SolanaConfig();
    if (const QString key = parser.isSet("keypair") ? parser.value("keypair") : config.keypairPath; !key.isEmpty())
        profile.keyFile = QFileInfo(key).absoluteFilePath();
    QStringList urls = parser.values("url");
    if (urls.isEmpty() && !profile.sandbox && !config.url.isEmpty())
        urls << config.url;
    if (urls.isEmpty())
        return;
    profile.saveSecretUrls = false;
    profile.forgottenUrls.clear();
    profile.settings.urls.clear();
    for (const QString& url : urls)
        profile.settings.urls << endpointUrl(url);
}

Launch launchOf(const QCommandLineParser& parser) {
    if (parser.isSet("read-only"))
        return viewerLaunch(parser);
    if (parser.positionalArguments().size() > 1)
        throw Refusal("Name one file at a time.");
    Launch launch{.file = parser.positionalArguments().value(0)};
    if (parser.optionNames().isEmpty())
        return launch;
    const bool sandbox = parser.isSet("sandbox");
    const QString path = parser.isSet("ledger") ? parser.value("ledger")
                         : sandbox              ? sandboxLedgerPath()
                                                : defaultLedgerPath();
    LedgerProfile profile = recent::profileOf(QFileInfo(path).absoluteFilePath());
    profile.mode = sandbox ? LedgerProfile::Mode::Create : LedgerProfile::Mode::Open;
    profile.sandbox = sandbox;
    applyKeyAndUrls(parser, profile);
    launch.profile = profile;
    return launch;
}

int runConsole(const Launch& launch, int& argc, char** argv) {
    QApplication application(argc, argv);
    speakTo(Audience::Console);
    QApplication::setDesktopFileName("landfall");
    Appearance::installChosenLanguage(&application);
    Appearance::applyChosenTheme();
    MainWindow window;
    QObject::connect(&window, &MainWindow::notified, &window, [&window](const QString& title, const QString& text) {
        QApplication::alert(&window);
        notifyDesktop(title, text);
    });
    if (launch.profile)
        window.open(*launch.profile);
    if (!launch.file.isEmpty())
        window.previewFile(launch.file);
    window.show();
    const int code = QApplication::exec();
    QThreadPool::globalInstance()->waitForDone(); // A keystore may be half way to the disk.
    return code;
}

/// Reads the arguments before it needs a display, so that help and refusals work without one.
int start(int& argc, char** argv) {
    Launch launch;
    {
        const QCoreApplication application(argc, argv);
        QCommandLineParser parser;
        describeOptions(parser);
        if (!parser.parse(QCoreApplication::arguments()))
            throw Refusal(parser.errorText() + " See landfall --help.");
        if (parser.isSet("help"))
            parser.showHelp();
        if (parser.isSet("version"))
            parser.showVersion();
        launch = launchOf(parser);
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Refusal("There is no display. In a terminal, use landfall-cli.");
    return runConsole(launch, argc, argv);
}

} // namespace
} // namespace landfall

int main(int argc, char** argv) {
    landfall::disableCoreDumps();
    QCoreApplication::setOrganizationName("landfall");
    QCoreApplication::setApplicationName("landfall");
    QCoreApplication::setApplicationVersion(LANDFALL_VERSION);
    try {
        return landfall::start(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "landfall: " << landfall::toText(error).toStdString() << '\n';
        return landfall::exitRefused;
    }
}
