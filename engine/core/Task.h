#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

// Coroutines on one thread.
//
// g++ 12 miscompiles temporaries and conditions inside a co_await expression (GCC bugs 99576 and 106188). So write
// `co_await f(a, b);` or `auto x = co_await f(a, b);` as a statement of its own, and give lambdas and braced values
// a name before passing them.

namespace landfall {

namespace detail {

template <class T>
struct TaskResult {
    std::optional<T> value;
    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskResult<void> {
    void return_void() {}
    void take() {}
};

} // namespace detail

/// A coroutine that starts at once. Destroying the task cancels it where it waits, with all that it waits for.
template <class T = void>
class [[nodiscard]] Task {
public:
    struct promise_type : detail::TaskResult<T> {
        struct ResumeWaiter : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) noexcept {
                return self.promise().waiter;
            }
        };

        std::coroutine_handle<> waiter = std::noop_coroutine();
        std::exception_ptr failure;

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_never initial_suspend() noexcept { return {}; }
        ResumeWaiter final_suspend() noexcept { return {}; }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    Task(Task&& other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    Task& operator=(Task&& other) noexcept {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Task() {
        if (m_handle)
            m_handle.destroy();
    }

    [[nodiscard]] bool done() const { return m_handle.done(); }

    /// What a finished task returned, or throws what it threw. Call it once.
    T result() const { return resultOf(m_handle); }

    auto operator co_await() const noexcept {
        struct Awaiter {
            std::coroutine_handle<promise_type> handle;
            [[nodiscard]] bool await_ready() const { return handle.done(); }
            void await_suspend(std::coroutine_handle<> waiter) const { handle.promise().waiter = waiter; }
            T await_resume() const { return resultOf(handle); }
        };
        return Awaiter{m_handle};
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    static T resultOf(std::coroutine_handle<promise_type> handle) {
        if (handle.promise().failure)
            std::rethrow_exception(handle.promise().failure);
        return handle.promise().take();
    }

    std::coroutine_handle<promise_type> m_handle;
};

/// Turns a callback into something to await. The first call counts; one after the waiter is gone does nothing.
template <class T>
class Completion {
public:
    [[nodiscard]] std::function<void(T)> callback() const {
        return [weak = std::weak_ptr(m_state)](T value) {
            const auto state = weak.lock();
            if (!state || state->value)
                return;
            state->value.emplace(std::move(value));
            state->waiter.resume();
        };
    }

    auto operator co_await() const noexcept {
        struct Awaiter {
            State* state;
            [[nodiscard]] bool await_ready() const { return state->value.has_value(); }
            void await_suspend(std::coroutine_handle<> waiter) const { state->waiter = waiter; }
            T await_resume() const { return std::move(*state->value); }
        };
        return Awaiter{m_state.get()};
    }

private:
    struct State {
        std::optional<T> value;
        std::coroutine_handle<> waiter = std::noop_coroutine();
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// Owns tasks that nobody awaits, and keeps the first exception among them.
class TaskGroup {
public:
    void add(Task<> task);
    [[nodiscard]] bool idle() const { return m_running == 0; }
    [[nodiscard]] bool failed() const { return m_failure != nullptr; }
    void rethrow() const;

private:
    Task<> watch(Task<> task);

    std::size_t m_running = 0;
    std::exception_ptr m_failure;
    std::vector<Task<>> m_tasks;
};

/// Runs `step(0)` to `step(count - 1)`, at most `width` at a time.
Task<> forEachConcurrently(std::size_t count, std::size_t width, std::function<Task<>(std::size_t)> step);

} // namespace landfall
