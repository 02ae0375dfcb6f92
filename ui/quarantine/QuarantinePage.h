#pragma once

#include "models/LiveQuery.h"
#include "ui/kit/StateView.h"
#include "ui/quarantine/HeldAccountPanel.h"

class QComboBox;
class QTabBar;

namespace landfall {

/// The accounts that are held, and the clearances of the past. Without a session it only shows.
class QuarantinePage : public QWidget {
    Q_OBJECT
public:
    QuarantinePage(LedgerFeed& feed, Session* session, QWidget* parent = nullptr);

Q_SIGNALS:
    void accountCleared();

private:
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
