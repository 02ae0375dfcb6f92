#include "engine/core/SystemClock.h"
#include "engine/rails/provider/OrderRules.h"
#include "engine/rpc/HttpTransport.h"
#include "tests/engine/Office.h"
#include "tests/support/Gateway.h"

#include <nlohmann/json.hpp>

namespace landfall::test {

class TestOrderRules : public QObject {
    Q_OBJECT

    static std::string error(const std::string& code, const std::string& details = "null") {
        return Json{{"error", {{"code", code}, {"details", Json::parse(details)}}}}.dump();
    }

    static Task<int> statusOfPost(WebClient& web, quint16 port, std::string body) {
        const Completion<HttpReply> answered;
        web.sendOnce({"POST", fill("http://127.0.0.1:%1/", port), {}, std::move(body)}, 30s, answered.callback());
        const HttpReply reply = co_await answered;
        co_return reply.status;
    }

private Q_SLOTS:
    void eachReplyHasItsMeaning() {
        using enum Placing;
        struct Row {
            int status;
            std::string body;
            Placing ifOnly;
            Placing ifLater;
        };
        const std::vector<Row> rows{
            {200, R"({"data":{"transfer":{"id":"x"}}})", Placed, Placed},
            {202, error("SIGNING_PENDING", R"({"transferId":"x"})"), Placed, Placed},
            {400, error("TRANSACTION_FAILED", R"({"transferId":"x","status":"failed"})"), Placed, Placed},
            {200, R"({"data":{}})", Unknown, Unknown},
            {200, error("CUT_SHORT").substr(0, 12), Open, Open},
            {0, "", Open, Open},
            {408, "", Open, Open},
            {429, error("RATE_LIMITED"), Open, Open},
            {499, error("ODD"), Unknown, Unknown},
            {500, error("INTERNAL_ERROR"), Open, Open},
            {502, error("SOLANA_RPC_ERROR", R"({"transferId":"x","status":"failed"})"), Open, Open},
            {409, error("IDEMPOTENCY_KEY_IN_FLIGHT"), Open, Open},
            {409, error("IDEMPOTENCY_KEY_OUTCOME_UNKNOWN"), Unknown, Unknown},
            {409, error("CONFLICT"), Unknown, Unknown},
            {422, error("IDEMPOTENCY_KEY_REUSED"), Unknown, Unknown},
            {400, error("BAD_REQUEST"), Rejected, Unknown},
            {403, error("DESTINATION_DENIED"), Rejected, Unknown},
            {400, "<html>Bad request</html>", Unknown, Unknown},
            {307, "", Unknown, Unknown},
            {401, error("EXPIRED_API_KEY"), Returned, Unknown},
            {400, error("INSUFFICIENT_TOKEN_BALANCE"), Returned, Unknown}};
        for (const Row& row : rows) {
            const ProviderReply reply = developerPlatformApi().read({row.status, row.body});
            const std::string name = std::to_string(row.status) + row.body;
            QVERIFY2(judgePlacing(reply, true) == row.ifOnly, name.c_str());
            QVERIFY2(judgePlacing(reply, false) == row.ifLater, name.c_str());
        }
    }

    void anOrderIsResentOnlyWhileTheProviderRemembersIt() {
        const Timestamp made(1000h);
        TransactionRecord order{.signedAt = made, .credential = "a"};
        QVERIFY(mayResend(order, "a", made) && mayResend(order, "a", made + longestResendTime - 1ms));
        QVERIFY(!mayResend(order, "a", made + longestResendTime));
        QVERIFY(!mayResend(order, "a", made - 1ms));
        QVERIFY(!mayResend(order, "b", made));
        order.notAfter = made + 1min;
        QVERIFY(mayResend(order, "a", made + 1min) && !mayResend(order, "a", made + 1min + 1ms));
        order.transferId = "x";
        QVERIFY(!mayResend(order, "a", made));
    }

    void aTransferIsTheOrdersOnlyWithItsIdRecipientAndAmount() {
        const Payment payment{.recipient = addressOf(5), .amount = Amount(1'500'000'000)};
        const auto fits = [&](const QString& id, std::uint8_t to, const QString& amount) {
            return isTransferOf({.clientId = id, .destination = addressOf(to), .amount = amount}, "lf-a-1", payment);
        };
        QVERIFY(fits("lf-a-1", 5, "1.5") && fits("lf-a-1", 5, "1.500000000000"));
        QVERIFY(!fits("lf-a-10", 5, "1.5") && !fits("lf-a-1", 6, "1.5"));
        QVERIFY(!fits("lf-a-1", 5, "1.499999999") && !fits("lf-a-1", 5, "1.5000000001") && !fits("lf-a-1", 5, "15"));
    }

    void clientIdsNeverChange() {
        const LedgerIdentity ledger{.id = "3mJr7AoUXx2", .salt = "salt"};
        const Payment payment{.recipient = addressOf(5), .amount = Amount(7), .reference = "INV-1"};
        const QString id = idPrefixOf(ledger, {.name = "march"}, payment, 0) + "1";
        QCOMPARE(id, "lf-3mJr7AoUXx2-9991d1c1-0b4b4700a988c6630fce0350-1");
        QCOMPARE(toText(Signature::fromText(id).value()), id);
        QVERIFY(idPrefixOf(ledger, {.name = "march"}, payment, 1) + "1" != id);
    }

    void aBodyThatGetsNoAnswerArrivesOnce() {
        int arrivals = 0;
        const Gateway server([&](const std::string& body, const Gateway::Done& done) {
            arrivals += body == "{}" ? 1 : 0;
            done(body == "{}" ? HttpReply() : HttpReply{200, "[]"});
        });
        SystemClock clock;
        HttpTransport web;
        // On a new connection, and then on one that was kept alive.
        QCOMPARE(clock.run(statusOfPost(web, server.port(), "{}")), 0);
        QCOMPARE(clock.run(statusOfPost(web, server.port(), "[]")), 200);
        QCOMPARE(clock.run(statusOfPost(web, server.port(), "{}")), 0);
        QCOMPARE(arrivals, 2);
    }
};

LANDFALL_TEST(TestOrderRules)

} // namespace landfall::test

#include "TestOrderRules.moc"
