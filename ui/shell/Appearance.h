#pragma once

#include <QCoreApplication>

class QWidget;

namespace landfall {

/// The theme and the language, and the dialogs about the program itself.
class Appearance {
    Q_DECLARE_TR_FUNCTIONS(landfall::Appearance)
public:
    static void applyChosenTheme();
    static void toggleTheme();
    /// Call it before any widget is made. The translations last as long as `owner`.
    static void installChosenLanguage(QObject* owner);

    static void showSettings(QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace landfall
