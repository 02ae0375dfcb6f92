#include "ui/session/EngineThread.h"

#include <QFutureWatcher>

namespace landfall {
namespace {

/// Owns a task until its future is finished or cancelled.
struct RunningTask : QFutureWatcher<void> {
    using QFutureWatcher::QFutureWatcher;
    std::optional<Task<>> task;
};

} // namespace

EngineThread::EngineThread(HostOptions options) : m_options(std::move(options)) {
    m_tasks.moveToThread(&m_thread);
    m_thread.setObjectName("engine");
    m_thread.start();
}

EngineThread::~EngineThread() {
    QMetaObject::invokeMethod(&m_tasks, [this] {
        qDeleteAll(QObjectList(m_tasks.children()));
        m_host.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

Host& EngineThread::host() {
    if (!m_host)
        m_host = std::make_unique<Host>(m_options);
    return *m_host;
}

void EngineThread::post(const QFuture<void>& future, std::function<Task<>()> begin) {
    QMetaObject::invokeMethod(&m_tasks, [this, future, begin = std::move(begin)] {
        if (future.isCanceled())
            return;
        auto* running = new RunningTask(&m_tasks);
        const auto end = [running] {
            running->task.reset();
            running->deleteLater();
        };
        QObject::connect(running, &QFutureWatcherBase::canceled, running, end);
        QObject::connect(running, &QFutureWatcherBase::finished, running, end);
        running->setFuture(future);
        running->task = begin();
    });
}

} // namespace landfall
