#pragma once

#include <QSocketNotifier>

#include <functional>

namespace landfall {

/// While it lives, each SIGHUP calls back from the event loop. One at a time.
class Hangups {
public:
    explicit Hangups(std::function<void()> onEach);
    Q_DISABLE_COPY_MOVE(Hangups)
    ~Hangups();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace landfall
