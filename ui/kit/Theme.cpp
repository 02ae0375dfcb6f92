#include "ui/kit/Theme.h"

#include "engine/core/Error.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QStyle>
#include <QToolTip>
#include <QWidget>

namespace landfall::kit {
namespace {

constexpr std::array toneNames = {"text", "muted", "active", "good", "warning", "danger"};

struct Scheme {
    QRgb window;
    QRgb base;
    QRgb border;
    QRgb outline; ///< Of what can be clicked or typed in.
    QRgb disabled;
    std::array<QRgb, toneNames.size()> tones;
};

constexpr std::array<Scheme, 2> schemes = {{
    {0xf4f5f8, 0xffffff, 0xdfe2e8, 0xc2c8d2, 0x939baa, {0x1b2230, 0x566072, 0x1d59c6, 0x12703f, 0x8a5600, 0xbb2229}},
    {0x14171c, 0x1d2128, 0x2f3540, 0x485160, 0x6b7483, {0xe6e9ef, 0xa0aab9, 0x79aefc, 0x56c98c, 0xe6b450, 0xff8a85}},
}};

Theme themeInUse = Theme::Light;

const Scheme& scheme() {
    return schemes.at(static_cast<std::size_t>(themeInUse));
}

QColor overBase(const QColor& color, int percent) {
    const QColor base(scheme().base);
    const auto mix = [percent](int under, int over) { return under + (over - under) * percent / 100; };
    return {mix(base.red(), color.red()), mix(base.green(), color.green()), mix(base.blue(), color.blue())};
}

QPalette schemePalette() {
    const QColor text = colorOf(Tone::Plain);
    const QColor base(scheme().base);
    const QColor outline(scheme().outline);
    QPalette palette(text, base, base, outline, borderColor(), text, Qt::white, base, QColor(scheme().window));
    palette.setColor(QPalette::AlternateBase, overBase(text, 3));
    palette.setColor(QPalette::Highlight, QColor(0x2563d6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colorOf(Tone::Active));
    palette.setColor(QPalette::LinkVisited, colorOf(Tone::Active));
    palette.setColor(QPalette::PlaceholderText, colorOf(Tone::Muted));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, QColor(scheme().disabled));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, outline);
    return palette;
}

QString schemeSheet() {
    QFile file(":/theme.qss");
    require(file.open(QIODevice::ReadOnly), "the style sheet is not in the resources");
    QString sheet = QString::fromUtf8(file.readAll());
    const auto define = [&](const QString& name, const QColor& color) { sheet.replace(u'@' + name, color.name()); };
    for (std::size_t i = 0; i < toneNames.size(); ++i) {
        const auto name = QString::fromLatin1(toneNames.at(i));
        define(name, colorOf(static_cast<Tone>(i)));
        define("tint-" + name, tintOf(static_cast<Tone>(i)));
    }
    define("window", scheme().window);
    define("base", scheme().base);
    define("border", scheme().border);
    define("outline", scheme().outline);
    define("disabled", scheme().disabled);
    define("hover", overBase(colorOf(Tone::Plain), 5));
    define("selection", tintOf(Tone::Active));
    return sheet;
}

void setSelector(QWidget* widget, const char* name, const QString& value) {
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

/// Relative to the desktop's font, so that a larger one enlarges everything.
void scaleFont(QWidget* widget, double factor, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    widget->setFont(font);
}

} // namespace

void applyTheme(Theme theme) {
    themeInUse = theme;
    // Widgets under a style sheet keep the palette that they had, so the sheet comes off first.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(schemePalette());
    QToolTip::setPalette(schemePalette());
    qApp->setStyleSheet(schemeSheet());
}

Theme currentTheme() {
    return themeInUse;
}

QColor colorOf(Tone tone) {
    return scheme().tones.at(static_cast<std::size_t>(tone));
}

QColor fillOf(Tone tone) {
    constexpr std::array<QRgb, toneNames.size()> onWhite = {0x1b2230, 0x8a93a3, 0x3b7ded, 0x22a061, 0xe39a12, 0xdc3038};
    return themeInUse == Theme::Light ? QColor(onWhite.at(static_cast<std::size_t>(tone))) : colorOf(tone);
}

QColor tintOf(Tone tone) {
    return overBase(fillOf(tone), 14);
}

QColor borderColor() {
    return scheme().border;
}

QFont monospaceFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace, QApplication::font().styleStrategy());
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

void setLook(QWidget* widget, Look look) {
    setSelector(widget, "look", toText(nameOf(look)));
    switch (look) {
    case Look::Title: scaleFont(widget, 1.55, QFont::DemiBold); break;
    case Look::Heading: scaleFont(widget, 1.1, QFont::DemiBold); break;
    case Look::Figure: scaleFont(widget, 1.7, QFont::Normal); break;
    case Look::Caption: scaleFont(widget, 0.92, QFont::Normal); break;
    case Look::Badge: scaleFont(widget, 0.92, QFont::DemiBold); break;
    case Look::Link:
    case Look::Tile: widget->setCursor(Qt::PointingHandCursor); break;
    default: break;
    }
}

void setTone(QWidget* widget, Tone tone) {
    setSelector(widget, "tone", QString::fromLatin1(toneNames.at(static_cast<std::size_t>(tone))));
}

} // namespace landfall::kit
