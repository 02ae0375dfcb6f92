#pragma once

#include <QFuture>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>

// Work on another thread gives a QFuture, and `whenFinished` brings its result to the interface thread.
namespace landfall {

/// Takes a message for a person.
using Failed = std::function<void(const QString&)>;

/// Work whose result somebody waits for.
class Job {
public:
    Job() = default;
    /// Calls `done` or `failed` on the thread of `context`, unless that has been destroyed.
    Job(const QFuture<void>& future, QObject* context, std::function<void()> done, Failed failed);

    /// Cancels the future. Neither callback is called afterwards.
    void cancel();

private:
    QPointer<QObject> m_watcher;
};

/// In place of `QFuture::then`, which in Qt 6.4 does not notice that its context has been destroyed.
template <class Result, class Done>
Job whenFinished(QFuture<Result> future, QObject* context, Done done, Failed failed) {
    if constexpr (std::is_void_v<Result>) {
        return Job(future, context, std::move(done), std::move(failed));
    } else {
        auto deliver = [future, done = std::move(done)]() mutable { done(future.takeResult()); };
        return Job(QFuture<void>(future), context, std::move(deliver), std::move(failed));
    }
}

/// Finishes the promise with what `work` returns or throws. Work that was cancelled while it waited is skipped.
template <class Result, class Work>
void fulfil(QPromise<Result>& promise, Work& work) {
    if (promise.isCanceled())
        return promise.finish();
    try {
        if constexpr (std::is_void_v<Result>)
            work();
        else
            promise.addResult(work());
    } catch (...) {
        promise.setException(std::current_exception());
    }
    promise.finish();
}

/// In place of `QtConcurrent::run`, which would wrap our exceptions in one of its own.
template <class Work>
auto startOn(QThreadPool& pool, Work work) {
    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work&>>>();
    auto future = promise->future();
    promise->start();
    pool.start([promise, work = std::move(work)]() mutable { fulfil(*promise, work); });
    return future;
}

/// For slow work that needs no engine, such as reading a file or stretching a passphrase.
template <class Work, class Done>
Job inBackground(QObject* context, Work work, Done done, Failed failed) {
    return whenFinished(startOn(*QThreadPool::globalInstance(), std::move(work)), context, std::move(done),
                        std::move(failed));
}

} // namespace landfall
