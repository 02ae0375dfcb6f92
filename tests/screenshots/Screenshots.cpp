#include "engine/text/Wording.h"
#include "tests/console/support/Desk.h"
#include "tests/console/support/LocalCluster.h"

#include "ui/kit/Theme.h"
#include "ui/session/Preferences.h"
#include "ui/shell/Appearance.h"

#include <QApplication>
#include <QPainter>
#include <QTest>

using namespace landfall;
using namespace landfall::test;

/// Works through the console on the sandbox, and saves what is on show into the folder that PICTURES names.
class Screenshots : public QObject {
    Q_OBJECT

    static void take(Desk& desk, const QString& name) {
        for (const kit::Theme theme : {kit::Theme::Dark, kit::Theme::Light}) {
            const QPointer focused = QApplication::focusWidget(); // A new style lays a dialog's buttons out again.
            kit::applyTheme(theme);
            if (focused)
                focused->setFocus();
            QTest::qWait(400);
            QPixmap picture = desk.window().grab();
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QPainter painter(&picture);
                painter.fillRect(picture.rect(), QColor(0, 0, 0, 90));
                painter.drawPixmap(picture.rect().center() - dialog->rect().center(), dialog->grab());
            }
            QVERIFY(picture.save(fill("%1/%2-%3.png", qEnvironmentVariable("PICTURES"), name, nameOf(theme))));
        }
    }

    static void takeDialog(Desk& desk, const QString& button, const QString& name) {
        desk.click(button);
        take(desk, name);
        desk.click("cancel");
    }

    static void payroll(Desk& desk) {
        desk.drop(desk.write("mistakes.csv", payouts(6) + payouts(1).split('\n')[1] + "\n9xQeWvG816bUx9EP,2,REF-8\n"));
        desk.expect([&] { return desk.find("rowRemarks"); }, "the remarks");
        take(desk, "pay-problems");
        desk.drop(SAMPLES "/usdc-payroll.csv");
        desk.expectText("planHeadline", "USDC");
        take(desk, "pay");
        takeDialog(desk, "pay", "pay-confirm");
        desk.pay();
        desk.expectCount(IntentState::Paid, 60);
        desk.expectAtRest();
    }

    static void busyRun(Desk& desk) {
        desk.drop(desk.write("community-rewards.csv", payouts(6000)));
        desk.click("pay");
        for (const char* fault : {"lost-broadcasts", "lost-replies", "throttle"})
            desk.trigger(QString::fromLatin1(fault));
        desk.click("submit");
        const auto ledger = desk.ledger();
        for (const int paid : {2000, 3500, 4200}) {
            desk.expect([&] { return ledger->runs.totals().count(IntentState::Paid) > paid; }, "progress");
            if (paid == 3500)
                desk.trigger("lost-replies");
        }
        take(desk, "overview");
        desk.window().close();
        take(desk, "leave");
        desk.click("cancel");
        for (const char* fault : {"lost-broadcasts", "throttle"})
            desk.trigger(QString::fromLatin1(fault));
        desk.expectAtRest();
    }

    static void drill(Desk& desk) {
        desk.trigger("drill");
        desk.expectCount(IntentState::Unknown, 2);
        desk.expectAtRest();
        take(desk, "quarantine");
        takeDialog(desk, "decideWithoutProof", "quarantine-decide");
        desk.click("checkElsewhere");
        desk.click("submit");
        desk.expect([&] { return desk.canClick("clear"); }, "proof");
        take(desk, "quarantine-proof");
        desk.click("clear");
        desk.type("note", "The archive node proves both outcomes.");
        take(desk, "quarantine-clear");
        desk.click("submit");
        desk.choose("quarantineTabs", 1);
        take(desk, "quarantine-history");
        desk.follow("notice");
        take(desk, "resume");
        desk.click("submit");
        desk.expectAtRest();
    }

private Q_SLOTS:
    void sandbox() {
        Desk desk;
        preferences::operatorName.set("operator");
        desk.openSandbox(50ms);
        take(desk, "pay-start");
        takeDialog(desk, "typeOne", "pay-typed");
        payroll(desk);
        busyRun(desk);
        drill(desk);
        desk.restart();
        take(desk, "welcome");
        desk.click("recentLedger");
        for (const QString& table : {QString("intents"), QString("transactions"), QString("attempts")}) {
            desk.click(table + "PageButton");
            desk.selectRow(table + "Page", 1);
            take(desk, table);
        }
        desk.click("auditPageButton");
        desk.click("checkChain");
        desk.expect([&] { return desk.canClick("checkChain"); }, "the chain's audit");
        take(desk, "audit");
        for (const QString& page : desk.pages().mid(desk.pages().indexOf("keysPage"))) {
            desk.click(page + "Button");
            take(desk, page.chopped(4));
        }
        desk.click("keysPageButton");
        takeDialog(desk, "newKey", "keys-new");
        desk.window().open({.ledgerPath = desk.ledgerPath(), .mode = LedgerProfile::Mode::View});
        desk.expect([&] { return desk.find("overviewPage"); }, "the viewer");
        take(desk, "viewer");
    }

    void mainnet() {
        const LocalCluster cluster;
        Desk desk;
        desk.click("newLedger");
        desk.type("url", cluster.url());
        desk.click("test");
        desk.expectText("testResult", "mainnet");
        desk.click("sendingSettings");
        take(desk, "connect");
        desk.click("submit");
        desk.expectText("cluster", "MAINNET");
        desk.drop(SAMPLES "/payouts.csv");
        take(desk, "mainnet");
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
