#include "app/console/Desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace landfall {

void notifyDesktop(const QString& title, const QString& text) {
    const QString service = "org.freedesktop.Notifications";
    const unsigned replacesNothing = 0;
    const int defaultTimeout = -1;
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body may be read as markup.
    call << QString("Landfall") << replacesNothing << QString("landfall") << title << text.toHtmlEscaped()
         << QStringList() << QVariantMap() << defaultTimeout;
    QDBusConnection::sessionBus().send(call);
}

} // namespace landfall
