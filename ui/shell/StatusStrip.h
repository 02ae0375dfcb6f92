#pragma once

#include "models/LedgerFeed.h"
#include "models/Status.h"
#include "ui/session/Session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace landfall {

namespace kit {
class StatusLabel;
}

/// Always in view: cluster, payer, balance, the endpoints' health, and whether anything is being sent.
class StatusStrip : public QFrame {
    Q_OBJECT
public:
    /// Without a session it says that the ledger is only viewed.
    StatusStrip(LedgerFeed& feed, Session* session, QWidget* parent = nullptr);

Q_SIGNALS:
    void pauseWanted();
    void resumeWanted();
    void keyWanted();

private:
    void refresh();
    void showCluster();
    void showPayer(const SessionState& state);
    void showHealth(const SessionState& state);
    [[nodiscard]] Status activityOf(const SessionState& state) const;

    LedgerFeed& m_feed;
    Session* m_session;
    kit::StatusLabel* m_cluster;
    QPushButton* m_payer;
    QLabel* m_balance;
    kit::StatusLabel* m_health;
    kit::StatusLabel* m_activity;
    QPushButton* m_pause;
    QPushButton* m_resume;
};

} // namespace landfall
