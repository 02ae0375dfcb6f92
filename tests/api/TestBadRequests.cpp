#include "tests/api/Rig.h"

namespace landfall::test {

class TestBadRequests : public QObject {
    Q_OBJECT

    static Ask withBody(const Rig& rig, const QByteArray& body) {
        Ask ask = rig.transfer("k");
        ask.rawBody = body;
        return ask;
    }

    static Reply sendBytes(Rig& rig, const QByteArray& bytes) {
        Exchange exchange(rig.server().port(), bytes);
        return rig.await(exchange);
    }

private Q_SLOTS:
    void aWebPageIsTurnedAway() {
        Rig rig;
        const Ask pay = rig.transfer("k");
        for (const QString& host : QStringList{"shop.example", "localhost.shop.example", "127.0.0.1:x", ""})
            VERIFY_GIST(rig.send(pay.withHeader("Host", host)), "403 FORBIDDEN");
        const Reply reply = rig.send(pay.withHeader("Origin", "http://localhost"));
        VERIFY_GIST(reply, "403 FORBIDDEN");
        QVERIFY(reply.headers.keys().filter("access-control").isEmpty());
        QCOMPARE(rig.intents(), 0);
        for (const QString& host : QStringList{"LOCALHOST:1", "[::1]", "[::1]:8787"})
            VERIFY_GIST(rig.send(Ask{"GET", transfersPath}.withHeader("Host", host)), "200");
    }

    void aBadBodyPaysNothing() {
        Rig rig;
        const QByteArray deep = QByteArray(100'000, '[') + QByteArray(100'000, ']');
        for (const QByteArray& body : QByteArrayList{"{", "[]", "null", "{\"memo\":\"\xff\"}", deep, ""})
            VERIFY_GIST(rig.send(withBody(rig, body)), "400 BAD_REQUEST");
        const Reply unknown = rig.send(rig.transfer("k").with("source", "x"));
        VERIFY_GIST(unknown, "400 BAD_REQUEST");
        QCOMPARE(unknown.text("error.details.field"), "body.source");
        VERIFY_GIST(rig.send(rig.transfer("k").with("memo", QString(257, u'm'))), "400 BAD_REQUEST");
        VERIFY_GIST(rig.send(rig.transfer("k").withHeader("Dry-Run", "true")), "400 BAD_REQUEST");
        QCOMPARE(rig.intents(), 0);
    }

    void anyValueInAnyFieldGetsAnAnswerBelow500() {
        Rig rig;
        const QJsonArray odd{QJsonValue(), true, -1, 1.5, 1e300, "", QString(u'\0'), QJsonArray{0}, QJsonObject()};
        for (const Ask& valid : {rig.transfer({}).with("memo", "m"), rig.batch({}, 1).with("options", QJsonObject()),
                                 rig.schedule({}).with("firstCollectionAt", "").with("metadataUri", "")}) {
            for (const QString& field : valid.body.keys()) {
                for (const auto& value : odd) {
                    const Reply reply = rig.send(valid.with(field, value));
                    QVERIFY2(reply.status == 400 || reply.status == 404, reply.body);
                }
            }
        }
    }

    void whatIsTooLargeIsRefusedUnread() {
        Rig rig;
        constexpr qsizetype mebibyte = qsizetype{1024} * 1024;
        const Ask create{"POST", "/v1/counterparties"};
        const auto padded = [&](qsizetype size) {
            Ask ask = create;
            ask.rawBody = QByteArray("{\"entityType\":\"business\",\"displayName\":\"A\"}").leftJustified(size);
            return ask;
        };
        VERIFY_GIST(rig.send(padded(mebibyte)), "201");
        VERIFY_GIST(rig.send(padded(mebibyte + 1)), "413 PAYLOAD_TOO_LARGE");
        VERIFY_GIST(rig.send(create.withHeader("Content-Length", "99999999999")), "413 PAYLOAD_TOO_LARGE");
        VERIFY_GIST(rig.send(create.withHeader("X-Padding", QString(17'000, u'x'))), "413 PAYLOAD_TOO_LARGE");
        const QByteArray chunk = "10000\r\n" + QByteArray(0x10000, ' ') + "\r\n";
        VERIFY_GIST(sendBytes(rig, "POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n" +
                                       chunk.repeated(17)),
                    "413 PAYLOAD_TOO_LARGE");
    }

    void whatIsNotHttpGetsTheErrorEnvelope() {
        Rig rig;
        for (const QByteArray& bytes : QByteArrayList{"hello\r\n\r\n", "GET / HTTP/1.1\r\nno colon\r\n\r\n",
                                                      "POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n"})
            VERIFY_GIST(sendBytes(rig, bytes), "400 BAD_REQUEST");
    }

    void aStalledClientHoldsUpNobody() {
        Rig rig;
        rig.options.limits.transfer = 1h;
        rig.restart();
        const QByteArray request = rig.bytesOf({"GET", transfersPath});
        Exchange stalled(rig.server().port(), request.chopped(5));
        VERIFY_GIST(rig.send(rig.transfer("k")), "200");
        QVERIFY(!stalled.isReady());
        stalled.method = "GET";
        stalled.path = transfersPath;
        stalled.send(request.right(5) + request); // The second comes before the first is answered.
        QCOMPARE(rig.await(stalled).at("meta.total"), 1);
        QCOMPARE(rig.await(stalled).at("meta.total"), 1);
    }

    void aStalledClientIsCutOff() {
        Rig rig;
        rig.options.limits.transfer = 300ms;
        rig.options.limits.idle = 300ms;
        rig.restart();
        Exchange silent(rig.server().port(), {});
        Exchange stalled(rig.server().port(), rig.bytesOf(rig.transfer("k")).chopped(1));
        Rig::deliverUntil([&] { return silent.isClosed() && stalled.isClosed(); });
        QCOMPARE(rig.intents(), 0);
    }

    void tooManyOpenRequestsAreAskedToWait() {
        Rig rig;
        rig.options.limits.openRequests = 1;
        rig.restart();
        const auto open = rig.beginUntil(rig.transfer("a"), [] { return true; });
        const Reply refusal = rig.get(transfersPath);
        VERIFY_GIST(refusal, "429 RATE_LIMITED");
        QCOMPARE(refusal.headers.value("retry-after"), "5");
        for (const QString& probe : QStringList{"/health", "/livez", "/readyz"})
            VERIFY_GIST(rig.get(probe), "200");
        VERIFY_GIST(rig.await(*open), "200");
    }

    void idleConnectionsGiveWayToNewOnes() {
        Rig rig;
        rig.options.limits.connections = 2;
        rig.restart();
        const auto idle = rig.begin({"GET", transfersPath});
        VERIFY_GIST(rig.await(*idle), "200");
        const auto working = rig.beginUntil(rig.transfer("k"), [] { return true; });
        VERIFY_GIST(rig.get(transfersPath), "200");
        Rig::deliverUntil([&] { return idle->isClosed(); });
        VERIFY_GIST(rig.await(*working), "200");
    }

    void onlyAPlainRequestIdIsEchoed() {
        Rig rig;
        const auto echoed = [&](const QString& id) {
            return rig.send(Ask{"GET", "/health"}.withHeader("X-Request-ID", id)).headers.value("x-request-id");
        };
        QCOMPARE(echoed("trace:1.a-b_c"), "trace:1.a-b_c");
        QVERIFY(echoed("<script>").startsWith(u"req_"));
        QVERIFY(echoed(QString(129, u'a')).startsWith(u"req_"));
    }
};

LANDFALL_TEST(TestBadRequests)

} // namespace landfall::test

#include "TestBadRequests.moc"
