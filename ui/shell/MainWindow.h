#pragma once

#include "ui/session/Session.h"
#include "ui/shell/LedgerProfile.h"

#include <QMainWindow>

class QStackedWidget;

namespace landfall {

class WelcomePage;
class Workspace;

/// The welcome page, or one open ledger.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();

    /// Takes the place of the ledger that is open. A failure is shown on the welcome page.
    void open(const LedgerProfile& profile);
    /// Shows a file on the Pay page, as soon as a ledger is open.
    void previewFile(const QString& path);
    /// Null while no ledger is open.
    [[nodiscard]] Workspace* workspace() const { return m_workspace; }

Q_SIGNALS:
    /// Worth a desktop notification.
    void notified(const QString& title, const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    QAction* addLeavingAction(QMenu* menu, const QString& iconName, const QString& text, const QKeySequence& shortcut,
                              const std::function<void()>& act);
    void showLedgerState();

    void newLedger();
    void browse(LedgerProfile::Mode mode);
    void openExisting(const QString& path);
    void askForProfile(const LedgerProfile& initial);
    void backUp();
    void restore();

    /// `done` and `failed` are not called if another ledger has been opened since.
    void startOpening(const LedgerProfile& profile, const std::function<void()>& done, const Failed& failed);
    void enter(const LedgerProfile& profile, std::unique_ptr<Session> session);
    void closeLedger();
    void showFailure(const QString& message);
    /// At once, unless payments are being sent: then it says what will happen, and asks.
    void whenFreeToLeave(const std::function<void()>& leave);
    [[nodiscard]] bool isSending() const;

    QStackedWidget* m_stack;
    WelcomePage* m_welcome;
    Workspace* m_workspace = nullptr;
    LedgerProfile m_profile;
    std::unique_ptr<QObject> m_opening; ///< The context of the attempt to open a ledger that is under way.
    QString m_waitingFile;
    QAction* m_helpMenu = nullptr;
    QAction* m_connectAction = nullptr;
    QAction* m_backUpAction = nullptr;
    QAction* m_closeAction = nullptr;
};

} // namespace landfall
