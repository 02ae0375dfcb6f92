#include "engine/service/Keys.h"
#include "engine/text/Words.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>

using namespace landfall;
using namespace landfall::test;

class TestApprovals : public QObject {
    Q_OBJECT

    static QString keyFileOf(ConsoleUser& user, const QString& name, const Keypair& key) {
        QJsonArray secret;
        for (const std::uint8_t byte : key.secret().bytes())
            secret << byte;
        return user.write(name, QJsonDocument(secret).toJson());
    }

    static void signWith(ConsoleUser& user, const QString& keyFile) {
        user.expectText("requestRows", toText(wallet(3)));
        user.choose("keyPlace", 1);
        user.type("approverKey", keyFile);
        user.click("submit");
    }

private Q_SLOTS:
    void oneApprovesHereAndOneFromAFile() {
        ConsoleUser user;
        user.openSandbox();
        const auto ana = Keypair::generate();
        const auto ben = Keypair::generate();
        const Controls wanted{{{.approveAll = true}}, {}, {{"Ana", ana->address()}, {"Ben", ben->address()}}, 2};
        user.onEngine([&](Host& host) {
            host.engine().changeControls([&](Controls& controls) { controls = wanted; }, {"admin"});
        });
        user.drop(user.write("march.csv", payouts(3)));
        user.pay();
        user.expectText("notice", "waits for approval of 3 payments");
        user.follow("notice");
        user.click("exportRequest");
        user.pickFile(user.path("request.json"));
        user.expectText("approvalsReport", "Saved");
        user.click("overviewPageButton");
        user.expectText("openFigureNote", wordsFor(IntentState::Held) + " 3");
        user.click("approvalsPageButton");
        user.click("approveRequest");
        user.type("approverKey", "nobody");
        user.type("passphrase", "wrong");
        user.click("submit");
        user.expectText("dialogError", "keystore");
        // A token locks after a few wrong PINs, so a second click must not try this one again.
        QCOMPARE(qobject_cast<QLineEdit*>(user.find("passphrase"))->text(), "");
        signWith(user, keyFileOf(user, "ana.json", *ana));
        user.expectText("approvalsReport", "1 of 2 approvals");

        user.trigger("approveFile");
        user.pickFile(user.path("request.json"));
        user.expectText("approverKey", "");
        signWith(user, keyFileOf(user, "ben.json", *ben));
        user.expectText({}, "It holds no secret");
        user.click("submit");
        user.click("importApproval");
        user.pickFile(user.path(QDir(user.path({})).entryList({"request-approved-*"}).value(0)));
        user.expectText("approvalsReport", "Approved by Ana, Ben");
        user.click("resume");
        user.click("submit");
        user.expectCount(IntentState::Paid, 3);
        QCOMPARE(user.lamportsOf(wallet(3)), payoutLamports);
    }

    void oneButtonStopsAllSigning() {
        ConsoleUser user;
        user.openSandbox();
        user.click("approvalsPageButton");
        user.click("stopSigning");
        user.expectText({}, "has stopped all signing");
        user.drop(user.write("march.csv", payouts(2)));
        user.pay();
        user.expectCount(IntentState::Pending, 2);
        user.expectAtRest();
        QCOMPARE(user.lamportsOf(wallet(1)), 0U);
    }

    void aProviderPaysAndItsOrdersAreListed() {
        ConsoleUser user;
        user.openSandbox();
        user.click("keysPageButton");
        user.click("connectProvider");
        user.click("submit");
        user.expectText("keys", "Provider");
        user.drop(user.write("march.csv", payouts(3)));
        user.pay();
        user.expectCount(IntentState::Paid, 3);
        user.click("transactionsPageButton");
        user.expectText("transactionsPage", "lf-" + user.ledger()->identity().id);
        QCOMPARE(user.lamportsOf(wallet(3)), payoutLamports);
    }
};

LANDFALL_TEST(TestApprovals)
#include "TestApprovals.moc"
