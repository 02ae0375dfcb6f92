#include "engine/text/Wording.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    landfall::speakTo(landfall::Audience::Console);
    QLocale::setDefault(QLocale::English);
    landfall::kit::applyTheme(landfall::kit::Theme::Light);
    return landfall::test::runTests(argc, argv);
}
