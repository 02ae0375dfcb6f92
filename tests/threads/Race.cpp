// Hands a number to another thread, which is safe. Given an argument, it also touches the number meanwhile.

#include <QCoreApplication>
#include <QThread>

#include <atomic>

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

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QThread thread;
    QObject worker;
    worker.moveToThread(&thread);
    thread.start();

    std::int64_t number = 1;
    QMetaObject::invokeMethod(&worker, [&] {
        waitForTurn(1);
        ++number;
        endTurn();
        thread.quit();
    });
    if (argc > 1)
        ++number;
    endTurn();
    waitForTurn(2);
    thread.wait();
    return number == 2 ? 0 : 1;
}
