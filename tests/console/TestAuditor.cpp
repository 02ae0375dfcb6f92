#include "engine/sandbox/Sandbox.h"
#include "models/Cell.h"
#include "tests/console/support/Desk.h"
#include "tests/support/TestMain.h"

#include <QDir>

#include <map>

using namespace landfall;
using namespace landfall::test;

class TestAuditor : public QObject {
    Q_OBJECT

    static void payAFile(Desk& desk) {
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(8)));
        desk.pay();
        desk.expectCount(IntentState::Paid, 8);
        desk.expectAtRest();
    }

    static std::map<QString, QByteArray> contentsOf(const QString& folder) {
        std::map<QString, QByteArray> contents;
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden)) {
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
                contents[entry.fileName()] = file.readAll();
        }
        return contents;
    }

private Q_SLOTS:
    void auditsTheLedgerAndTheChain() {
        Desk desk;
        payAFile(desk);
        desk.click("auditPageButton");
        desk.click("runAudit");
        desk.expect([&] { return desk.ledger()->audits.all().size() == 2; }, "a second audit");
        desk.click("checkChain");
        desk.expectText("auditBanner", "The chain agrees with the ledger");
        QCOMPARE(desk.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Chain);
    }

    void stopsACheckAgainstTheChain() {
        Desk desk;
        payAFile(desk);
        desk.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::Silent; });
        desk.click("auditPageButton");
        desk.click("checkChain");
        desk.follow("auditBanner");
        desk.expectText("auditBanner", "Stopped before every transaction was checked");
        QCOMPARE(desk.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Request);

        desk.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::None; });
        desk.click("checkChain");
        desk.expectText("auditBanner", "The chain agrees with the ledger");
    }

    void viewsALedgerWithoutChangingAByte() {
        Desk desk;
        payAFile(desk);
        QVERIFY(QDir().mkdir(desk.path("media")));
        const QString copy = desk.path("media/march.db");
        const SystemClock clock;
        Ledger::open(desk.ledgerPath(), clock)->backUp(copy);
        const auto before = contentsOf(desk.path("media"));
        QCOMPARE(before.size(), 1U);

        desk.restart();
        desk.click("viewLedger");
        desk.pickFile(copy);
        desk.expectText("activity", "Read-only");
        desk.expectText("cluster", "Sandbox");
        QVERIFY(!desk.find("payPageButton") && !desk.find("keysPageButton"));
        desk.click("intentsPageButton");
        desk.type("search", "REF-7");
        desk.expectText("intentsPage", toText(wallet(7)));
        const TransactionRecord paid = desk.ledger()->transactions.get(TransactionId(1));
        desk.expectText("intentsPage", "Paid on\n" + exactTimeText(paid.settledAt.value()));
        desk.expectText("intentsPage", "Paid by\n" + toText(paid.signature));
        desk.click("quarantinePageButton");
        desk.expectText({}, "No account is in quarantine");
        desk.click("auditPageButton");
        desk.click("runAudit");
        desk.expectText("origin", "not recorded");
        desk.click("saveReport");
        desk.pickFile(desk.path("report.html"));
        desk.expect([&] { return contentsOf(desk.path("."))["report.html"].contains("0.08 SOL"); }, "the report");
        desk.drop(desk.path("march.csv"));
        desk.expectText("notice", "cannot pay");
        desk.trigger("closeLedger");
        QVERIFY(contentsOf(desk.path("media")) == before);
    }
};

LANDFALL_TEST(TestAuditor)
#include "TestAuditor.moc"
