#pragma once

#include "engine/service/Queries.h"
#include "models/LiveQuery.h"
#include "ui/records/LedgerPage.h"

#include <map>

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace landfall {

namespace kit {
class Banner;
}
class FileSaver;
class RunCard;
class TrendCharts;

/// The ledger at a glance: the money, each run's progress, and then how sending goes.
class OverviewPage : public LedgerPage {
    Q_OBJECT
public:
    explicit OverviewPage(RecordHub& hub);

private:
    struct Figure {
        QLabel* number = nullptr;
        QLabel* note = nullptr;
    };

    void setInSight(bool inSight) override;
    QWidget* makeContent();
    void askForRuns();
    void askForTrend();
    void showSummary();
    void showEngine();
    void showRuns(std::vector<RunProgress> runs);
    void exportFailures(RunId run, const QString& name);

    LiveQuery m_runQuery;
    LiveQuery m_trendQuery;
    QTimer m_clockTicks;
    int m_mostRuns = 0;
    QString m_failure;
    std::vector<RunProgress> m_runs;
    std::map<RunId, RunCard*> m_cards;

    QComboBox* m_span;
    FileSaver* m_saver;
    kit::Banner* m_slowness;
    Figure m_paid;
    Figure m_open;
    Figure m_trouble;
    Figure m_fees;
    TrendCharts* m_charts;
    QVBoxLayout* m_runList;
    QPushButton* m_more;
    kit::StateView* m_states = nullptr;
};

} // namespace landfall
