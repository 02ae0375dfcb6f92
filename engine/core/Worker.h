#pragma once

#include "engine/core/Task.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace landfall {

/// One thread for work that blocks, so that the coroutines of this thread can wait for it. Jobs run in order.
class Worker {
public:
    Worker() { m_thread.setMaxThreadCount(1); }
    Q_DISABLE_COPY_MOVE(Worker)
    /// Waits for the job that has begun, and for no other.
    ~Worker() { dropWaitingJobs(); }

    void dropWaitingJobs() { m_thread.clear(); }

    /// Gives what the job gives, or throws what it throws. The job must own what it uses.
    template <class Result>
    Task<Result> run(std::function<Result()> job) {
        const auto promise = std::make_shared<QPromise<Result>>();
        const Completion<bool> ended;
        QFutureWatcher<Result> watcher;
        // Queued, so that the watcher is not destroyed inside its own signal.
        const auto wake = [callback = ended.callback()] { callback(true); };
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &m_thread, wake, Qt::QueuedConnection);
        watcher.setFuture(promise->future());
        promise->start();
        m_thread.start([promise, job = std::move(job)] {
            try {
                promise->addResult(job());
            } catch (...) {
                promise->setException(std::current_exception());
            }
            promise->finish();
        });
        co_await ended;
        co_return watcher.future().takeResult();
    }

private:
    QThreadPool m_thread;
};

} // namespace landfall
