#include "engine/platform/Folders.h"
#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "tests/console/support/Desk.h"
#include "tests/console/support/LocalCluster.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Theme.h"
#include "ui/shell/Appearance.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QDirIterator>
#include <QScrollArea>
#include <QSettings>

using namespace landfall;
using namespace landfall::test;

class TestSetUp : public QObject {
    Q_OBJECT

    static bool anyFileHolds(const Desk& desk, const QByteArray& text) {
        for (QDirIterator files(desk.path("."), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                return true;
        }
        return false;
    }

    static void verifyNamesAndFit(Desk& desk) {
        const QSize least = desk.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1280 && least.height() <= 680,
                 qPrintable(fill("%1x%2", least.width(), least.height())));
        for (QWidget* widget : desk.window().findChildren<QWidget*>()) {
            const bool reachable =
                widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
            if (reachable && !qobject_cast<QScrollArea*>(widget))
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(fill("%1 %2", widget->metaObject()->className(), widget->objectName())));
        }
    }

private Q_SLOTS:
    void createsAMainnetLedgerAndKeepsTheUrlSecret() {
        LocalCluster cluster;
        Desk desk;
        const auto key = Keypair::generate();
        writeKeyFile(desk.path("payer.json"), *key);
        cluster.chain().welcome(key->address());
        desk.click("newLedger");
        desk.type("ledger", desk.ledgerPath());
        desk.click("submit");
        desk.expectText("dialogError", "needs an endpoint");
        desk.type("url", cluster.url() + "/?api-key=SECRET");
        desk.click("test");
        desk.expectText("testResult", "mainnet");
        desk.expectText("testResult", "keeps history");
        desk.type("keyFile", desk.path("payer.json"));
        desk.click("submit");
        desk.expectText("cluster", "MAINNET");
        desk.expectText("balance", "1000000 SOL");

        desk.drop(desk.write("march.csv", payouts(2)));
        desk.click("pay");
        desk.expectText("confirmPay", "The money is real");
        QVERIFY(!desk.canClick("submit"));
        desk.click("submit");
        desk.expectCount(IntentState::Paid, 2);
        desk.expectAtRest();
        desk.trigger("connection");
        desk.expectText("url", cluster.url());
        QVERIFY(!desk.textOf({}).contains("SECRET"));

        desk.restart();
        QVERIFY(!anyFileHolds(desk, "SECRET"));
        desk.click("recentLedger");
        desk.expectText("testResult", "was not saved");
        desk.type("url", cluster.url() + "/?api-key=SECRET");
        desk.click("saveUrls");
        desk.click("submit");
        desk.expectText("balance", "SOL");
        QVERIFY(anyFileHolds(desk, "SECRET"));
        QVERIFY(!QFile::permissions(QSettings().fileName()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        desk.restart();
        desk.click("recentLedger");
        desk.expectText("balance", "SOL");

        desk.window().open({.ledgerPath = desk.ledgerPath(), .sandbox = true});
        desk.expectText("welcomeNotice", "cannot be used with the sandbox");
    }

    void refusesAFileThatIsNoLedger() {
        Desk desk;
        desk.click("openLedger");
        desk.pickFile(desk.write("notes.db", "Not a ledger, but long enough for SQLite to look at its header."));
        desk.expectText("welcomeNotice", "not a Landfall ledger");
        desk.click("trySandbox");
        desk.click("openSample");
        desk.expectText("planHeadline", "200 payments");
    }

    void keepsKeysEncryptedAndPaysWithThem() {
        Desk desk;
        prepareFolderFor(defaultKeystorePath());
        Keystore::create(defaultKeystorePath(), Secret::copyOf(asBytes("old")), KdfCost::minimal());
        const auto key = Keypair::generate();
        writeKeyFile(desk.path("payer.json"), *key);
        desk.openSandbox();
        desk.click("keysPageButton");
        desk.click("importKey");
        desk.type("file", desk.path("payer.json"));
        desk.type("name", "payroll");
        desk.type("passphrase", "wrong");
        desk.click("submit");
        desk.expectText("dialogError", "passphrase");
        desk.type("passphrase", "old");
        desk.click("submit");
        desk.expectText("keys", toText(key->address()) + "|Locked");

        desk.click("changePassphrase");
        desk.type("passphrase", "old");
        desk.type("newPassphrase", "new");
        desk.type("repeatedPassphrase", "mew");
        desk.click("submit");
        desk.expectText("dialogError", "differ");
        desk.type("repeatedPassphrase", "new");
        desk.click("submit");
        desk.selectRow("keys", 0);
        desk.click("exportKey");
        desk.type("file", desk.path("copy.json"));
        desk.type("passphrase", "new");
        desk.click("submit");
        desk.expectText("keysReport", "copy.json");
        QVERIFY(QFile::exists(desk.path("copy.json")));
        QVERIFY(readKeyFile(desk.path("copy.json")).keypair->address() == key->address());

        desk.click("payWithKey");
        desk.type("passphrase", "new");
        desk.click("submit");
        desk.expectText("keys", toText(key->address()) + "|Paying");
        desk.drop(desk.write("march.csv", payouts(1)));
        desk.pay();
        desk.expectCount(IntentState::Paid, 1);
        QVERIFY(desk.ledger()->runs.named("march").payer == key->address());
    }

    void theFirstKeyCreatesTheKeystore() {
        Desk desk;
        desk.openSandbox();
        desk.click("keysPageButton");
        desk.click("newKey");
        desk.type("name", "grants");
        desk.type("newPassphrase", "correct horse");
        desk.type("repeatedPassphrase", "correct horse");
        desk.click("submit");
        desk.expectText("keys", "grants");
        QCOMPARE(Keystore::list(defaultKeystorePath()).size(), 1U);
        QVERIFY(!anyFileHolds(desk, "correct horse"));
    }

    void everyPageFitsAndNamesItsControls() {
        Desk desk;
        verifyNamesAndFit(desk);
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.expectText("planHeadline", "3 payments");
        verifyNamesAndFit(desk);
        desk.pay();
        desk.expectCount(IntentState::Paid, 3);
        for (const QString& page : desk.pages()) {
            const QAction* action = desk.window().findChild<QAction*>(page);
            desk.press(action->shortcut()[0].key(), Qt::ControlModifier);
            QVERIFY(qobject_cast<QAbstractButton*>(desk.find(page + "Button"))->isChecked());
            verifyNamesAndFit(desk);
        }
    }

    void aTableTakesKeysAsSoonAsItsPageIsChosen() {
        Desk desk;
        desk.openSandbox();
        desk.drop(desk.write("march.csv", payouts(3)));
        desk.pay();
        desk.expectCount(IntentState::Paid, 3);
        desk.restart();
        desk.openSandbox();
        desk.press(Qt::Key_3, Qt::ControlModifier);
        desk.expectText("intentsPage", "REF-3");
        for (int row = 0; row < 3; ++row)
            desk.press(Qt::Key_Down);
        desk.expectText("detailTitle", "Payment 3");
    }

    void remembersTheThemeAndTheWindow() {
        Desk desk;
        desk.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(kit::currentTheme(), kit::Theme::Dark);
        desk.window().resize(desk.window().minimumSizeHint().width(), 601);
        desk.window().close();
        kit::applyTheme(kit::Theme::Light);
        Appearance::applyChosenTheme();
        QCOMPARE(kit::currentTheme(), kit::Theme::Dark);
        QCOMPARE(MainWindow().height(), 601);
        kit::applyTheme(kit::Theme::Light);
    }
};

LANDFALL_TEST(TestSetUp)
#include "TestSetUp.moc"
