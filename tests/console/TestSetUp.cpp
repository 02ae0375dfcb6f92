#include "engine/ledger/LedgerLock.h"
#include "engine/platform/Folders.h"
#include "engine/signers/KeyFile.h"
#include "engine/signers/Keystore.h"
#include "tests/console/support/ConsoleUser.h"
#include "tests/console/support/LocalCluster.h"
#include "tests/support/TestMain.h"
#include "ui/kit/Theme.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/Workspace.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QDir>
#include <QDirIterator>
#include <QScrollArea>
#include <QSettings>
#include <QTextBrowser>

using namespace landfall;
using namespace landfall::test;

class TestSetUp : public QObject {
    Q_OBJECT

    static bool anyFileHolds(const ConsoleUser& user, const QByteArray& text) {
        for (QDirIterator files(user.path("."), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                return true;
        }
        return false;
    }

    static void verifyNamesAndFit(ConsoleUser& user) {
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        const QSize least = user.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1024 && least.height() <= 700,
                 qPrintable(fill("%1x%2", least.width(), least.height())));
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool reachable =
                widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
            if (reachable && widget->isEnabled()) {
                widget->clearFocus();
                const QImage without = widget->grab().toImage();
                widget->setFocus(Qt::TabFocusReason);
                QVERIFY2(widget->grab().toImage() != without,
                         qPrintable(
                             fill("No focus shows on %1 %2", widget->metaObject()->className(), widget->objectName())));
            }
            if (reachable && !qobject_cast<QScrollArea*>(widget))
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(fill("%1 %2", widget->metaObject()->className(), widget->objectName())));
        }
    }

