#include "engine/signers/Passphrase.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/signers/PrivateFile.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

namespace landfall {
namespace {

Secret readPassphraseLine(int descriptor, const QString& what) {
    Secret passphrase = readSecret(descriptor, what, maxPassphraseBytes, ReadUntil::LineEnd);
    if (passphrase.bytes().empty())
        throw Refusal(fill(Text::tr("%1 is empty"), what));
    return passphrase;
}

/// Turns a terminal's echo off, and back on even if a signal ends the process.
class HiddenTyping {
public:
    explicit HiddenTyping(int terminal) {
        if (::tcgetattr(terminal, &s_before) != 0)
            throw Refusal(Text::tr("there is no terminal to ask for the passphrase; give --passphrase-file or "
                                   "--passphrase-fd"));
        s_terminal = terminal;
        struct sigaction action {};
        action.sa_handler = restoreAndEnd;
        for (std::size_t i = 0; i < endings.size(); ++i)
            ::sigaction(endings[i], &action, &m_handlers[i]);
        termios hidden = s_before;
        hidden.c_lflag = (hidden.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
        ::tcsetattr(terminal, TCSANOW, &hidden);
    }
    Q_DISABLE_COPY_MOVE(HiddenTyping)

    ~HiddenTyping() {
        // Flushing keeps the rest of an overlong passphrase from reaching the shell.
        ::tcsetattr(s_terminal, std::uncaught_exceptions() > 0 ? TCSAFLUSH : TCSANOW, &s_before);
        for (std::size_t i = 0; i < endings.size(); ++i)
            ::sigaction(endings[i], &m_handlers[i], nullptr);
    }

private:
    static void restoreAndEnd(int signal) {
        ::tcsetattr(s_terminal, TCSAFLUSH, &s_before);
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }

    static constexpr std::array endings{SIGINT, SIGTERM, SIGQUIT};
    static inline int s_terminal = -1;
    static inline termios s_before{};
    std::array<struct sigaction, endings.size()> m_handlers{};
};

} // namespace

Secret passphraseFromFile(const QString& path) {
    // The path stays out of messages, in case it is the passphrase itself.
    const QString what = Text::tr("the passphrase file");
    return readPassphraseLine(openPrivateFile(path, what).get(), what);
}

Secret passphraseFromDescriptor(int descriptor) {
    return readPassphraseLine(descriptor, fill(Text::tr("the passphrase on descriptor %1"), descriptor));
}

Secret promptForPassphrase(const QString& prompt) {
    return promptForPassphrase(prompt, Descriptor(::open("/dev/tty", O_RDWR | O_CLOEXEC)).get());
}

Secret promptForPassphrase(const QString& prompt, int terminal) {
    const HiddenTyping hidden(terminal);
    const QByteArray text = prompt.toLocal8Bit();
    if (::write(terminal, text.constData(), text.size()) < 0)
        throw Refusal(Text::tr("cannot write to the terminal"));
    return readPassphraseLine(terminal, Text::tr("the passphrase"));
}

Secret promptForNewPassphrase() {
    Secret passphrase = promptForPassphrase(Text::tr("New passphrase: "));
    const Secret again = promptForPassphrase(Text::tr("The same again: "));
    if (!std::ranges::equal(passphrase.bytes(), again.bytes()))
        throw Refusal(Text::tr("the two passphrases differ"));
    return passphrase;
}

} // namespace landfall
