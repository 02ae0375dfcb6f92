#pragma once

#include "models/PreviewModel.h"
#include "ui/kit/Banner.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace landfall {

/// A file's rows, what is wrong with the file as a whole, and the chosen row's remarks in full.
class Preview : public QWidget {
    Q_OBJECT
public:
    explicit Preview(QWidget* parent = nullptr);

    void showPlan(const std::shared_ptr<const Plan>& plan);
    void showLoading();
    void showNotice(kit::StateView::State state, kit::StateView::Notice notice);

Q_SIGNALS:
    void skipWanted();

private:
    void clear();
    void showVerdict(const Plan& plan);
    void showRemarks();
    void exportRows();

    PreviewModel* m_model;
    kit::Banner* m_verdict;
    kit::Table* m_table;
    kit::StateView* m_view;
    QLabel* m_remarks;
    QCheckBox* m_remarksOnly;
    QLineEdit* m_search;
    QPushButton* m_export;
    kit::Banner* m_saved;
};

} // namespace landfall
