#include "ui/shell/Appearance.h"

#include "ui/dialogs/Choice.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/kit/Theme.h"
#include "ui/session/Preferences.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QLocale>
#include <QTranslator>

namespace landfall {
namespace {

void chooseTheme(kit::Theme theme) {
    preferences::theme.set(toText(nameOf(theme)));
    if (theme != kit::currentTheme())
        kit::applyTheme(theme);
}

} // namespace

void Appearance::applyChosenTheme() {
    const bool desktopIsDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    kit::applyTheme(fromName<kit::Theme>(preferences::theme.get().toStdString())
                        .value_or(desktopIsDark ? kit::Theme::Dark : kit::Theme::Light));
}

void Appearance::toggleTheme() {
    chooseTheme(kit::currentTheme() == kit::Theme::Dark ? kit::Theme::Light : kit::Theme::Dark);
}

void Appearance::installChosenLanguage(QObject* owner) {
    const QString chosen = preferences::language.get();
    const QLocale locale = chosen.isEmpty() ? QLocale::system() : QLocale(chosen);
    // Numbers follow the language, or "20,000 pagos" would mean twenty.
    if (locale.language() != QLocale::system().language())
        QLocale::setDefault(locale);
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(owner);
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own dialogs follow only where Landfall speaks the language too.
    if (install("landfall", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void Appearance::showSettings(QWidget* parent) {
    auto* dialog = new FormDialog(parent, "settings", tr("Settings"), tr("Save"));
    QLineEdit* name = dialog->addRequiredField("name", tr("Your name"));
    name->setText(preferences::operatorName.get());
    auto* theme = new Choice<kit::Theme>("theme", {{kit::Theme::Light, tr("Light")}, {kit::Theme::Dark, tr("Dark")}});
    theme->setValue(kit::currentTheme());
    dialog->addRow(tr("Theme"), theme);
    auto* language = new Choice<QString>(
        "language", {{{}, tr("The system's")}, {"en", "English"}, {"es", "Español (traducción automática)"}});
    language->setValue(preferences::language.get());
    dialog->addRow(tr("Language"), language);
    dialog->addText(tr("Your name is recorded with each of your acts. A new language applies from the next start."),
                    Tone::Muted);
    dialog->ask([=] {
        preferences::operatorName.set(name->text().trimmed());
        preferences::language.set(language->value());
        chooseTheme(theme->value());
        dialog->accept();
    });
}

void Appearance::showAbout(QWidget* parent) {
    auto* dialog = new FormDialog(parent, "about", "Landfall " + QCoreApplication::applicationVersion(), tr("Close"));
    dialog->addText(
        tr("Every transaction is saved before it is sent, and a payment is signed again only once its "
           "earlier transaction is proven dead. Where there is no proof, Landfall stops and asks a person."));
    dialog->addFact(tr("Payment"), tr("One amount for one recipient, which is to be paid once."));
    dialog->addFact(tr("Transaction"), tr("Signed bytes that carry payments. Its signature links everything."));
    dialog->addFact(tr("Attempt"), tr("One sending of those bytes to an endpoint. Sending them again is always safe."));
    dialog->addText(fill(tr("Built with Qt %1. The Spanish translation is machine-made."), qVersion()), Tone::Muted);
    dialog->hideCancel();
    dialog->ask([dialog] { dialog->accept(); });
}

} // namespace landfall
