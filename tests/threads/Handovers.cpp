// The system's Qt is not built with ThreadSanitizer, which therefore cannot see Qt pass work between threads. It would
// report every such handover as a race in our code, and a suppression that matched those would match real races too.
// So the linker sends our calls through these wrappers (see CMakeLists.txt here), which tell it what Qt guarantees.

#include <QEvent>
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#include <mutex>

#define LANDFALL_WRAP(Result, name, symbol, ...)                                                                       \
    Result real##name(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result wrapped##name(__VA_ARGS__) asm("__wrap_" symbol);                                                           \
    Result wrapped##name(__VA_ARGS__)

namespace landfall::handovers {
namespace {

// What a thread did before it released one of these comes before what another does after acquiring it.
char endedWork;
char futures;

std::recursive_mutex& lockOfFutures() {
    static auto* const lock = new std::recursive_mutex; // It must outlive every future.
    return *lock;
}

using Slot = QtPrivate::QSlotObjectBase;

/// A queued call, which happens after its posting.
class QueuedCall : public Slot {
public:
    explicit QueuedCall(Slot* inner) : Slot(&perform), m_inner(inner) { __tsan_release(this); }

private:
    static void perform(int operation, Slot* slot, QObject* receiver, void** arguments, bool* /*equal*/) {
        auto* self = static_cast<QueuedCall*>(slot);
        __tsan_acquire(self);
        if (operation == Call)
            self->m_inner->call(receiver, arguments);
        if (operation == Destroy)
            self->m_inner->destroyIfLastRef();
        __tsan_release(self);
        __tsan_release(&endedWork);
        if (operation == Destroy)
            delete self;
    }

    Slot* m_inner;
};

bool beforeEvent(void** data) {
    if (static_cast<QEvent*>(data[1])->type() == QEvent::FutureCallOut)
        __tsan_acquire(&futures);
    return false;
}

[[maybe_unused]] const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

LANDFALL_WRAP(bool, Invoke,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
              QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    const bool posted = realInvoke(receiver, new QueuedCall(slot), type, result);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(&endedWork);
    return posted;
}

LANDFALL_WRAP(void, StartInPool, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool,
              std::function<void()> work, int priority) {
    auto* held = new std::function<void()>(std::move(work));
    __tsan_release(held);
    // Qt moves the function about unseen, so the one that it gets touches nothing before it has acquired.
    const auto run = [held]() __attribute__((no_sanitize("thread"))) {
        __tsan_acquire(held);
        (*held)();
        delete held;
        __tsan_release(&endedWork);
    };
    realStartInPool(pool, run, priority);
}

LANDFALL_WRAP(bool, WaitForPool, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds) {
    const bool ended = realWaitForPool(pool, milliseconds);
    __tsan_acquire(&endedWork);
    return ended;
}

LANDFALL_WRAP(void, DestroyPool, "_ZN11QThreadPoolD1Ev", QThreadPool* pool) {
    realDestroyPool(pool);
    __tsan_acquire(&endedWork);
}

LANDFALL_WRAP(bool, WaitForThread, "_ZN7QThread4waitE14QDeadlineTimer", QThread* thread, QDeadlineTimer deadline) {
    const bool ended = realWaitForThread(thread, deadline);
    __tsan_acquire(&endedWork);
    return ended;
}

LANDFALL_WRAP(void, Finish, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase* future) {
    __tsan_release(&futures);
    realFinish(future);
}

LANDFALL_WRAP(void, WaitForFuture, "_ZN20QFutureInterfaceBase15waitForFinishedEv", QFutureInterfaceBase* future) {
    realWaitForFuture(future);
    __tsan_acquire(&futures);
}

LANDFALL_WRAP(void, WaitForResult, "_ZN20QFutureInterfaceBase13waitForResultEi", QFutureInterfaceBase* future,
              int index) {
    realWaitForResult(future, index);
    __tsan_acquire(&futures);
}

/// The last holder of a future frees its result.
LANDFALL_WRAP(bool, LetGo, "_ZNK20QFutureInterfaceBase6derefTEv", const QFutureInterfaceBase* future) {
    __tsan_release(&futures);
    const bool isStillHeld = realLetGo(future);
    if (!isStillHeld)
        __tsan_acquire(&futures);
    return isStillHeld;
}

/// The last holder also frees what the holders share.
LANDFALL_WRAP(void, DestroyFuture, "_ZN20QFutureInterfaceBaseD2Ev", QFutureInterfaceBase* future) {
    const std::scoped_lock oneAtATime(lockOfFutures());
    realDestroyFuture(future);
}

/// A future with no result has that class as a member, whose destructor is another symbol than a base's.
LANDFALL_WRAP(void, DestroyBareFuture, "_ZN20QFutureInterfaceBaseD1Ev", QFutureInterfaceBase* future) {
    const std::scoped_lock oneAtATime(lockOfFutures());
    realDestroyBareFuture(future);
}

} // namespace landfall::handovers
