#include "engine/text/Wording.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/console/support/LocalCluster.h"

#include "ui/kit/Theme.h"
#include "ui/shell/Appearance.h"

#include <QApplication>
#include <QPainter>
#include <QTest>

using namespace landfall;
using namespace landfall::test;

/// Works through the console on the sandbox, and saves what is on show into the folder that PICTURES names.
class Screenshots : public QObject {
    Q_OBJECT

    static void take(ConsoleUser& user, const QString& name) {
        for (const kit::Theme theme : {kit::Theme::Dark, kit::Theme::Light}) {
            const QPointer focused = QApplication::focusWidget(); // A new style lays a dialog's buttons out again.
            kit::applyTheme(theme);
            if (focused)
                focused->setFocus();
            QTest::qWait(400);
            QPixmap picture = user.window().grab();
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QPainter painter(&picture);
                painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
                painter.drawPixmap(picture.rect().center() - dialog->rect().center(), dialog->grab());
            }
            QVERIFY(picture.save(fill("%1/%2-%3.png", qEnvironmentVariable("PICTURES"), name, nameOf(theme))));
        }
    }

    static void takeDialog(ConsoleUser& user, const QString& button, const QString& name) {
        user.click(button);
        take(user, name);
        user.click("cancel");
    }

    static void payroll(ConsoleUser& user) {
        user.drop(user.write("mistakes.csv", payouts(6) + payouts(1).split('\n')[1] + "\n9xQeWvG816bUx9EP,2,REF-8\n"));
        user.expect([&] { return user.find("rowRemarks"); }, "the remarks");
        take(user, "pay-problems");
        user.drop(SAMPLES "/usdc-payroll.csv");
        user.expectText("planHeadline", "USDC");
        take(user, "pay");
        takeDialog(user, "pay", "pay-confirm");
        user.pay();
        user.expectCount(IntentState::Paid, 60);
        user.expectAtRest();

        const QStringList names{"Ángela Ruiz", "Ben Okoro", "Chen Wei", "Dara Byrne", "Eve Adams", "Farid Haddad"};
        const auto month = [&](const QString& name, int first, int moved) {
            QString text = "Name,Wallet,Amount (USDC),Invoice\n";
            for (int each = first; each < first + 5; ++each)
                text += fill("%1,%2,%3,%4-%5\n", names[each], wallet(each == moved ? -9 : -each - 1), 3200 + 450 * each,
                             name.left(3).toUpper(), each + 1);
            user.drop(user.write(name + ".csv", text.toUtf8()));
            user.expectText("planHeadline", "5 payments");
        };
        month("january", 0, -1);
        user.pay();
        user.expectCount(IntentState::Paid, 65);
        month("february", 1, 2);
        take(user, "pay-changes");
        takeDialog(user, "pay", "pay-changes-confirm");
        user.pay();
        user.expectCount(IntentState::Paid, 70);
        user.expectAtRest();
        user.click("payeesPageButton");
        user.type("search", "chen");
        take(user, "payees");
        user.trigger("restoreBackup");
        take(user, "restore");
        user.click("cancel");
    }

    static void busyRun(ConsoleUser& user) {
        user.drop(user.write("community-rewards.csv", payouts(6000)));
        user.click("pay");
        user.trigger("throttle");
        user.click("submit");
        const auto ledger = user.ledger();
        user.expect([&] { return ledger->runs.totals().count(IntentState::Paid) > 500; }, "progress");
        take(user, "overview");
        user.window().close();
        take(user, "leave");
        user.click("cancel");
        user.trigger("throttle");
        user.expectAtRest();
    }

    static void drill(ConsoleUser& user) {
        user.trigger("drill");
        user.expectCount(IntentState::Unknown, 2);
        user.expectAtRest();
        take(user, "quarantine");
        takeDialog(user, "decideWithoutProof", "quarantine-decide");
        user.click("checkElsewhere");
        user.click("submit");
        user.expect([&] { return user.canClick("clear"); }, "proof");
        take(user, "quarantine-proof");
        user.click("clear");
        user.type("note", "The archive node proves both outcomes.");
        take(user, "quarantine-clear");
        user.click("submit");
        user.choose("quarantineTabs", 1);
        take(user, "quarantine-history");
        user.follow("notice");
        take(user, "resume");
        user.click("submit");
        user.expectAtRest();
    }

private Q_SLOTS:
    void sandbox() {
        ConsoleUser user;
        user.openSandbox(50ms);
        take(user, "pay-start");
        takeDialog(user, "typeOne", "pay-typed");
        payroll(user);
        busyRun(user);
        drill(user);
        user.restart();
        take(user, "welcome");
        user.click("recentLedger");
        for (const QString& table : {QString("intents"), QString("transactions"), QString("attempts")}) {
            user.click(table + "PageButton");
            user.selectRow(table + "Page", 1);
            take(user, table);
        }
        user.click("auditPageButton");
        user.click("checkChain");
        user.expect([&] { return user.canClick("checkChain"); }, "the chain's audit");
        take(user, "audit");
        for (const QString& page : user.pages().mid(user.pages().indexOf("activityPage"))) {
            user.click(page + "Button");
            take(user, page.chopped(4));
        }
        user.click("keysPageButton");
        takeDialog(user, "newKey", "keys-new");
        user.window().open({.ledgerPath = user.ledgerPath(), .mode = LedgerProfile::Mode::View});
        user.expect([&] { return user.find("overviewPage"); }, "the viewer");
        take(user, "viewer");
    }

    void trialWithAFailure() {
        ConsoleUser user;
        user.openSandbox();
        QString text = "recipient,amount,not_after\n";
        for (int row = 1; row <= 10; ++row)
            text += fill("%1,2,%2-01-31T17:00:00Z\n", wallet(row), row == 2 ? 2020 : 2099);
        const QString file = user.write("grants.csv", text.toUtf8());
        user.drop(file);
        user.type("first", "3");
        user.pay();
        user.expectCount(IntentState::Failed, 1);
        user.expectAtRest();
        takeDialog(user, "retryFailed", "trial-retry");
        takeDialog(user, "resume", "trial-resume");
        user.click("cancelRest");
        user.click("submit");
        user.expectCount(IntentState::Cancelled, 8);
        user.drop(file);
        user.expectText("previewVerdict", "2 of 10");
        take(user, "pay-partly-paid");
    }

    void mainnet() {
        const LocalCluster cluster;
        ConsoleUser user;
        user.click("newLedger");
        user.type("url", cluster.url());
        user.click("test");
        user.expectText("testResult", "mainnet");
        user.click("sendingSettings");
        take(user, "connect");
        user.click("submit");
        user.expectText("cluster", "MAINNET");
        user.drop(SAMPLES "/payouts.csv");
        take(user, "mainnet");
    }
};

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    speakTo(Audience::Console);
    QFont font = QApplication::font();
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);
    Appearance::installChosenLanguage(&application);
    kit::applyTheme(kit::Theme::Light);
    Screenshots screenshots;
    return QTest::qExec(&screenshots, argc, argv);
}

#include "Screenshots.moc"
