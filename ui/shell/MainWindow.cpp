#include "ui/shell/MainWindow.h"

#include "engine/platform/Folders.h"
#include "engine/text/Words.h"
#include "models/Futures.h"
#include "ui/approvals/ApprovalDialogs.h"
#include "ui/dialogs/PathField.h"
#include "ui/kit/Icons.h"
#include "ui/session/Preferences.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/ConnectDialog.h"
#include "ui/shell/Manual.h"
#include "ui/shell/RecentLedgers.h"
#include "ui/shell/RestoreDialog.h"
#include "ui/shell/WelcomePage.h"
#include "ui/shell/Workspace.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace landfall {
namespace {

constexpr int noteMilliseconds = 5000;
constexpr QSize firstSize{1280, 800};

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow() : m_stack(new QStackedWidget), m_welcome(new WelcomePage) {
    setWindowIcon(kit::applicationIcon());
    setAcceptDrops(true);
    m_stack->addWidget(m_welcome);
    setCentralWidget(m_stack);
    addMenus();
    // The bar takes room only while it has something to say.
    statusBar()->hide();
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& message) { statusBar()->setVisible(!message.isEmpty()); });

    connect(m_welcome, &WelcomePage::sandboxWanted, this, [this] { open(LedgerProfile::toSandbox()); });
    connect(m_welcome, &WelcomePage::newLedgerWanted, this, &MainWindow::newLedger);
    connect(m_welcome, &WelcomePage::browseWanted, this, [this] { browse(LedgerProfile::Mode::Open); });
    connect(m_welcome, &WelcomePage::viewerWanted, this, [this] { browse(LedgerProfile::Mode::View); });
    connect(m_welcome, &WelcomePage::ledgerChosen, this, &MainWindow::openExisting);
    if (!restoreGeometry(QSettings().value("window").toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize()));
    showLedgerState();
}

