#pragma once

#include "app/cli/Command.h"
#include "engine/service/Host.h"

namespace landfall::cli {

struct SendJob {
    SendScope scope;
    std::vector<Run> runs; ///< What the user asked to pay: the summary and the exit code are theirs.
    EventId loggedUpTo;
    QString headline; ///< Said first in the result, if there is one.
};

/// Sends until all is settled or the user interrupts, and prints the summary, the audit's result and what to do next.
Exit sendAndReport(Host& host, const Arguments& arguments, const SendJob& job);

} // namespace landfall::cli
