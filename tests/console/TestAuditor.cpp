#include "engine/sandbox/Sandbox.h"
#include "models/Cell.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"

#include <QDir>

#include <map>

using namespace landfall;
using namespace landfall::test;

class TestAuditor : public QObject {
    Q_OBJECT

    static void payAFile(ConsoleUser& user) {
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(8)));
        user.pay();
        user.expectCount(IntentState::Paid, 8);
        user.expectAtRest();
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
        ConsoleUser user;
        payAFile(user);
        user.click("auditPageButton");
        user.click("runAudit");
        user.expect([&] { return user.ledger()->audits.all().size() == 2; }, "a second audit");
        user.click("checkChain");
        user.expectText("auditBanner", "The chain agrees with the ledger");
        QCOMPARE(user.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Chain);
    }

    void stopsACheckAgainstTheChain() {
        ConsoleUser user;
        payAFile(user);
        user.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::Silent; });
        user.click("auditPageButton");
        user.click("checkChain");
        user.follow("auditBanner");
        user.expectText("auditBanner", "Stopped before every transaction was checked");
        QCOMPARE(user.ledger()->audits.last().value_or(Audit()).trigger, AuditTrigger::Request);

        user.onEngine([](Host& host) { host.sandbox()->faults().outage = Outage::None; });
        user.click("checkChain");
        user.expectText("auditBanner", "The chain agrees with the ledger");
    }

    void viewsALedgerWithoutChangingAByte() {
        ConsoleUser user;
        payAFile(user);
        QVERIFY(QDir().mkdir(user.path("media")));
        const QString copy = user.path("media/march.db");
        const SystemClock clock;
        Ledger::open(user.ledgerPath(), clock)->backUp(copy);
        const auto before = contentsOf(user.path("media"));
        QCOMPARE(before.size(), 1U);

        user.restart();
        user.click("viewLedger");
        user.pickFile(copy);
        user.expectText("activity", "Read-only");
        user.expectText("cluster", "Sandbox");
        QVERIFY(!user.find("payPageButton") && !user.find("keysPageButton"));
        user.click("intentsPageButton");
        user.type("search", "REF-7");
        user.expectText("intentsPage", toText(wallet(7)));
        const TransactionRecord paid = user.ledger()->transactions.get(TransactionId(1));
        user.expectText("intentsPage", "Paid on\n" + exactTimeText(timeOfPayment(paid).value()));
        user.expectText("intentsPage", "Paid by\n" + toText(paid.signature));
        user.click("quarantinePageButton");
        user.expectText({}, "No account is in quarantine");
        user.click("auditPageButton");
        user.click("runAudit");
        user.expectText("origin", "not recorded");
        user.click("saveReport");
        user.pickFile(user.path("report.html"));
        user.expect([&] { return contentsOf(user.path("."))["report.html"].contains("0.08 SOL"); }, "the report");
        user.drop(user.path("march.csv"));
        user.expectText("notice", "cannot pay");
        user.trigger("closeLedger");
        QVERIFY(contentsOf(user.path("media")) == before);
    }
};

LANDFALL_TEST(TestAuditor)
#include "TestAuditor.moc"
