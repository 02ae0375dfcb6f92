#include "engine/platform/Hangups.h"

#include "engine/core/Error.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace landfall {
namespace {

std::atomic<int> hangupEvents = -1;

} // namespace

Hangups::Hangups(std::function<void()> onEach) {
    hangupEvents = ::eventfd(0, EFD_CLOEXEC);
    if (hangupEvents < 0)
        throw Fault(qt_error_string());
    m_notifier.setSocket(hangupEvents);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [onEach = std::move(onEach)] {
        eventfd_t count = 0;
        ::eventfd_read(hangupEvents, &count);
        onEach();
    });
    std::signal(SIGHUP, [](int /*signal*/) { ::eventfd_write(hangupEvents, 1); });
}

Hangups::~Hangups() {
    std::signal(SIGHUP, SIG_DFL);
    m_notifier.setEnabled(false);
    ::close(hangupEvents.exchange(-1));
}

} // namespace landfall
