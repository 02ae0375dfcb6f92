#pragma once

#include "models/CellRowsModel.h"
#include "models/LiveQuery.h"
#include "ui/records/LedgerPage.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace landfall {

namespace kit {
class Table;
}

/// Who did what, newest first.
class ActivityPage : public LedgerPage {
    Q_OBJECT

public:
    explicit ActivityPage(RecordHub& hub);

private:
    void setInSight(bool inSight) override { m_query.setPaused(!inSight); }
    void askForMore();
    void showActs();
    void showDetails();

    LiveQuery m_query;
    std::size_t m_limit = 0;
    std::vector<RecordedAct> m_acts;
    QString m_failure;
    CellRowsModel* m_model;
    QLineEdit* m_search;
    kit::Table* m_table;
    kit::StateView* m_states;
    QLabel* m_details;
    QPushButton* m_more;
};

} // namespace landfall
