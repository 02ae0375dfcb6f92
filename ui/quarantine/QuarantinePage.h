#pragma once

#include "models/LiveQuery.h"
#include "ui/kit/StateView.h"
#include "ui/quarantine/HeldAccountPanel.h"

class QComboBox;
class QTabBar;

namespace landfall {

/// The accounts that are held, the clearances of the past, and the recovered payments. Without a session it only shows.
class QuarantinePage : public QWidget {
    Q_OBJECT
public:
    QuarantinePage(LedgerFeed& feed, Session* session, QWidget* parent = nullptr);

Q_SIGNALS:
    /// An account was cleared, or recovered payments were decided, so waiting payments may go.
    void obstacleRemoved();
    void catchUpWanted();

private:
    enum Tab { HeldTab, ClearedTab, RecoveredTab, TabCount };

    QWidget* makeHistory();
    void showView(QuarantineView view);
    void showHeld();
    void showHistory();
    void showClearance();
    void report(Tone tone, const QString& message);

    LedgerFeed& m_feed;
    LiveQuery m_query;
    QuarantineView m_view;
    QStringList m_accountsListed;
    QTabBar* m_tabs;
    QComboBox* m_accounts;
    kit::Banner* m_report;
    HeldAccountPanel* m_panel;
    kit::StateView* m_held;
    CellRowsModel* m_clearances;
    kit::Table* m_clearanceTable;
    QLabel* m_clearance;
    kit::StateView* m_history;
};

} // namespace landfall
