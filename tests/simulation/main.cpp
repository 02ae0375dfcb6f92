#include "tests/simulation/CustodyStory.h"
#include "tests/simulation/Simulation.h"
#include "tests/simulation/TreasuryStory.h"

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

struct SeedResult {
    std::uint64_t digest = 0;
    QString conviction;
};

struct Campaign {
    Story::Detail detail = Story::Detail::None;
    bool showsDigests = false;
    bool stopsAtFailure = false;
    QString onlyStory;
    QTemporaryDir folder;
    Tally tally;
    std::int64_t played = 0;
    std::int64_t failed = 0;

    /// Each story has a world and a disk of its own, and only one disk can be in use at a time.
    template <class Kind>
    void playStory(const QString& name, std::uint64_t seed, SeedResult& result) {
        if (!result.conviction.isEmpty() || (!onlyStory.isEmpty() && onlyStory != name))
            return;
        replayAdvice = fill("Replay it with: ./dev simulate %1 --story %2 --trace\n", seed, name).toStdString();
        if (detail != Story::Detail::None)
            std::cout << "seed " << seed << ", the " << name.toStdString() << " story\n";
        Kind simulation(seed, QFileInfo(folder.path()).canonicalFilePath(), detail);
        const Story& story = simulation.play();
        for (const auto& [what, times] : story.tally())
            tally[what] += times;
        result = {Random(result.digest).next() ^ story.digest(), story.conviction()};
    }

    void play(std::uint64_t seed) {
        SeedResult result;
        playStory<Simulation>("main", seed, result);
        playStory<HasteStory>("haste", seed, result);
        playStory<CustodyStory>("custody", seed, result);
        playStory<TreasuryStory>("treasury", seed, result);
        ++played;
        if (showsDigests)
            std::cout << "seed " << seed << " digest " << result.digest << '\n';
        if (!result.conviction.isEmpty()) {
            ++failed;
            std::cout << "FAIL seed " << seed << ": " << result.conviction.toStdString() << '\n' << replayAdvice;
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
                       {"story", "Play only this story of each seed: main, haste, custody or treasury.", "name"},
                       {"stop", "Stop at the first failure."}});
    parser.process(application);
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGBUS})
        std::signal(signal, adviseAndDie);

    using enum Story::Detail;
    Campaign campaign{parser.isSet("calls")   ? Calls
                      : parser.isSet("trace") ? Events
                                              : None,
                      parser.isSet("digests"), parser.isSet("stop"), parser.value("story")};
    if (parser.isSet("story") && !QStringList{"main", "haste", "custody", "treasury"}.contains(campaign.onlyStory))
        throw Refusal(fill("There is no story named %1. Choose main, haste, custody or treasury.", campaign.onlyStory));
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
