#include "engine/service/EndpointsFile.h"
#include "tests/engine/Office.h"
#include "tests/engine/Provider.h"

using namespace landfall;
using namespace landfall::test;

/// Setting endpoints up, and testing them.
class TestEndpoints : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Single quotes stand for double ones.
    QString fileWith(const QString& text, QFile::Permissions more = {}) {
        QFile file(m_folder.filePath("endpoints.json"));
        require(file.open(QIODevice::WriteOnly), "cannot write");
        file.write(text.toUtf8().replace('\'', '"'));
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | more);
        return file.fileName();
    }

    static QString gradesOf(const EndpointReport& report) {
        QStringList grades;
        for (const Diagnosis& each : report.diagnoses) {
            if (each.grade != EndpointGrade::Good)
                grades << fill("%1 %2", nameOf(each.aspect), nameOf(each.grade));
        }
        return grades.join(", ");
    }

    static EndpointReport test(Office& office) { return office.clock.run(office.engine->testEndpoint(Sandbox::url)); }

private Q_SLOTS:
    void aFileGivesHeadersRatesAndRoles() {
        const QString path = fileWith(
            "{'endpoints': ["
            "{'url': 'https://archive.example', 'role': 'archive'},"
            "{'url': 'https://rpc.example', 'headers': {'Authorization': 'Bearer sesame'}, 'rate': 50, 'send_rate': 5}]}");
        const auto all = endpointsOf({.urls = {"devnet"}, .endpoints = readEndpointsFile(path), .rate = 9});
        QCOMPARE(all.size(), 3U);
        QCOMPARE(all[0].url, "https://api.devnet.solana.com");
        QCOMPARE(all[0].rate, 9);
        QCOMPARE(all[1].rate, 50);
        QCOMPARE(all[1].sendRate, 5);
        QCOMPARE(withoutSecrets("bad key sesame", all[1]), QStringLiteral("bad key …"));
        QCOMPARE(all[2].role, EndpointRole::Archive);
        VERIFY_CONTAINS(messageOf([&] { endpointsOf({.endpoints = {all[2]}}); }), "Every endpoint is an archive");
    }

    void aBadFileIsRefusedWithoutItsKeys_data() {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("message");
        QTest::newRow("no JSON") << "sesame"
                                 << "no endpoints file";
        QTest::newRow("none") << ""
                              << "no endpoints file";
        QTest::newRow("a bare URL") << "'https://a/sesame'"
                                    << "endpoint 1: It needs a url";
        QTest::newRow("no scheme") << "{'url': 'a/sesame'}"
                                   << "That is no endpoint";
        QTest::newRow("a misspelt field") << "{'url': 'l', 'header': 'sesame'}"
                                          << "may have only";
        QTest::newRow("a rate of zero") << "{'url': 'l', 'rate': 0}"
                                        << "whole number";
        QTest::newRow("a rate as text") << "{'url': 'l', 'send_rate': '5'}"
                                        << "send_rate must";
        QTest::newRow("another role") << "{'url': 'l', 'role': 'sesame'}"
                                      << "general or archive";
        QTest::newRow("a line break") << "{'url': 'l', 'headers': {'a': 'sesame\\n'}}"
                                      << "plain ASCII";
        QTest::newRow("twice") << "{'url': 'l'}, {'url': 'localhost'}"
                               << "endpoint 2: An earlier one";
    }

    void aBadFileIsRefusedWithoutItsKeys() {
        QFETCH(QString, entries);
        QFETCH(QString, message);
        const QString said = messageOf([&] { readEndpointsFile(fileWith("{'endpoints': [" + entries + "]}")); });
        VERIFY_CONTAINS(said, message);
        QVERIFY(!said.contains("sesame"));
    }

    void aFileThatOthersCanReadIsRefused() {
        const QString path = fileWith("{'endpoints': [{'url': 'l'}]}", QFile::ReadOther);
        VERIFY_CONTAINS(messageOf([&] { readEndpointsFile(path); }), "Make it private");
    }

    void aHealthyEndpointIsGoodInEveryWay() {
        Office office({}, {.latency = 80ms});
        const EndpointReport report = test(office);
        QCOMPARE(report.diagnoses.size(), namesOf(EndpointAspect{}).size());
        QCOMPARE(gradesOf(report), "");
        QCOMPARE(report.latency, 80ms);
        QCOMPARE(report.takesV1, true);
        QVERIFY(office.posts.empty());
    }

    void aFreePlanShowsItsLimits() {
        Office office;
        Provider provider(office.sandbox);
        provider.add([](const Provider::Call& call, HttpReply& reply) {
            const bool isLongList = !call.params.empty() && call.params[0].is_array() && call.params[0].size() > 5;
            if (isLongList || call.method == "simulateTransaction")
                reply = rpcError(200, -32602, "not on this plan");
        });
        provider.rewrite("getSignaturesForAddress", [](const Json&, Json& result) {
            result.push_back({{"signature", Signature().base58()}, {"slot", 1}, {"err", nullptr}, {"memo", "bare"}});
        });
        const EndpointReport report = test(office);
        QCOMPARE(gradesOf(report), "limits limited, version limited, markers limited");
        QCOMPARE(report.accountsPerCall, 4U);
    }

    void shortOrNoHistoryShows() {
        Office office;
        office.clock.advance(60s);
        office.sandbox.faults().nodes = {{.keptBlocks = 100}};
        QCOMPARE(gradesOf(test(office)), "history limited");
        office.sandbox.faults().nodes = {{.noHistory = true}};
        QCOMPARE(gradesOf(test(office)), "history limited, markers limited");
        QVERIFY(!test(office).historyFrom);
    }

    void aSilentEndpointOrAnotherClusterIsUnfit() {
        Office office({.urls = {"sandbox://dead", "sandbox://other", Sandbox::url}});
        office.sandbox.faults("sandbox://dead").outage = Outage::Refused;
        office.clock.run(office.engine->createLedger());
        Provider provider(office.sandbox);
        provider.add([](const Provider::Call& call, HttpReply& reply) {
            if (call.url == u"sandbox://other" && call.method == "getGenesisHash")
                reply.body = Json{{"result", addressOf(9).base58()}}.dump();
        });
        const auto reports = office.clock.run(office.engine->testEndpoints());
        QCOMPARE(gradesOf(reports.at(0)), "cluster unfit");
        QCOMPARE(gradesOf(reports.at(1)), "cluster unfit");
        QCOMPARE(gradesOf(reports.at(2)), "");
    }
};

LANDFALL_TEST(TestEndpoints)
#include "TestEndpoints.moc"
