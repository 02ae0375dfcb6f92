#pragma once

#include "ui/records/RecordPages.h"
#include "ui/session/Session.h"

#include <QWidget>

class QActionGroup;
class QLabel;
class QMenu;
class QStackedWidget;

namespace landfall {

class ApprovalsPage;
class KeysPage;
class Notices;
class PayPage;
class QuarantinePage;
class RunActs;
class SandboxMenu;
class Sidebar;
class StatusStrip;

/// One open ledger: the status strip, the list of pages, and the pages.
class Workspace : public QWidget {
    Q_OBJECT
public:
    /// Without a session it is a viewer.
    Workspace(const QString& ledgerPath, std::unique_ptr<Session> session, QWidget* parent = nullptr);
    ~Workspace() override;

    /// Null in a viewer.
    [[nodiscard]] Session* session() const { return m_session.get(); }
    /// For the window's menu bar. They belong to the workspace.
    [[nodiscard]] const QList<QMenu*>& menus() const { return m_menus; }

    /// Neither is for a viewer.
    void previewFile(const QString& path);
    void useKeyFile(const QString& path);
    void tell(Tone tone, const QString& text);

Q_SIGNALS:
    void notified(const QString& title, const QString& text);
    /// For the status bar.
    void noted(const QString& message);
    void endpointWanted();
    void ledgerRead(const landfall::LedgerSummary& summary);
    void catchUpWanted();

private:
    void addPages();
    QLabel* addPage(QWidget* page, const QString& name, const QString& title);
    void connectRecords();
    void connectActs();
    void addRunMenu();
    void addSandboxMenu();
    void showPage(QWidget* page);
    void followLedger();
    void chooseFirstPage();

    std::unique_ptr<Session> m_session;
    LedgerFeed m_feed;
    std::unique_ptr<RecordPages> m_records;
    StatusStrip* m_strip;
    Sidebar* m_sidebar;
    Notices* m_notices;
    QStackedWidget* m_pages;
    QActionGroup* m_pageActions;
    QuarantinePage* m_quarantine;
    QLabel* m_quarantineBadge = nullptr;
    ApprovalsPage* m_approvals = nullptr;
    QLabel* m_approvalsBadge = nullptr;
    PayPage* m_pay = nullptr;
    KeysPage* m_keys = nullptr;
    RunActs* m_acts = nullptr;
    QList<QMenu*> m_menus;
    bool m_pageChosen = false;
    bool m_ledgerSeen = false;
};

} // namespace landfall
