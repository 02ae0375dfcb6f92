#include "models/RecordColumns.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/SplitBar.h"

#include <QApplication>
#include <QDir>
#include <QTextDocumentFragment>

namespace landfall::test {

class TestKit : public QObject {
    Q_OBJECT

    /// The contrast ratio of WCAG 2.
    static double contrast(const QColor& one, const QColor& other) {
        const auto lightness = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) +
                   0.05;
        };
        return std::max(lightness(one) / lightness(other), lightness(other) / lightness(one));
    }

    static bool shows(const QImage& image, const QColor& color) {
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            if (image.pixelColor(pixel % image.width(), pixel / image.width()) == color)
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void cleanup() { kit::applyTheme(kit::Theme::Light); }

    void everyToneIsLegibleOnEveryBackground() {
        using enum Tone;
        for (const kit::Theme theme : valuesOf<kit::Theme>()) {
            kit::applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QVERIFY(contrast(palette.highlight().color(), palette.highlightedText().color()) >= 4.5);
            for (const Tone tone : {Plain, Muted, Active, Good, Warning, Danger}) {
                for (const QColor& behind :
                     {palette.window().color(), palette.base().color(), kit::tintOf(tone), kit::tintOf(Active)})
                    QVERIFY2(contrast(kit::colorOf(tone), behind) >= 4.5,
                             qPrintable(kit::colorOf(tone).name() + behind.name()));
            }
        }
    }

    void everyIconDrawsAndFollowsTheTheme() {
        QList<QIcon> icons;
        for (const QFileInfo& file : QDir(":/icons").entryInfoList())
            icons << kit::icon(file.baseName(), Tone::Good);
        for (const RecordTable table : valuesOf<RecordTable>()) {
            for (const auto& [state, status] : statesOf(table))
                icons << kit::icon(status.icon, Tone::Good);
        }
        for (const kit::Theme theme : valuesOf<kit::Theme>()) {
            kit::applyTheme(theme);
            for (const QIcon& icon : icons)
                QVERIFY(shows(icon.pixmap(48).toImage(), kit::colorOf(Tone::Good)));
        }
        QVERIFY(!kit::applicationIcon().pixmap(32).isNull());
    }

    void aTooltipShowsMarkupAsText() {
        const QString text = "<b>memo</b> &amp; more";
        QCOMPARE(QTextDocumentFragment::fromHtml(kit::plainToolTip(text)).toPlainText(), text);
    }

    void oneUnknownAmongAMillionIsSeen() {
        kit::SplitBar bar;
        bar.resize(400, 10);
        bar.setTotals(
            {{{.state = IntentState::Paid, .count = 1'000'000}, {.state = IntentState::Unknown, .count = 1}}});
        QVERIFY(shows(bar.grab().toImage(), kit::fillOf(Tone::Danger)));
    }
};

LANDFALL_TEST(TestKit)

} // namespace landfall::test

#include "TestKit.moc"
