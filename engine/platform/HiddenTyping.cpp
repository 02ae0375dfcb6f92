#include "engine/platform/HiddenTyping.h"

#include <array>
#include <csignal>
#include <exception>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace landfall {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGQUIT};

/// What to put back. It is global because a signal handler needs it.
struct {
    int terminal = -1;
    termios settings{};
    std::array<struct sigaction, endingSignals.size()> handlers{};
} beforeHiding;

void showTypingAndEnd(int signal) {
    ::tcsetattr(beforeHiding.terminal, TCSAFLUSH, &beforeHiding.settings);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

Descriptor openOwnTerminal() {
    return Descriptor(::open("/dev/tty", O_RDWR | O_CLOEXEC));
}

HiddenTyping::HiddenTyping(int terminal) : m_terminal(terminal) {
    if (::tcgetattr(terminal, &beforeHiding.settings) != 0)
        return;
    m_active = true;
    beforeHiding.terminal = terminal;
    struct sigaction action {};
    action.sa_handler = showTypingAndEnd;
    for (std::size_t i = 0; i < endingSignals.size(); ++i)
        ::sigaction(endingSignals[i], &action, &beforeHiding.handlers[i]);
    termios hidden = beforeHiding.settings;
    hidden.c_lflag = (hidden.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    ::tcsetattr(terminal, TCSANOW, &hidden);
}

HiddenTyping::~HiddenTyping() {
    if (!m_active)
        return;
    // Flushing keeps the rest of an overlong passphrase from reaching the shell.
    const int when = std::uncaught_exceptions() > 0 ? TCSAFLUSH : TCSANOW;
    ::tcsetattr(m_terminal, when, &beforeHiding.settings);
    for (std::size_t i = 0; i < endingSignals.size(); ++i)
        ::sigaction(endingSignals[i], &beforeHiding.handlers[i], nullptr);
}

bool HiddenTyping::show(const QString& prompt) const {
    const QByteArray text = prompt.toLocal8Bit();
    return ::write(m_terminal, text.constData(), text.size()) >= 0;
}

} // namespace landfall
