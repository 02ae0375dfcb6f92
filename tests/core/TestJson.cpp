#include "engine/core/Json.h"
#include "tests/support/TestMain.h"

#include <nlohmann/json.hpp>

using namespace landfall;

class TestJson : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void depthIsCountedOutsideStringsOnly_data() {
        QTest::addColumn<QString>("content");
        QTest::newRow("empty") << "";
        QTest::newRow("opening brackets") << QString(40, u'[');
        QTest::newRow("closing brackets") << QString(40, u']');
        QTest::newRow("an escaped quote") << QString(u'\\') + u'"' + QString(40, u'[');
        QTest::newRow("a backslash at the end") << QString(2, u'\\');
        QTest::newRow("a backslash and a quote") << QString(3, u'\\') + u'"' + QString(40, u']');
    }

    void depthIsCountedOutsideStringsOnly() {
        QFETCH(QString, content);
        const auto nested = [&](std::size_t depth) {
            return "[\"" + content.toStdString() + "\"," + std::string(depth - 1, '[') + std::string(depth, ']');
        };
        QVERIFY(parseJson(nested(maxJsonDepth)));
        QVERIFY(!parseJson(nested(maxJsonDepth + 1)));
    }

    void aStringThatNeverEndsIsNoJson() {
        for (const char* text : {"\"", "[\"a", "[\"a\\", "[\"a\\\""})
            QVERIFY(!parseJson(text));
    }
};

LANDFALL_TEST(TestJson)
#include "TestJson.moc"
