#pragma once

#include "app/cli/Arguments.h"
#include "engine/service/Queries.h"

#include <QTimer>

namespace landfall::cli {

/// With `--log-format json`, writes each new event of the ledger to stderr as one line while it lives; otherwise does
/// nothing. A slow reader holds up the log and not the engine: events wait in the ledger.
class EventLogger {
public:
    /// Starts after the given event.
    EventLogger(const Arguments& arguments, const Ledger& ledger, EventId after);
    Q_DISABLE_COPY_MOVE(EventLogger)
    /// Writes what is left.
    ~EventLogger();

private:
    /// Whether there was anything to write.
    bool writeSome() noexcept;

    const Ledger& m_ledger;
    EventId m_last;
    QTimer m_timer;
};

} // namespace landfall::cli
