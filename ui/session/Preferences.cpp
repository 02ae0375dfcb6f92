#include "ui/session/Preferences.h"

#include "engine/platform/Folders.h"

namespace landfall {

QString Preference::get() const {
    const QString stored = QSettings().value(QLatin1String(key)).toString();
    return stored.isEmpty() && fallback ? fallback() : stored;
}

bool Preference::isSet() const {
    return !QSettings().value(QLatin1String(key)).toString().isEmpty();
}

void Preference::set(const QString& value) const {
    QSettings().setValue(QLatin1String(key), value);
}

namespace preferences {

const Preference operatorName{"operator", [] { return qEnvironmentVariable("USER", "operator"); }};
const Preference keystorePath{"keystore", defaultKeystorePath};
const Preference theme{"theme"};
const Preference language{"language"};

} // namespace preferences

} // namespace landfall
