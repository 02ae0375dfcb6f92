#pragma once

#include "engine/service/Queries.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/SplitBar.h"
#include "ui/records/RecordHub.h"

namespace landfall {

/// Where one run stands, and what can be done about it.
class RunCard : public kit::Card {
    Q_OBJECT
public:
    RunCard(RecordHub& hub, RunId run, QWidget* parent = nullptr);
    void present(const RunProgress& progress);

Q_SIGNALS:
    void failedRowsWanted(const QString& runName);

private:
    RecordHub& m_hub;
    QLabel* m_name;
    kit::StatusLabel* m_status;
    QLabel* m_pace;
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_retry;
    QPushButton* m_cancel;
    QPushButton* m_exportFailed;
    QPushButton* m_report;
    kit::SplitBar* m_bar;
    std::vector<std::pair<IntentState, QPushButton*>> m_counts;
    QLabel* m_money;
    QLabel* m_pauseReason;
};

} // namespace landfall
