#include "tests/cli/Shell.h"

#include <QDir>
#include <QRegularExpression>

using namespace landfall;
using namespace landfall::test;

/// A program that was written against a released version must keep working. Each version's `interface.json` records
/// its commands, options and routes, and the exit codes and JSON fields that it gave in one session.
class TestReleasedInterface : public QObject {
    Q_OBJECT

    static QJsonObject objectIn(const QString& path) {
        QFile file(path);
        require(file.open(QIODevice::ReadOnly), "a record of the interface cannot be read");
        return QJsonDocument::fromJson(file.readAll()).object();
    }

    /// Such as "runs.counts.paid". The elements of an array go by the array's own name.
    static void collectFields(const QJsonValue& value, const QString& path, QStringList& fields) {
        fields << path;
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys())
            collectFields(object[key], path.isEmpty() ? key : path + u'.' + key, fields);
        const QJsonArray array = value.toArray();
        for (const auto& element : array)
            collectFields(element, path, fields);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QJsonObject>("released");
        const QDir specimens(LANDFALL_SOURCE "/tests/compat");
        for (const QString& version : specimens.entryList({"[0-9]*"}, QDir::Dirs)) {
            const QString path = specimens.filePath(version + "/interface.json");
            if (QFile::exists(path))
                QTest::newRow(qPrintable(version)) << objectIn(path);
        }
    }

    void everyCommandKeepsItsOptions() {
        QFETCH_GLOBAL(const QJsonObject, released);
        const Shell shell;
        const QJsonObject options = released["options"].toObject();
        QVERIFY(!options.isEmpty());
        for (const QString& command : options.keys()) {
            const Ending help = shell.run(command.split(u' ') << "--help");
            VERIFY_EXIT(help, 0);
            for (const QString& option : options[command].toString().split(u' ', Qt::SkipEmptyParts))
                QVERIFY2(help.out.contains(QRegularExpression(u' ' + option + "[,\\s]")),
                         qPrintable(command + u' ' + option));
        }
    }

    void aSessionKeepsItsExitCodesAndFields() {
        QFETCH_GLOBAL(const QJsonObject, released);
        const Shell shell;
        shell.writePayroll(3);
        const QJsonArray session = released["session"].toArray();
        QVERIFY(!session.isEmpty());
        for (const auto& each : session) {
            const QJsonObject step = each.toObject();
            const QString command = step["command"].toString();
            const Ending ending = shell.run(Shell::onLedger(command.split(u' ') << "--sandbox"));
            VERIFY_EXIT(ending, step["exit"].toInt());
            QStringList fields;
            collectFields(ending.object(), {}, fields);
            collectFields(ending.array(), {}, fields);
            for (const QString& field : step["fields"].toString().split(u' ', Qt::SkipEmptyParts))
                QVERIFY2(fields.contains(field), qPrintable(command + ": " + field));
        }
    }

    /// The API's own tests hold the server to this document.
    void everyRouteIsStillDocumented() {
        QFETCH_GLOBAL(const QJsonObject, released);
        const QJsonValue paths = objectIn(LANDFALL_SOURCE "/resources/openapi.json").value("paths");
        const QJsonArray routes = released["routes"].toArray();
        QVERIFY(!routes.isEmpty());
        for (const auto& each : routes) {
            const QString route = each.toString();
            QVERIFY2(paths[route.section(u' ', 1)][route.section(u' ', 0, 0).toLower()].isObject(), qPrintable(route));
        }
    }
};

LANDFALL_TEST(TestReleasedInterface)
#include "TestReleasedInterface.moc"
