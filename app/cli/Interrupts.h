#pragma once

#include <QSocketNotifier>

#include <functional>

namespace landfall::cli {

/// While it lives, the first Ctrl-C or SIGTERM calls back from the event loop, and a second one exits at once with the
/// code for unfinished work. One at a time.
class Interrupts {
public:
    explicit Interrupts(std::function<void()> onFirst);
    Q_DISABLE_COPY_MOVE(Interrupts)
    ~Interrupts();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace landfall::cli
