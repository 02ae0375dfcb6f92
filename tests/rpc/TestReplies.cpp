#include "engine/rpc/Calls.h"
#include "engine/rpc/Endpoints.h"
#include "engine/rpc/Replies.h"
#include "tests/support/TestMain.h"

using namespace landfall;

class TestReplies : public QObject {
    Q_OBJECT

    static QString errorOf(int code, const QString& message = "no", const QString& data = "null") {
        return fill(R"({"jsonrpc":"2.0","id":1,"error":{"code":%1,"message":"%2","data":%3}})", code, message, data);
    }

private Q_SLOTS:
    void eachFailureHasOneClass_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("body");
        QTest::addColumn<ErrorClass>("errorClass");
        using enum ErrorClass;
        QTest::newRow("no reply") << 0 << "" << Transport;
        QTest::newRow("a gateway's page") << 502 << "<html>" << Transport;
        QTest::newRow("cut short") << 200 << R"({"result":)" << Transport;
        QTest::newRow("too deep") << 200 << "{\"result\":" + QString(33, u'[') + QString(33, u']') + "}" << Transport;
        QTest::newRow("a node behind") << 200 << errorOf(-32005, "Node is behind by 42 slots") << Transport;
        QTest::newRow("429") << 429 << "" << Throttle;
        QTest::newRow("429 in the body") << 200 << errorOf(429) << Throttle;
        QTest::newRow("a reused code") << 200 << errorOf(-32007, "100/second request limit reached") << Throttle;
        QTest::newRow("a spent quota") << 429 << errorOf(-32429, "max usage reached") << Throttle;
        QTest::newRow("malformed bytes") << 200 << errorOf(-32602) << Construction;
        QTest::newRow("413") << 413 << "" << Throttle;
        QTest::newRow("a spent data allowance") << 200 << errorOf(413, "You have used your data allowance") << Throttle;
        QTest::newRow("preflight") << 200 << errorOf(-32002, "", R"({"err":{"InstructionError":[0,{"Custom":1}]}})")
                                   << Execution;
        QTest::newRow("an unknown blockhash")
            << 200 << errorOf(-32002, "", R"({"err":"BlockhashNotFound"})") << Transport;
    }

    void eachFailureHasOneClass() {
        QFETCH(int, status);
        QFETCH(QString, body);
        QTEST(readReply({status, body.toStdString()}, [](const Json&) {}).value().errorClass, "errorClass");
    }

    void aStatusOfTheWrongShapeIsNoAnswer_data() {
        QTest::addColumn<QString>("result");
        QTest::addColumn<bool>("read");
        QTest::newRow("null") << R"({"context":{"slot":5},"value":[null]})" << true;
        QTest::newRow("too few") << R"({"context":{"slot":5},"value":[]})" << false;
        QTest::newRow("too many") << R"({"context":{"slot":5},"value":[null,null]})" << false;
        QTest::newRow("no context") << R"({"value":[null]})" << false;
        QTest::newRow("a negative slot") << R"({"context":{"slot":-5},"value":[null]})" << false;
        QTest::newRow("no err") << R"({"context":{"slot":5},"value":[{"slot":4,"confirmationStatus":"finalized"}]})"
                                << false;
    }

    void aStatusOfTheWrongShapeIsNoAnswer() {
        QFETCH(QString, result);
        const auto request = calls::statuses(std::array<Signature, 1>(), false);
        const auto failure = readReply({200, "{\"result\":" + result.toStdString() + "}"}, request.read);
        QTEST(!failure, "read");
        QVERIFY(!failure || failure->errorClass == ErrorClass::Transport);
    }

    void onlySchemeHostAndPortAreShown() {
        const QString url = "https://user:opensesame@rpc.example:8443/pathsecret?api-key=querysecret#end";
        QCOMPARE(endpointLabel(url), "https://rpc.example:8443");
        QCOMPARE(withoutSecrets("no: opensesame pathsecret querysecret", {url}), QStringLiteral("no: … … …"));
        QCOMPARE(endpointUrl("l"), "http://localhost:8899");
        QVERIFY_THROWS_EXCEPTION(Refusal, endpointUrl("rpc.example/querysecret"));
    }
};

LANDFALL_TEST(TestReplies)
#include "TestReplies.moc"
