#pragma once

#include "models/CellRowsModel.h"
#include "models/LiveQuery.h"
#include "ui/approvals/RequestView.h"
#include "ui/kit/Banner.h"
#include "ui/session/Session.h"

class QPushButton;

namespace landfall {

/// The requests for approval, the controls that made them, and the stop of all signing.
class ApprovalsPage : public QWidget {
    Q_OBJECT
public:
    /// Without a session it only shows.
    ApprovalsPage(LedgerFeed& feed, Session* session);

Q_SIGNALS:
    /// Payments may be sent that could not be before.
    void obstacleRemoved();

protected:
    void showEvent(QShowEvent* /*event*/) override { m_query.setPaused(false); }
    void hideEvent(QHideEvent* /*event*/) override { m_query.setPaused(true); }

private:
    struct Contents {
        std::vector<ApprovalStanding> requests;
        Controls controls;
    };

    void showContents(Contents contents);
    void showSelected();
    void updateButtons();
    void approve();
    void exportRequest();
    void importApproval();
    void reject();
    void stopOrStartSigning();
    void reportCounted(const ApprovalStanding& standing);

    LedgerFeed& m_feed;
    Session* m_session;
    LiveQuery m_query;
    Job m_requestJob;
    Contents m_contents;
    QString m_shownKey;
    std::optional<ApprovalRequest> m_shown;
    kit::Banner* m_report;
    CellRowsModel* m_model;
    kit::Table* m_table;
    RequestView* m_view;
    QPushButton* m_approve;
    QPushButton* m_export;
    QPushButton* m_import;
    QPushButton* m_reject;
    QPushButton* m_stop;
};

} // namespace landfall
