#include "app/cli/Parser.h"
#include "app/cli/Terminal.h"
#include "engine/core/Error.h"
#include "engine/platform/CoreDumps.h"
#include "engine/text/Wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <csignal>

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

    Exit exit = Exit::Error;
    try {
        exit = runCommandLine(QCoreApplication::arguments().mid(1));
    } catch (const Refusal& refusal) {
        complain(toText(refusal));
        exit = Exit::Refused;
    } catch (const std::exception& error) {
        complain(toText(error));
    }
    flushNotes();
    return static_cast<int>(exit);
}
