#include "tests/api/Rig.h"

#include "engine/api/routing/Route.h"
#include "tests/api/Contract.h"

#include <set>

namespace landfall::test {

class TestMonitoring : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuarantineShowsInHealthAndMetrics() {
        Rig rig;
        const Ask health = Ask{"GET", "/health"}.by("");
        rig.send(rig.transfer("paid"));
        rig.send(rig.transfer("paid"));
        VERIFY_GIST(rig.send(health), "200");
        const Lamports fee = rig.ledger().transactions.get(TransactionId(1)).fee;
        rig.loseTrack([&] { rig.send(rig.transfer("lost")); });
        rig.ledger().audits.run(AuditTrigger::Request);

        const Reply unwell = rig.send(health);
        VERIFY_GIST(unwell, "503 SERVICE_UNAVAILABLE");
        VERIFY_CONTAINS(unwell.text("error.details.problems"), "quarantine");
        VERIFY_GIST(rig.send(Ask{"GET", "/metrics"}.by("")), "401 UNAUTHORIZED");
        const QString metrics = QString::fromUtf8(rig.get("/metrics").body);
        for (const QString& sample :
             QStringList{"payments{state=\"paid\"} 1", "transactions{outcome=\"unknown\"} 1", "quarantined_accounts 1",
                         "in_flight 0", "last_audit_duplicates 0", "http_replays_total 1",
                         fill("fees_lamports_total{outcome=\"paid\"} %1", fee)})
            VERIFY_CONTAINS(metrics, "\nlandfall_" + sample + u'\n');
        QVERIFY(!metrics.contains(u"{error_class=\"transport\"} 0"));
    }

    void aRateLimitAsksClientsToWaitAndShowsInHealth() {
        Rig rig;
        rig.send(rig.transfer("first"));
        rig.chainClock.throttles = true;
        const Reply refused = rig.send(rig.transfer("k"));
        VERIFY_GIST(refused, "429 RATE_LIMITED");
        QCOMPARE(refused.headers.value("retry-after"), "5");
        VERIFY_CONTAINS(rig.get("/health").text("error.details.problems"), "turning_away");
        VERIFY_GIST(rig.get("/livez"), "200");
        rig.chainClock.throttles = false;
        VERIFY_GIST(rig.retry([&] { return rig.send(rig.transfer("k")); }), "200");
        VERIFY_GIST(rig.get("/health"), "200");
    }

    void theServedDocumentNamesExactlyTheRoutes() {
        Rig rig;
        const QJsonObject paths = rig.send(Ask{"GET", "/openapi.json"}.by("")).at("paths").toObject();
        std::set<QString> documented;
        for (const QString& path : paths.keys()) {
            for (const QString& method : paths[path].toObject().keys())
                documented.insert(method.toUpper() + u' ' + path);
        }
        std::set<QString> served;
        for (const api::Route& route : api::allRoutes())
            served.insert(toText(route.name));
        QCOMPARE(documented, served);
    }

    void theContractCheckNoticesDepartures() {
        Rig rig;
        const Reply sound = rig.send(rig.transfer("k"));
        for (const auto& [from, to] : {std::pair("\"slot\"", "\"place\""), std::pair("finalized", "done"),
                                       std::pair("\"amount\":\"1\"", "\"amount\":1")}) {
            Reply altered = sound;
            altered.body.replace(from, to);
            QVERIFY2(!departuresOf("POST", transfersPath, altered).isEmpty(), from);
        }
    }
};

LANDFALL_TEST(TestMonitoring)

} // namespace landfall::test

#include "TestMonitoring.moc"
