#pragma once

#include "engine/core/Error.h"

#include <QFile>
#include <jemalloc/jemalloc.h>

// The allocator may be another one, as it is under a sanitizer.
#pragma weak mallctl

namespace landfall::bench {

inline std::int64_t peakMegabytes() {
    QFile status("/proc/self/status");
    require(status.open(QIODevice::ReadOnly), "no /proc");
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').at(1).toLongLong() * 1024 / 1'000'000;
}

/// Filling the ledger is no part of what is measured.
inline void forgetPeakMemory() {
    const std::string purge = "arena." + std::to_string(MALLCTL_ARENAS_ALL) + ".purge";
    if (mallctl != nullptr)
        mallctl(purge.c_str(), nullptr, nullptr, nullptr, 0);
    QFile peaks("/proc/self/clear_refs");
    require(peaks.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && peaks.write("5") == 1, "no /proc");
}

} // namespace landfall::bench
