#include "models/Futures.h"

#include "engine/text/Wording.h"

#include <QFutureWatcher>

namespace landfall {

Job::Job(const QFuture<void>& future, QObject* context, std::function<void()> done, Failed failed) {
    auto* watcher = new QFutureWatcher<void>(context);
    m_watcher = watcher;
    const auto deliver = [watcher, done = std::move(done), failed = std::move(failed)] {
        watcher->deleteLater();
        try {
            watcher->waitForFinished(); // It has finished, so this only throws what the work threw.
        } catch (const std::exception& error) {
            failed(toText(error));
            return;
        }
        if (!watcher->isCanceled())
            done();
    };
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, deliver);
    watcher->setFuture(future);
}

void Job::cancel() {
    if (auto* watcher = qobject_cast<QFutureWatcherBase*>(m_watcher)) {
        watcher->cancel();
        watcher->disconnect();
        watcher->deleteLater();
    }
    m_watcher.clear();
}

} // namespace landfall
