#include "ui/session/EngineThread.h"

#include "engine/text/Wording.h"

namespace landfall {

/// All that belongs to the engine's thread.
struct EngineThread::Worker : QObject {
    HostOptions options;
    std::unique_ptr<Host> host;
    std::map<JobId, Task<>> tasks;

    Host& ensureHost() {
        if (!host)
            host = std::make_unique<Host>(options);
        return *host;
    }
};

EngineThread::EngineThread(HostOptions options) : m_worker(std::make_unique<Worker>()) {
    m_worker->options = std::move(options);
    m_worker->moveToThread(&m_thread);
    m_thread.setObjectName("engine");
    m_thread.start();
}

EngineThread::~EngineThread() {
    QMetaObject::invokeMethod(m_worker.get(), [this] {
        m_worker->tasks.clear();
        m_worker->host.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

JobId EngineThread::submit(Job job, Reply reply) {
    const JobId id = m_lastJob = m_lastJob + 1;
    m_replies.emplace(id, std::move(reply));
    QMetaObject::invokeMethod(m_worker.get(), [this, id, job = std::move(job)]() mutable {
        std::erase_if(m_worker->tasks, [](const auto& entry) { return entry.second.done(); });
        m_worker->tasks.emplace(id, attend(id, std::move(job)));
    });
    return id;
}

void EngineThread::cancel(JobId job) {
    if (m_replies.erase(job) > 0)
        QMetaObject::invokeMethod(m_worker.get(), [this, job] { m_worker->tasks.erase(job); });
}

Task<> EngineThread::attend(JobId id, Job job) {
    std::optional<QString> failure;
    try {
        const Task<> task = job(m_worker->ensureHost());
        co_await task;
    } catch (const std::exception& error) {
        failure = toText(error);
    }
    QMetaObject::invokeMethod(this, [this, id, failure] { finish(id, failure); });
}

void EngineThread::finish(JobId id, const std::optional<QString>& failure) {
    if (const auto entry = m_replies.extract(id))
        entry.mapped().deliver(failure);
}

} // namespace landfall
