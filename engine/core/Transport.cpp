#include "engine/core/Transport.h"

#include <QUrl>

namespace landfall {

bool keepsSecrets(const QUrl& url) {
    const bool isLocal = QStringList{"localhost", "127.0.0.1", "::1"}.contains(url.host());
    return (url.scheme() == u"https" && !url.host().isEmpty()) || (url.scheme() == u"http" && isLocal);
}

} // namespace landfall