void MainWindow::addMenus() {
    using Mode = LedgerProfile::Mode;
    QMenu* ledger = menuBar()->addMenu(tr("&Ledger"));
    addLeavingAction(ledger, "add", tr("&New…"), QKeySequence::New, [this] { newLedger(); });
    addLeavingAction(ledger, "open", tr("&Open…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { browse(Mode::Open); });
    addLeavingAction(ledger, "eye", tr("&View read-only…"), {}, [this] { browse(Mode::View); });
    addLeavingAction(ledger, "sandbox", tr("Try the &sandbox"), {}, [this] { open(LedgerProfile::toSandbox()); });
    ledger
        ->addAction(kit::icon("approvals"), tr("&Approve a request…"), this,
                    [this] { ApprovalDialogs::approveFile(this); })
        ->setObjectName("approveFile");
    ledger->addSeparator();
    m_connectAction =
        addLeavingAction(ledger, "server", tr("&Endpoints and sending…"), {}, [this] { askForProfile(m_profile); });
    m_backUpAction = ledger->addAction(kit::icon("export"), tr("&Back up…"), this, &MainWindow::backUp);
    addLeavingAction(ledger, "retry", tr("&Restore from a backup…"), {}, [this] {
        restore();
    })->setObjectName("restoreBackup");
    m_closeAction = addLeavingAction(ledger, "close", tr("&Close"), QKeySequence::Close, [this] { closeLedger(); });
    m_connectAction->setObjectName("connection");
    m_backUpAction->setObjectName("backUp");
    m_closeAction->setObjectName("closeLedger");
    ledger->addSeparator();
    ledger->addAction(kit::icon("settings"), tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, this,
                      [this] { Appearance::showSettings(this); });
    ledger->addAction(kit::icon("moon"), tr("Switch light and &dark"), Qt::CTRL | Qt::Key_D, this,
                      &Appearance::toggleTheme);
    ledger->addAction(kit::icon("quit"), tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(kit::icon("help"), tr("&Manual"), QKeySequence::HelpContents, this,
                    [this] { Manual::showPage(this, "console.md"); })
        ->setObjectName("showManual");
    help->addAction(kit::icon("quarantine"), tr("&Runbook for a quarantine"), this,
                    [this] { Manual::showPage(this, "quarantine.md"); })
        ->setObjectName("showRunbook");
    help->addAction(kit::icon("info"), tr("&About Landfall"), this, [this] { Appearance::showAbout(this); });
    m_helpMenu = help->menuAction();
}

QAction* MainWindow::addLeavingAction(QMenu* menu, const QString& iconName, const QString& text,
                                      const QKeySequence& shortcut, const std::function<void()>& act) {
    return menu->addAction(kit::icon(iconName), text, shortcut, this, [this, act] { whenFreeToLeave(act); });
}

void MainWindow::showLedgerState() {
    const bool acting = m_workspace && m_workspace->session();
    m_connectAction->setEnabled(acting && !m_profile.sandbox);
    m_backUpAction->setEnabled(acting);
    m_closeAction->setEnabled(m_workspace != nullptr);
    const QString name = QFileInfo(m_profile.ledgerPath).fileName();
    setWindowTitle(!m_workspace        ? "Landfall"
                   : !acting           ? fill(tr("%1 (read-only) — Landfall"), name)
                   : m_profile.sandbox ? fill(tr("%1 (sandbox) — Landfall"), name)
                                       : name + " — Landfall");
}

void MainWindow::newLedger() {
    const QString usual = defaultLedgerPath();
    askForProfile({.ledgerPath = QFileInfo::exists(usual) ? QString() : usual, .mode = LedgerProfile::Mode::Create});
}

void MainWindow::browse(LedgerProfile::Mode mode) {
    chooseFile(this, tr("Open a ledger"), tr("Ledgers (*.db)"), FileUse::Open, [this, mode](const QString& path) {
        if (mode == LedgerProfile::Mode::View)
            open({.ledgerPath = path, .mode = mode});
        else
            openExisting(path);
    });
}

void MainWindow::openExisting(const QString& path) {
    if (!QFileInfo::exists(path)) {
        showFailure(fill(tr("There is no ledger at %1 any more. If it has moved, open it from its new place."), path));
        return;
    }
    inBackground(
        this, [remembered = recent::profileOf(path)] { return remembered.checked(); },
        [this](const LedgerProfile& profile) {
            if (profile.sandbox || (!profile.settings.urls.isEmpty() && profile.forgottenUrls.isEmpty()))
                open(profile);
            else
                askForProfile(profile);
        },
        [this](const QString& message) { showFailure(message); });
}

void MainWindow::askForProfile(const LedgerProfile& initial) {
    auto* dialog = new ConnectDialog(this, initial);
    dialog->ask([this, dialog] {
        startOpening(
            dialog->profile(), [dialog] { dialog->accept(); }, dialog->failer());
    });
}

void MainWindow::backUp() {
    chooseFile(this, tr("Back up the ledger"), tr("Ledgers (*.db)"), FileUse::Create, [this](const QString& copy) {
        inBackground(
            m_workspace, [path = m_profile.ledgerPath, copy] { readLedger(path)->backUp(copy); },
            [this, copy] { m_workspace->tell(Tone::Good, fill(tr("The ledger is backed up to %1."), copy)); },
            [this](const QString& message) { showFailure(message); });
    });
}

void MainWindow::restore() {
    auto* dialog = new RestoreDialog(this, m_profile);
    connect(dialog, &RestoreDialog::beginning, this, &MainWindow::closeLedger);
    connect(dialog, &RestoreDialog::restored, this,
            [this](const LedgerProfile& profile) { whenFreeToLeave([this, profile] { open(profile); }); });
    dialog->start();
}

void MainWindow::open(const LedgerProfile& profile) {
    startOpening(
        profile, [] {}, [this](const QString& message) { showFailure(message); });
}

void MainWindow::startOpening(const LedgerProfile& profile, const std::function<void()>& done, const Failed& failed) {
    closeLedger();
    m_opening = std::make_unique<QObject>();
    const auto start = [this, done, failed](const LedgerProfile& checked) {
        if (checked.mode == LedgerProfile::Mode::View) {
            enter(checked, nullptr);
            return done();
        }
        auto* session = new Session(checked.hostOptions(), checked.mode == LedgerProfile::Mode::Create);
        session->setParent(m_opening.get());
        connect(session, &Session::opened, m_opening.get(), [=, this] {
            session->setParent(nullptr);
            enter(checked, std::unique_ptr<Session>(session));
            done();
        });
        connect(session, &Session::openFailed, m_opening.get(), failed);
    };
    inBackground(
        m_opening.get(), [profile] { return profile.checked(); }, start, failed);
}

void MainWindow::enter(const LedgerProfile& profile, std::unique_ptr<Session> session) {
    m_profile = profile;
    m_workspace = new Workspace(profile.ledgerPath, std::move(session));
    m_stack->setCurrentIndex(m_stack->addWidget(m_workspace));
    m_workspace->setFocus();
    m_welcome->banner().dismiss();
    for (QMenu* menu : m_workspace->menus())
        menuBar()->insertMenu(m_helpMenu, menu);
    connect(m_workspace, &Workspace::notified, this, &MainWindow::notified);
    connect(m_workspace, &Workspace::catchUpWanted, this, [this] { whenFreeToLeave([this] { restore(); }); });
    connect(m_workspace, &Workspace::endpointWanted, m_connectAction, &QAction::trigger);
    connect(m_workspace, &Workspace::noted, this,
            [this](const QString& message) { statusBar()->showMessage(message, noteMilliseconds); });
    showLedgerState();
    const Session* opened = m_workspace->session();
    if (!opened)
        return;
    m_profile.mode = LedgerProfile::Mode::Open;
    if (!profile.settings.urls.isEmpty())
        m_profile.forgottenUrls.clear();
    m_profile.unfinished = recent::profileOf(profile.ledgerPath).unfinished;
    m_profile.genesis = opened->state().genesis;
    recent::remember(m_profile);
    connect(m_workspace, &Workspace::ledgerRead, this, [this](const LedgerSummary& summary) {
        const bool unfinished = summary.totals.open() > 0;
        if (unfinished == m_profile.unfinished)
            return;
        m_profile.unfinished = unfinished;
        recent::remember(m_profile);
    });
    if (profile.mode == LedgerProfile::Mode::Create && !profile.sandbox)
        m_workspace->tell(Tone::Good, fill(tr("Created the ledger %1."), profile.ledgerPath));
    if (!profile.keyFile.isEmpty())
        m_workspace->useKeyFile(profile.keyFile);
    if (!m_waitingFile.isEmpty())
        m_workspace->previewFile(m_waitingFile);
    m_waitingFile.clear();
}

void MainWindow::closeLedger() {
    m_opening.reset();
    delete std::exchange(m_workspace, nullptr);
    m_welcome->showRecentLedgers();
    showLedgerState();
}

void MainWindow::previewFile(const QString& path) {
    if (!m_workspace) {
        m_waitingFile = path;
        if (!m_opening)
            m_welcome->banner().showMessage(Tone::Active, fill(tr("Choose the ledger that is to pay %1."), path));
    } else if (m_workspace->session()) {
        m_workspace->previewFile(path);
    } else {
        showFailure(tr("The ledger is open read-only, so it cannot pay."));
    }
}

void MainWindow::showFailure(const QString& message) {
    if (m_workspace)
        m_workspace->tell(Tone::Danger, message);
    else
        m_welcome->banner().showMessage(Tone::Danger, message);
}

bool MainWindow::isSending() const {
    return m_workspace && m_workspace->session() && m_workspace->session()->state().sending;
}

void MainWindow::whenFreeToLeave(const std::function<void()>& leave) {
    if (!isSending())
        return leave();
    Session* session = m_workspace->session();
    auto* dialog = new FormDialog(this, "leave", tr("Payments are being sent"), tr("Pause, then close"),
                                  FormDialog::Stakes::Serious);
    dialog->addFact(tr("In flight"), countOfTransactions(session->state().engine.inFlight));
    dialog->addText(tr("Pausing signs nothing more, waits for these to settle, and then closes the ledger."));
    dialog->addText(tr("Closing now is safe too. What is in flight may still land, and the next start finds out what "
                       "became of it before it signs anything. Either way, the rest waits until you resume."));
    const auto finish = [this, dialog, leave] {
        dialog->accept();
        closeLedger();
        leave();
    };
    connect(dialog->addAlternative("closeNow", tr("Close now")), &QPushButton::clicked, dialog, finish);
    dialog->ask([this, dialog, session, finish] {
        if (!isSending())
            return finish();
        session->stop();
        // Queued, because finishing destroys the session. Whoever hides the dialog meanwhile means to stay.
        connect(
            session, &Session::sendingEnded, dialog,
            [dialog, finish] { dialog->isVisible() ? finish() : dialog->accept(); }, Qt::QueuedConnection);
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (isSending()) {
        event->ignore();
        whenFreeToLeave([this] { close(); });
        return;
    }
    QSettings().setValue("window", saveGeometry());
    closeLedger();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event->mimeData());
    if (path.endsWith(u".db"))
        whenFreeToLeave([this, path] { openExisting(path); });
    else
        previewFile(path);
}

} // namespace landfall
