#include "tests/simulation/Simulation.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>
#include <iomanip>
#include <iostream>
#include <unistd.h>

using namespace landfall;
using namespace landfall::simulation;

namespace {

/// How to replay the seed under way, ready for a signal handler to print.
std::string replayAdvice;

void adviseAndDie(int signal) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, replayAdvice.data(), replayAdvice.size());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

struct SeedRange {
    std::uint64_t first = 1;
    std::uint64_t last = 500;
};

std::vector<SeedRange> parseSeeds(const QStringList& arguments) {
    static const QRegularExpression pattern(R"(^(\d{1,18})(?:-(\d{1,18}))?$)");
    std::vector<SeedRange> ranges;
    for (const QString& argument : arguments) {
        const auto match = pattern.match(argument);
        ranges.push_back({match.captured(1).toULongLong(), match.captured(match.lastCapturedIndex()).toULongLong()});
        if (!match.hasMatch() || ranges.back().last < ranges.back().first)
            throw Refusal(fill("%1 names no seeds. Give a number, or a range such as 1-500.", argument));
    }
    return ranges.empty() ? std::vector<SeedRange>(1) : ranges;
}

struct Campaign {
    Story::Detail detail = Story::Detail::None;
    bool showsDigests = false;
    bool stopsAtFailure = false;
    QTemporaryDir folder;
    Tally tally;
    std::int64_t played = 0;
    std::int64_t failed = 0;

    void play(std::uint64_t seed) {
        replayAdvice = fill("Replay it with: ./dev simulate %1 --trace\n", seed).toStdString();
        Simulation simulation(seed, QFileInfo(folder.path()).canonicalFilePath(), detail);
        const Story& story = simulation.play();
        ++played;
        for (const auto& [what, times] : story.tally())
            tally[what] += times;
        if (showsDigests)
            std::cout << "seed " << seed << " digest " << story.digest() << '\n';
        if (!story.conviction().isEmpty()) {
            ++failed;
            std::cout << "FAIL seed " << seed << ": " << story.conviction().toStdString() << '\n' << replayAdvice;
        }
        std::cout << std::flush;
    }

    void play(SeedRange range) {
        for (std::uint64_t seed = range.first; seed <= range.last && !(stopsAtFailure && failed > 0); ++seed)
            play(seed);
    }

    void report() const {
        for (const auto& [what, times] : tally)
            std::cout << std::setw(10) << times << "  " << what << '\n';
        std::cout << played - failed << " of " << played << " seeds passed.\n";
    }
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    QCommandLineParser parser;
    parser.setApplicationDescription("Runs the engine and its ledger through faults, on simulated time.");
    parser.addHelpOption();
    parser.addPositionalArgument("seeds", "Numbers and ranges. 1-500 by default.", "[SEED | FIRST-LAST]...");
    parser.addOptions({{"trace", "Tell what happens."},
                       {"calls", "Tell what happens, with every call and its reply."},
                       {"digests", "Print a digest of each seed's whole trace."},
                       {"stop", "Stop at the first failure."}});
    parser.process(application);
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGBUS})
        std::signal(signal, adviseAndDie);

    using enum Story::Detail;
    Campaign campaign{parser.isSet("calls")   ? Calls
                      : parser.isSet("trace") ? Events
                                              : None,
                      parser.isSet("digests"), parser.isSet("stop")};
    if (!campaign.folder.isValid())
        throw Fault("Cannot make a temporary folder: " + campaign.folder.errorString());
    for (const SeedRange range : parseSeeds(parser.positionalArguments()))
        campaign.play(range);
    campaign.report();
    return campaign.failed == 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n' << replayAdvice;
    return 2;
}
