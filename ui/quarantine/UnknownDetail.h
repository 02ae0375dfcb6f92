#pragma once

#include "ui/kit/Layouts.h"
#include "ui/quarantine/QuarantineView.h"

class QLabel;

namespace landfall {

namespace kit {
class StatusLabel;
}
class CellRowsModel;

/// One unknown transaction: what is at stake, what the endpoints said, and the ways to settle it.
class UnknownDetail : public kit::Card {
    Q_OBJECT
public:
    explicit UnknownDetail(bool canAct, QWidget* parent = nullptr);

    /// `finding` is null if nobody has looked from this console.
    void showTransaction(const UnknownTransaction& unknown, const Finding* finding, bool searching);
    [[nodiscard]] static Status proofStatus(const Finding* finding, bool searching);

Q_SIGNALS:
    void proofAccepted();
    void decisionWanted();

private:
    [[nodiscard]] static QString recordingOf(Verdict verdict);
    [[nodiscard]] static QString historyOf(const UnknownTransaction& unknown);

    bool m_canAct;
    QLabel* m_signature;
    kit::StatusLabel* m_status;
    QLabel* m_evidenceHeading;
    QLabel* m_evidence;
    QLabel* m_doubt;
    QLabel* m_stakeHeading;
    CellRowsModel* m_payments;
    QLabel* m_history;
    QPushButton* m_record;
    QPushButton* m_decide;
};

} // namespace landfall
