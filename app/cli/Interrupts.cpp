#include "app/cli/Interrupts.h"

#include "app/cli/Command.h"
#include "engine/core/Error.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace landfall::cli {
namespace {

std::atomic<int> interruptBell = -1;
std::atomic<int> interruptCount = 0;

void onInterrupt(int /*signal*/) {
    // Whatever was sent is in the ledger already, so there is nothing to save.
    if (interruptCount++ > 0)
        ::_exit(static_cast<int>(Exit::Unfinished));
    ::eventfd_write(interruptBell, 1);
}

void handleInterrupts(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Interrupts::Interrupts(std::function<void()> onFirst) {
    interruptBell = ::eventfd(0, EFD_CLOEXEC);
    if (interruptBell < 0)
        throw Fault(fill("Cannot watch for Ctrl-C: %1.", qt_error_string()));
    interruptCount = 0;
    m_notifier.setSocket(interruptBell);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, onFirst = std::move(onFirst)] {
        m_notifier.setEnabled(false);
        onFirst();
    });
    handleInterrupts(onInterrupt);
}

Interrupts::~Interrupts() {
    handleInterrupts(SIG_DFL);
    m_notifier.setEnabled(false);
    ::close(interruptBell.exchange(-1));
}

} // namespace landfall::cli
