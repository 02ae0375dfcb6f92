#pragma once

#include "engine/platform/Descriptor.h"

namespace landfall {

/// The terminal of the process, whatever its standard streams are. It holds -1 if there is none.
Descriptor openOwnTerminal();

/// Turns a terminal's echo off, and back on even if a signal ends the process. Only one may exist at a time.
class HiddenTyping {
public:
    explicit HiddenTyping(int terminal);
    Q_DISABLE_COPY_MOVE(HiddenTyping)
    ~HiddenTyping();

    /// False if the descriptor is no terminal.
    [[nodiscard]] bool isActive() const { return m_active; }
    [[nodiscard]] bool show(const QString& prompt) const;

private:
    int m_terminal;
    bool m_active = false;
};

} // namespace landfall
