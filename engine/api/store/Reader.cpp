#include "engine/api/store/Reader.h"

#include "engine/service/Queries.h"

#include <QFutureWatcher>
#include <QPromise>
#include <nlohmann/json.hpp>

namespace landfall::api {

Reader::Reader(const QString& ledgerPath) : m_ledger(readLedger(ledgerPath)) {
    m_thread.setMaxThreadCount(1);
}

Reader::~Reader() {
    m_thread.clear();
    m_ledger->interrupt();
    m_thread.waitForDone();
}

Task<Json> Reader::run(std::function<Json(const Stores&)> read) {
    const auto promise = std::make_shared<QPromise<Json>>();
    const Completion<bool> ended;
    QFutureWatcher<Json> watcher;
    // Queued, so that the watcher is not destroyed inside its own signal.
    const auto wake = [callback = ended.callback()] { callback(true); };
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &m_thread, wake, Qt::QueuedConnection);
    watcher.setFuture(promise->future());
    promise->start();
    m_thread.start([this, promise, read = std::move(read)] {
        try {
            promise->addResult(read(Stores(*m_ledger)));
        } catch (...) {
            promise->setException(std::current_exception());
        }
        promise->finish();
    });
    co_await ended;
    co_return watcher.future().takeResult();
}

} // namespace landfall::api
