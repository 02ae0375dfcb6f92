#pragma once

#include "models/Status.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace landfall::kit {

enum class Theme { Light, Dark };
constexpr auto namesOf(Theme) {
    return names("light", "dark");
}

/// Styles the whole application. It may be called again at any time.
void applyTheme(Theme theme);
[[nodiscard]] Theme currentTheme();

/// For text and icons: 4.5:1 or better on every background, `tintOf` too. Ask when painting, as the theme may change.
[[nodiscard]] QColor colorOf(Tone tone);
/// For bars and marks, which may be brighter than text.
[[nodiscard]] QColor fillOf(Tone tone);
/// A background in that tone.
[[nodiscard]] QColor tintOf(Tone tone);
[[nodiscard]] QColor borderColor();
[[nodiscard]] QFont monospaceFont();

/// The one spacing scale, in pixels.
namespace space {
constexpr int tiny = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16; ///< Inside a card, and around a page.
constexpr int huge = 24;
} // namespace space

/// What a widget is for. resources/theme.qss says how each looks.
enum class Look {
    Card,        ///< QFrame: a raised surface with a border.
    Sidebar,     ///< QFrame that holds the navigation.
    Navigation,  ///< QListView or QListWidget of pages, or a checkable button for one page.
    Bar,         ///< QFrame: a strip along the window's top.
    Title,       ///< QLabel: a page's name.
    Heading,     ///< QLabel: a card's or section's name.
    Figure,      ///< QLabel: a large number.
    Caption,     ///< QLabel: small and muted.
    Badge,       ///< QLabel: a pill, filled by its tone.
    Primary,     ///< QPushButton: the main action of a page or dialog.
    Destructive, ///< QPushButton: an action that is hard to undo.
    Link,        ///< QPushButton that reads as a link.
    Tile,        ///< A large button that reads as a card.
};
constexpr auto namesOf(Look) {
    return names("card", "sidebar", "navigation", "bar", "title", "heading", "figure", "caption", "badge", "primary",
                 "destructive", "link", "tile");
}

void setLook(QWidget* widget, Look look);
/// Colours a label's text, a badge, or a card's or bar's background, in every theme.
void setTone(QWidget* widget, Tone tone);

} // namespace landfall::kit
