#include "engine/text/Wording.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    landfall::speakTo(landfall::Audience::Console);
    QApplication::setOrganizationName("test");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    landfall::kit::applyTheme(landfall::kit::Theme::Light);
    return landfall::test::runTests(argc, argv);
}
