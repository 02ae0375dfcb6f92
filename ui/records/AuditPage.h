#pragma once

#include "models/AuditModel.h"
#include "models/LiveQuery.h"
#include "ui/records/LedgerPage.h"

class QLabel;
class QPushButton;

namespace landfall {

namespace kit {
class Banner;
class Chart;
class IconView;
class SheetView;
class Table;
} // namespace kit
class FileSaver;
class RunChoice;

/// Was anybody paid twice? The latest answer, each duplicate, every earlier audit, and a run's report.
class AuditPage : public LedgerPage {
    Q_OBJECT
public:
    explicit AuditPage(RecordHub& hub);

    /// Ends the audit that was requested, with a message if there is one.
    void finish(Tone tone, const QString& message);

private:
    enum class Work { None, Ledger, Chain };

    void setInSight(bool inSight) override;
    QWidget* makeVerdict();
    QWidget* makeContent();
    void begin(Work work);
    void showWork(const QString& message);
    void showProgress();
    void compute();
    void showState();
    void showHistory(std::vector<Audit> audits);
    void showVerdict(const Audit& audit, const QString& origin);
    void saveReport();

    LiveQuery m_historyQuery;
    AuditModel* m_history;
    QString m_failure;
    bool m_loaded = false;
    Work m_work = Work::None;
    int m_verdicts = 0; ///< Counts them, so that the duplicates of an earlier one are dropped.

    QPushButton* m_run;
    QPushButton* m_chain;
    kit::Banner* m_banner;
    FileSaver* m_saver;
    kit::IconView* m_mark;
    QLabel* m_verdict;
    QLabel* m_origin;
    RunChoice* m_reportRun;
    kit::SheetView* m_duplicates;
    QWidget* m_duplicatesCard = nullptr;
    kit::Table* m_table;
    kit::Chart* m_chart;
    kit::StateView* m_states = nullptr;
};

} // namespace landfall
