#include "ui/session/Background.h"

#include "engine/text/Wording.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace landfall {

void startInBackground(std::function<void()> work, Reply reply) {
    QThreadPool::globalInstance()->start([work = std::move(work), reply = std::move(reply)]() mutable {
        std::optional<QString> failure;
        try {
            work();
        } catch (const std::exception& error) {
            failure = toText(error);
        }
        if (QCoreApplication* application = QCoreApplication::instance())
            QMetaObject::invokeMethod(application, [reply = std::move(reply), failure] { reply.deliver(failure); });
    });
}

} // namespace landfall
