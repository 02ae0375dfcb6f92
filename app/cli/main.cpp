#include "app/cli/JsonOutput.h"
#include "app/cli/Parser.h"
#include "app/cli/Terminal.h"
#include "engine/core/Error.h"
#include "engine/platform/CoreDumps.h"
#include "engine/text/Wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <csignal>

namespace landfall::cli {
namespace {

/// The words are looked at here, since the error may be that they cannot be parsed.
void report(const std::exception& error, Exit exit, const QStringList& words) {
    complain(toText(error));
    const bool wantsJson = words.contains(u"--output=json") || words.join(u'\n').contains(u"--output\njson");
    try {
        // A second document would make the first unreadable.
        if (wantsJson && !hasWrittenResult())
            printJsonError(reasonOf(error), exit);
    } catch (const Fault& unwritable) {
        complain(toText(unwritable));
    }
}

} // namespace
} // namespace landfall::cli

int main(int argc, char** argv) {
    using namespace landfall;
    using namespace landfall::cli;

    disableCoreDumps();
    speakTo(Audience::CommandLine);
    // A closed pipe or a file at its size limit is then an error to handle, and not the end of a run.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    const QCoreApplication application(argc, argv);
    // Amounts always have a decimal point, so counts must never use one to group digits.
    QLocale::setDefault(QLocale::English);

    const QStringList words = QCoreApplication::arguments().mid(1);
    Exit exit = Exit::Error;
    try {
        exit = runCommandLine(words);
    } catch (const std::exception& error) {
        exit = dynamic_cast<const Refusal*>(&error) ? Exit::Refused : Exit::Error;
        report(error, exit, words);
    }
    flushNotes();
    return static_cast<int>(exit);
}
