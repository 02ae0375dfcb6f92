#include "engine/text/SaveFile.h"
#include "tests/support/Refusals.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace landfall;
using namespace landfall::test;

class TestSaveFile : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameThatIsTakenDuringTheWritingIsNotReplaced() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("payouts.csv");
        const auto writeSlowly = [&](QIODevice& file) {
            file.write("ours");
            saveNewFile(path, "theirs");
        };
        VERIFY_CONTAINS(messageOf([&] { saveNewFile(path, writeSlowly); }), "exists already");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "theirs");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"payouts.csv"});
    }
};

LANDFALL_TEST(TestSaveFile)
#include "TestSaveFile.moc"
