#pragma once

#include "models/CellRowsModel.h"
#include "models/LiveQuery.h"
#include "ui/records/LedgerPage.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace landfall {

namespace kit {
class SheetView;
class Table;
} // namespace kit
class FileSaver;

/// The people that files have named, and all that the chosen one has been paid.
class PayeesPage : public LedgerPage {
    Q_OBJECT

public:
    explicit PayeesPage(RecordHub& hub);

private:
    void setInSight(bool inSight) override;
    QWidget* makeContent();
    void showNames();
    void askForPayee();
    void showPayee(const Payee& payee);
    void saveStatement();

    LiveQuery m_namesQuery;
    LiveQuery m_payeeQuery;
    QStringList m_names;
    QString m_failure;
    CellRowsModel* m_model;
    QLineEdit* m_search;
    QLabel* m_count;
    FileSaver* m_saver;
    kit::Table* m_table;
    QLabel* m_name;
    QComboBox* m_year;
    QPushButton* m_statement;
    kit::SheetView* m_sheet;
    kit::StateView* m_states = nullptr;
};

} // namespace landfall
