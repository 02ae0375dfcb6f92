#include "app/cli/EventLogger.h"

#include "app/cli/JsonOutput.h"
#include "app/cli/Terminal.h"

namespace landfall::cli {

EventLogger::EventLogger(const Arguments& arguments, const Ledger& ledger, EventId after)
    : m_ledger(ledger), m_last(after) {
    if (arguments.text("--log-format") != u"json")
        return;
    m_timer.callOnTimeout([this] {
        if (offerNotes())
            writeSome();
    });
    m_timer.start(100ms);
}

EventLogger::~EventLogger() {
    while (m_timer.isActive() && writeSome())
        flushNotes();
}

bool EventLogger::writeSome() noexcept {
    try {
        const std::vector<Event> events = m_ledger.events.after(m_last, 1000);
        for (const Event& event : events) {
            noteJson(logLineOf(event, m_ledger));
            m_last = event.id;
        }
        return !events.empty();
    } catch (const std::exception&) {
        return false; // The sender reports a failing ledger, and the log goes on from here if it recovers.
    }
}

} // namespace landfall::cli
