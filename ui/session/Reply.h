#pragma once

#include "engine/core/Task.h"

#include <QObject>
#include <QPointer>

#include <variant>

// What work on another thread hands back to the interface thread.

namespace landfall {

/// Takes a message for a person.
using Failed = std::function<void(const QString&)>;

/// Calls one of the two, unless the context has been destroyed.
struct Reply {
    QPointer<QObject> context;
    std::function<void()> done;
    Failed failed;

    void deliver(const std::optional<QString>& failure) const {
        if (!context)
            return;
        if (!failure)
            done();
        else if (failed)
            failed(*failure);
    }
};

namespace detail {

template <class T>
struct Awaited {
    using Type = T;
};

template <class T>
struct Awaited<Task<T>> {
    using Type = T;
};

/// Carries what a function or a coroutine returned, nothing included, from one thread to another.
template <class Returned>
class Parcel {
public:
    using Value = typename Awaited<Returned>::Type;

    template <class Work>
    void fillFrom(Work&& work) const {
        if constexpr (std::is_void_v<Value>)
            work();
        else
            m_value->emplace(work());
    }

    template <class Done>
    [[nodiscard]] std::function<void()> handTo(Done done) const {
        if constexpr (std::is_void_v<Value>)
            return done;
        else
            return [value = m_value, done = std::move(done)] { done(std::move(**value)); };
    }

private:
    using Stored = std::optional<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    std::shared_ptr<Stored> m_value = std::make_shared<Stored>();
};

} // namespace detail

} // namespace landfall
