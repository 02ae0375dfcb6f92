// Hands a future and a number to another thread, which is safe. Given an argument, it also touches the number
// meanwhile.

#include <QCoreApplication>
#include <QFuture>
#include <QPromise>
#include <QThread>

#include <atomic>
#include <optional>

namespace {

/// Relaxed, so that the threads take turns without anything that ThreadSanitizer counts as ordering them.
std::atomic_int turn = 0;

void waitForTurn(int wanted) {
    while (turn.load(std::memory_order_relaxed) != wanted)
        QThread::yieldCurrentThread();
}

void endTurn() {
    turn.fetch_add(1, std::memory_order_relaxed);
}

/// This thread frees the result, and the other one then frees what the two futures shared.
void letGoOfAFuture(QObject& worker) {
    std::optional<QFuture<int>> future;
    {
        QPromise<int> promise;
        future = promise.future();
        promise.addResult(1);
        promise.finish();
    }
    QMetaObject::invokeMethod(&worker, [last = std::optional<QFuture<void>>(*future)]() mutable {
        waitForTurn(1);
        last.reset();
        endTurn();
    });
    future.reset();
    endTurn();
    waitForTurn(2);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QThread thread;
    QObject worker;
    worker.moveToThread(&thread);
    thread.start();

    letGoOfAFuture(worker);
    std::int64_t number = 1;
    QMetaObject::invokeMethod(&worker, [&] {
        waitForTurn(3);
        ++number;
        endTurn();
        thread.quit();
    });
    if (argc > 1)
        ++number;
    endTurn();
    waitForTurn(4);
    thread.wait();
    return number == 2 ? 0 : 1;
}
