#pragma once

#include <QSettings>

namespace landfall {

/// One text that the console remembers between starts.
struct Preference {
    const char* key;
    QString (*fallback)() = nullptr;

    [[nodiscard]] QString get() const;
    [[nodiscard]] bool isSet() const;
    void set(const QString& value) const;
};

namespace preferences {

/// Recorded with every act. Until the person has been asked, the login name.
extern const Preference operatorName;
extern const Preference keystorePath;
extern const Preference theme;
/// A language code. Empty: the system's.
extern const Preference language;

} // namespace preferences

} // namespace landfall
