#pragma once

#include "engine/service/Host.h"
#include "models/Futures.h"

#include <QThread>

namespace landfall {

/// A Host on a thread of its own. Only values cross over, so the interface thread never waits for it.
class EngineThread {
public:
    /// If the host cannot be made, all work fails with the reason. `options.warn` is called on the engine's thread.
    explicit EngineThread(HostOptions options);
    Q_DISABLE_COPY_MOVE(EngineThread)
    /// Cancels what is under way. That is as safe as a crash: the ledger holds whatever was sent.
    ~EngineThread();

    /// Calls `work(host)` on the engine's thread, in the order of these calls, and waits for it if it returns a Task.
    /// Cancelling the future stops that task where it waits.
    template <class Work>
    auto start(Work work) {
        using Result = typename ResultOf<std::invoke_result_t<Work&, Host&>>::Type;
        const auto promise = std::make_shared<QPromise<Result>>();
        QFuture<Result> future = promise->future();
        promise->start();
        post(QFuture<void>(future),
             [this, promise, work = std::move(work)]() mutable { return perform(std::move(work), promise); });
        return future;
    }

private:
    template <class T>
    struct ResultOf {
        using Type = T;
    };
    template <class T>
    struct ResultOf<Task<T>> {
        using Type = T;
    };

    template <class Work, class Result>
    Task<> perform(Work work, std::shared_ptr<QPromise<Result>> promise) {
        constexpr bool givesTask = !std::is_same_v<std::invoke_result_t<Work&, Host&>, Result>;
        try {
            if constexpr (givesTask && std::is_void_v<Result>) {
                const Task<> task = work(host());
                co_await task;
            } else if constexpr (givesTask) {
                const Task<Result> task = work(host());
                Result result = co_await task;
                promise->addResult(std::move(result));
            } else if constexpr (std::is_void_v<Result>) {
                work(host());
            } else {
                promise->addResult(work(host()));
            }
        } catch (...) {
            promise->setException(std::current_exception());
        }
        promise->finish();
        co_return;
    }

    void post(const QFuture<void>& future, std::function<Task<>()> begin);
    Host& host();

    QThread m_thread;
    // These belong to the engine's thread.
    HostOptions m_options;
    std::unique_ptr<Host> m_host;
    QObject m_tasks; ///< The parent of each task under way.
};

} // namespace landfall
