#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"
#include "ui/session/Preferences.h"
#include "ui/shell/Appearance.h"

#include <QAction>
#include <QLocale>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

using namespace landfall;
using namespace landfall::test;

class TestTranslation : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QString translation;
        bool finished = false;
    };

    static std::vector<Message> messagesIn(const QString& path) {
        QFile file(path);
        require(file.open(QIODevice::ReadOnly), "the translation can be read");
        std::vector<Message> messages;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                messages.push_back({xml.readElementText()});
            } else if (xml.name() == u"translation") {
                messages.back().finished = !xml.attributes().hasAttribute("type");
                messages.back().translation = xml.readElementText();
            }
        }
        return messages;
    }

    /// What must not be translated: placeholders, flags, commands, file patterns, and the mark of a shortcut key.
    static QStringList fixedPartsOf(const QString& text) {
        static const QRegularExpression fixed(R"(%\d|--[a-z-]+|`[^`]+`|\*\.\w+|&)");
        QStringList parts;
        for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

    static inline const QString spanish = TRANSLATIONS "/landfall_es.ts";

private Q_SLOTS:
    void everyTextOfTheSourceIsTranslated() {
        const QTemporaryDir folder;
        const QString copy = folder.filePath("landfall_es.ts");
        QVERIFY(QFile::copy(spanish, copy));
        QCOMPARE(QProcess::execute(TRANSLATIONS "/refresh", {copy}), 0);
        const std::vector<Message> messages = messagesIn(copy);
        QStringList lacking;
        for (const Message& message : messages) {
            if (!message.finished || message.translation.isEmpty())
                lacking << message.source;
        }
        QVERIFY2(lacking.isEmpty(), qUtf8Printable("Run ./dev translations, and translate:\n" + lacking.join(u'\n')));
        QVERIFY2(messages.size() == messagesIn(spanish).size(), "Some entries are obsolete. Run ./dev translations.");
    }

    void placeholdersAndFlagsStayAsTheyAre() {
        for (const Message& message : messagesIn(spanish)) {
            if (message.finished)
                QVERIFY2(fixedPartsOf(message.translation) == fixedPartsOf(message.source),
                         qUtf8Printable(message.source));
        }
    }

    void theWindowPaysInSpanishAndStillFits() {
        QSet<QString> english;
        for (const Message& message : messagesIn(spanish)) {
            if (message.source != message.translation)
                english << message.source;
        }
        QObject translators;
        const auto backToEnglish = qScopeGuard([] { QLocale::setDefault(QLocale::English); });
        ConsoleUser user;
        preferences::language.set("es");
        Appearance::installChosenLanguage(&translators);
        user.restart();
        user.openSandbox();
        user.drop(user.write("marzo.csv", payouts(3)));
        user.expectText("planHeadline", "3 pagos, 0,03 SOL");
        user.pay();
        user.expectText("notice", "Pagado en «marzo»: 3 pagos");
        user.drop(user.path("marzo.csv"));
        user.expectText("previewVerdict", "Ya se pagó");
        for (const QString& page : user.pages()) {
            user.click(page + "Button");
            for (const QString& text : user.textOf({}).split(QRegularExpression("[\n|]")))
                QVERIFY2(!english.contains(text.trimmed()), qUtf8Printable(page + ": " + text));
            QVERIFY2(user.window().minimumSizeHint().width() <= 1280, qPrintable(page));
        }
    }
};

LANDFALL_TEST(TestTranslation)
#include "TestTranslation.moc"
