#include "engine/sandbox/PracticeProvider.h"
#include "tests/engine/Office.h"

namespace landfall::test {
namespace {

struct Custody : Office {
    Custody() : Office({.patience = 20s}) { connect(); }
    ~Custody() { engine.reset(); }

    void connect() {
        clock.run(engine->connectProvider(provider, {PracticeProvider::url, token, PracticeProvider::walletId}));
    }
    void startAgain(const QString& ledgerName = "ledger") {
        restart(ledgerName);
        connect();
    }
    Plan planFor(const QString& csv, const QString& run = {}, const FileOptions& options = {}) {
        return plan(csv, {.payer = provider.address(), .run = run}, options);
    }
    bool isQuarantined() { return ledger().quarantines.holds(provider.address()); }
    void clear(bool acceptRisk = false) { clock.run(engine->clear(provider.address(), {"Ana", "asked", acceptRisk})); }

    PracticeProvider provider{clock, sandbox, 1};
    QString token = "sf_first";
};

} // namespace

class TestOrders : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void solAndTokensArePaidOnceThroughLostReplies() {
        Custody office;
        office.provider.faults = {.lostRequests = 10, .throttles = 5, .lostReplies = 20, .serverErrors = 20};
        office.pay(office.planFor(Office::rows(1, 40) + Office::rows(41, 41, "0.5") + Office::rows(41, 41, "0.5")));
        QVERIFY(office.eachHolds(1, 41));
        office.pay(office.planFor(Office::rows(50, 55), "usdc", {.mint = "USDC"}));
        QCOMPARE(office.sandbox.tokenBalance(Office::person(55), Sandbox::practiceUsdc()), Amount(1'000'000));
        QCOMPARE(office.count(IntentState::Paid), 48);
        const ChainAudit audit = office.clock.run(office.engine->auditChain());
        QVERIFY(audit.checked == 48 && audit.audit.isClean());
    }

    void theProvidersWordPaysNothing() {
        for (const ProviderFaults& faults : {ProviderFaults{.phantoms = 100}, ProviderFaults{.shortPayments = 100}}) {
            Custody office;
            office.provider.faults = faults;
            office.pay(office.planFor(Office::rows(1, 2)));
            QCOMPARE(office.count(IntentState::Unknown), 2);
            VERIFY_CONTAINS(messageOf([&] { office.clear(); }), "calls its transfer");
        }
    }

    void aFailedTransferFailsItsRowAndARetryIsANewOrder() {
        Custody office;
        office.provider.faults.failures = 100;
        office.pay(office.planFor(Office::rows(1, 1)));
        QCOMPARE(office.count(IntentState::Failed), 1);
        office.provider.faults = {};
        office.retry(IntentId(1));
        office.resume();
        QVERIFY(office.eachHolds(1, 1));
        QVERIFY(toText(office.transactions().back().signature).endsWith("-2"));
    }

    void anExpiredTokenPausesAndFailsNoRow() {
        Custody office;
        office.provider.onOrder = [&](const HttpRequest&) {
            if (office.provider.transferCount() == 30)
                office.provider.token = "sf_second";
        };
        VERIFY_CONTAINS(toTexts(office.pay(office.planFor(Office::rows(1, 200))).obstacles).join(u' '),
                        "does not take the token");
        QVERIFY(office.count(IntentState::Failed) == 0 && !office.isQuarantined());
        office.token = "sf_second";
        office.clock.advance(25h);
        office.startAgain();
        office.resume();
        QVERIFY(office.eachHolds(1, 200));
        QCOMPARE(office.count(IntentState::Paid), 200);
    }

    void withoutItsProviderAnOrderIsLeftAlone() {
        Custody office;
        office.store(office.planFor(Office::rows(1, 20)));
        office.crashWhen([&] { return office.provider.transferCount() > 0; });
        VERIFY_CONTAINS(toTexts(office.resume().obstacles).join(u' '), "orders under way at a provider");
        QVERIFY(!office.isQuarantined());
        office.connect();
        office.resume();
        QVERIFY(office.eachHolds(1, 20));
    }

    void aWrongVerdictIsCaughtByTheLastLook() {
        Custody office;
        office.provider.faults = {.unknownOutcomes = 100, .listLags = true};
        office.pay(office.planFor(Office::rows(1, 1)));
        office.clock.run(
            office.engine->resolve(office.transactions().at(0).signature, Verdict::Failed, {"Ana", "a guess", true}));
        office.clear();
        office.provider.faults = {};
        office.resume();
        QVERIFY(office.eachHolds(1, 1) && office.provider.transferCount() == 1);
        QCOMPARE(office.count(IntentState::Paid), 1);
    }

    void aRestoredBackupFindsItsOrdersUnderANewTokenADayLater() {
        Custody office;
        office.store(office.planFor(Office::rows(1, 3)));
        office.ledger().backUp(office.folder.filePath("backup"));
        office.resume();
        office.pay(office.planFor(Office::rows(4, 6), "later"));
        office.token = "sf_second";
        office.clock.advance(25h);
        office.startAgain("backup");
        office.resume();
        QCOMPARE(office.count(IntentState::Paid), 3);
        QVERIFY(office.isQuarantined());
        VERIFY_CONTAINS(messageOf([&] { office.clear(); }), "orders that the ledger lacks: 3");
        office.clear(true);
        QVERIFY(office.pay(office.planFor(Office::rows(4, 6), "later")).audit.isClean());
        QVERIFY(office.eachHolds(1, 6) && office.provider.transferCount() == 6);
        QCOMPARE(office.count(IntentState::Paid), 6);
    }

    void aRowThatIsRetriedInMidRunFindsItsLostOrder() {
        Custody office;
        office.cancel(office.store(office.planFor(Office::rows(1, 1))));
        office.ledger().backUp(office.folder.filePath("backup"));
        office.retry(IntentId(1));
        office.resume();
        office.token = "sf_second";
        office.clock.advance(25h);
        office.startAgain("backup");
        office.store(office.planFor(Office::rows(1, 2), "payouts"));
        office.resume();
        office.clear(true);

        const Task<SendResult> sending = office.engine->send({});
        office.waitFor([&] { return office.count(IntentState::InFlight) == 1; });
        office.retry(IntentId(1));
        office.waitFor([&] { return office.count(IntentState::Paid) == 2; });
        QVERIFY(office.eachHolds(1, 2));
    }

    void aMemoAndAnOpenUrlAreRefused() {
        Custody office;
        VERIFY_CONTAINS(problemsOf(office.planFor("recipient,amount,memo\n" + toText(Office::person(1)) + ",1,tag\n")),
                        "cannot put a memo");
        VERIFY_CONTAINS(
            messageOf([&] {
                office.clock.run(office.engine->connectProvider(office.provider, {"http://example.com", "t", "w"}));
            }),
            "must begin with https");
    }
};

LANDFALL_TEST(TestOrders)

} // namespace landfall::test

#include "TestOrders.moc"
