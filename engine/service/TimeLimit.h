#pragma once

#include "engine/core/Clock.h"
#include "engine/core/Error.h"

#include <QScopeGuard>

namespace landfall {

[[noreturn]] void throwTimeIsUp(Duration limit);

/// Awaits the task, and calls back from the event loop however it ends.
template <class T>
Task<T> announcingEnd(Clock& clock, Task<T> task, std::function<void(bool)> ended) {
    const auto announce = qScopeGuard([&] { clock.after(0ms, [ended] { ended(true); }); });
    if constexpr (std::is_void_v<T>) {
        co_await task;
    } else {
        T result = co_await task;
        co_return result;
    }
}

/// Cancels the task when the time is up, even in the middle of a call, and then throws NoAnswer.
template <class T>
Task<T> within(Clock& clock, Duration limit, Task<T> task) {
    if (task.done())
        co_return task.result();
    const Completion<bool> ended;
    const Task<T> watched = announcingEnd(clock, std::move(task), ended.callback());
    clock.after(limit, [wake = ended.callback()] { wake(false); });
    co_await ended;
    if (!watched.done())
        throwTimeIsUp(limit);
    co_return watched.result();
}

} // namespace landfall