private Q_SLOTS:
    void createsAMainnetLedgerAndKeepsTheUrlSecret() {
        LocalCluster cluster;
        ConsoleUser user;
        const auto key = Keypair::generate();
        writeKeyFile(user.path("payer.json"), *key);
        cluster.chain().welcome(key->address());
        user.click("newLedger");
        user.type("ledger", user.ledgerPath());
        user.click("submit");
        user.expectText("dialogError", "needs an endpoint");
        user.type("url", cluster.url() + "/?api-key=SECRET");
        user.click("test");
        user.expectText("testResult", "mainnet");
        user.expectText("testResult", "It keeps");
        user.type("archiveUrl", cluster.url() + "/?api-key=SECRET2");
        user.click("sendingSettings");
        user.type("minFee", "0.00002");
        user.type("keyFile", user.path("payer.json"));
        user.click("submit");
        user.expectText("cluster", "MAINNET");
        user.expectText("balance", "1,000,000.00 SOL");

        user.drop(user.write("march.csv", payouts(2)));
        user.click("pay");
        user.expectText("confirmPay", "The money is real");
        QVERIFY(!user.canClick("submit"));
        user.click("submit");
        user.expectCount(IntentState::Paid, 2);
        user.expectAtRest();
        QVERIFY(user.ledger()->transactions.get(TransactionId(1)).fee >= Lamports(25'000));
        user.trigger("connection");
        user.expectText("url", cluster.url());
        QVERIFY(!user.textOf({}).contains("SECRET"));

        user.restart();
        QVERIFY(!anyFileHolds(user, "SECRET"));
        user.click("recentLedger");
        user.expectText("testResult", "was not saved");
        user.type("url", cluster.url() + "/?api-key=SECRET");
        user.type("archiveUrl", cluster.url() + "/?api-key=SECRET2");
        user.click("saveUrls");
        user.click("submit");
        user.expectText("balance", "SOL");
        QVERIFY(anyFileHolds(user, "SECRET"));
        QVERIFY(!QFile::permissions(QSettings().fileName()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        user.restart();
        user.click("recentLedger");
        user.expectText("balance", "SOL");
        user.expect([&] { return user.window().workspace()->session()->state().engine.endpoints.size() == 2; },
                    "the saved archive node");
        user.window().open({.ledgerPath = user.ledgerPath(), .sandbox = true});
        user.expectText("welcomeNotice", "cannot be used with the sandbox");
    }

    void refusesAFileThatIsNoLedger() {
        ConsoleUser user;
        user.click("openLedger");
        user.pickFile(user.write("notes.db", "Not a ledger, but long enough for SQLite to look at its header."));
        user.expectText("welcomeNotice", "not a Landfall ledger");
        user.click("trySandbox");
        user.click("openSample");
        user.expectText("planHeadline", "200 payments");
    }

    void keepsKeysEncryptedAndPaysWithThem() {
        ConsoleUser user;
        prepareFolderFor(defaultKeystorePath());
        Keystore::create(defaultKeystorePath(), Secret::copyOf(asBytes("old")), KdfCost::minimal());
        const auto key = Keypair::generate();
        writeKeyFile(user.path("payer.json"), *key);
        user.openSandbox();
        user.click("keysPageButton");
        user.click("importKey");
        user.type("file", user.path("payer.json"));
        user.type("name", "payroll");
        user.type("passphrase", "wrong");
        user.click("submit");
        user.expectText("dialogError", "passphrase");
        user.type("passphrase", "old");
        user.click("submit");
        user.expectText("keys", toText(key->address()) + "|Locked");

        user.click("changePassphrase");
        user.type("passphrase", "old");
        user.type("newPassphrase", "new");
        QVERIFY(user.find("shortPassphrase"));
        user.type("repeatedPassphrase", "mew");
        user.click("submit");
        user.expectText("dialogError", "differ");
        user.type("repeatedPassphrase", "new");
        user.click("submit");
        user.selectRow("keys", 0);
        user.click("exportKey");
        user.type("file", user.path("copy.json"));
        user.type("passphrase", "new");
        user.click("submit");
        user.expectText("keysReport", "copy.json");
        QVERIFY(QFile::exists(user.path("copy.json")));
        QVERIFY(readKeyFile(user.path("copy.json")).keypair->address() == key->address());

        user.click("unlockKey");
        user.type("passphrase", "new");
        user.click("submit");
        user.expectText("keys", toText(key->address()) + "|Unlocked");
        user.click("lockKey");
        user.expectText("keys", toText(key->address()) + "|Locked");
        user.onEngine([&](Host& host) { QVERIFY(!host.engine().signers().contains(key->address())); });

        // The preview needs no key, and both the confirmation and a resumption ask for the passphrase.
        const auto chooseLockedKey = [&] {
            user.restart();
            user.openSandbox();
            user.click("keysPageButton");
            user.expectText("keys", toText(key->address()) + "|Locked");
            user.selectRow("keys", 0);
            user.click("payWithKey");
        };
        const auto submitWithPassphrase = [&] {
            user.expect([&] { return user.find("passphrase"); }, "the passphrase to be asked for");
            QVERIFY(!user.canClick("submit"));
            user.type("passphrase", "new");
            user.click("submit");
        };
        chooseLockedKey();
        user.drop(user.write("march.csv", payouts(2)));
        user.type("first", "1");
        user.click("pay");
        submitWithPassphrase();
        user.expectCount(IntentState::Paid, 1);
        user.expectAtRest();
        chooseLockedKey();
        user.click("resume");
        submitWithPassphrase();
        user.expectCount(IntentState::Paid, 2);
        QVERIFY(user.ledger()->runs.named("march").payer == key->address());
    }

    void paysWithTheWalletOfARunningServerAndNoKey() {
        LocalCluster cluster;
        ConsoleUser user;
        const auto key = Keypair::generate();
        cluster.chain().welcome(key->address());
        const LedgerProfile profile{.ledgerPath = user.ledgerPath(),
                                    .mode = LedgerProfile::Mode::Create,
                                    .settings = {.urls = {cluster.url()}}};
        user.window().open(profile);
        user.expectText("cluster", "MAINNET");
        // An engine of its own stands for the server's process.
        EngineThread server(profile.hostOptions());
        server.start([key](Host& host) {
            host.addSigner(key);
            return host.engine().send({.goal = SendGoal::Serve});
        });
        const auto serving = LedgerLock::forServer(user.ledgerPath());
        user.expectText("activity", "Another Landfall");

        user.click("keysPageButton");
        user.click("useAddress");
        user.type("address", toText(key->address()));
        user.click("submit");
        user.drop(user.write("march.csv", payouts(2)));
        user.pay();
        user.expectText("notice", "Paid in “march”: 2 payments");
        QCOMPARE(cluster.chain().balance(wallet(2)).value, payoutLamports);
    }

    void theFirstKeyCreatesTheKeystore() {
        ConsoleUser user;
        user.openSandbox();
        user.click("keysPageButton");
        user.click("newKey");
        user.type("name", "grants");
        user.type("newPassphrase", "correct horse");
        user.type("repeatedPassphrase", "correct horse");
        user.click("submit");
        user.expectText("keys", "|Locked|0.00 SOL|");
        user.click("backUpKeystore");
        user.pickFile(user.path("keys-copy.json"));
        user.expectText("keysReport", "copied");
        QCOMPARE(Keystore::list(user.path("keys-copy.json")).at(0).name, "grants");
        QCOMPARE(Keystore::list(defaultKeystorePath()).size(), 1U);
        QVERIFY(!anyFileHolds(user, "correct horse"));
    }

    void everyPageFitsAndNamesItsControls() {
        ConsoleUser user;
        verifyNamesAndFit(user);
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(3)));
        user.expectText("planHeadline", "3 payments");
        verifyNamesAndFit(user);
        user.pay();
        user.expectCount(IntentState::Paid, 3);
        for (const QString& page : user.pages()) {
            const QAction* action = user.window().findChild<QAction*>(page);
            if (action->shortcut().isEmpty())
                user.click(page + "Button");
            else
                user.press(action->shortcut()[0].key(), Qt::ControlModifier);
            QVERIFY(qobject_cast<QAbstractButton*>(user.find(page + "Button"))->isChecked());
            verifyNamesAndFit(user);
        }
    }

    void aTableTakesKeysAsSoonAsItsPageIsChosen() {
        ConsoleUser user;
        user.openSandbox();
        user.drop(user.write("march.csv", payouts(3)));
        user.pay();
        user.expectCount(IntentState::Paid, 3);
        user.restart();
        user.openSandbox();
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.expectText("intentsPage", "REF-3");
        for (int row = 0; row < 3; ++row)
            user.press(Qt::Key_Down);
        user.expectText("detailTitle", "Payment 3");
    }

    void helpOpensTheManualAndTheRunbook() {
        ConsoleUser user;
        user.trigger("showManual");
        const auto* manual = user.window().findChild<QTextBrowser*>("manual");
        QVERIFY(manual && manual->toPlainText().startsWith(u"The console"));
        user.trigger("showRunbook");
        QVERIFY(manual->toPlainText().contains(u"no proof"));
    }

    void remembersTheThemeAndTheWindow() {
        ConsoleUser user;
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(kit::currentTheme(), kit::Theme::Dark);
        user.window().resize(user.window().minimumSizeHint().width(), 601);
        user.window().close();
        kit::applyTheme(kit::Theme::Light);
        Appearance::applyChosenTheme();
        QCOMPARE(kit::currentTheme(), kit::Theme::Dark);
        QCOMPARE(MainWindow().height(), 601);
        kit::applyTheme(kit::Theme::Light);
    }
};

LANDFALL_TEST(TestSetUp)
#include "TestSetUp.moc"
