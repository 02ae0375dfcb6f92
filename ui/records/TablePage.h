#pragma once

#include "models/RecordModel.h"
#include "ui/records/LedgerPage.h"

class QLabel;
class QPushButton;
class QSplitter;

namespace landfall {

namespace kit {
class Table;
}
class DetailPane;
class FileSaver;
class FilterBar;
class PaymentSums;
class RowActions;

/// Intents, Transactions or Attempts: a live table, its filters, and the details of the chosen row.
class TablePage : public LedgerPage {
    Q_OBJECT
public:
    TablePage(RecordHub& hub, RecordTable table);
    ~TablePage() override;

    /// Replaces the filter. A search that finds one row selects it.
    void browse(const RecordFilter& filter);

private:
    void setInSight(bool inSight) override;
    void setUpTable();
    void setUpActions();
    void layOut();
    [[nodiscard]] QString settingsKey() const;
    [[nodiscard]] std::optional<std::int64_t> selectedId() const;
    void followSelection();
    void restoreSelection();
    void showListing();
    void backOut();
    void exportView();
    void addSums();
    void exportMailMergeOfView();

    RecordTable m_table;
    RecordModel* m_model;
    FilterBar* m_filter;
    kit::Table* m_view;
    kit::StateView* m_states;
    FileSaver* m_saver;
    QLabel* m_count;
    QPushButton* m_outdated;
    QSplitter* m_splitter;
    RowActions* m_rowActions = nullptr;
    DetailPane* m_details = nullptr;
    PaymentSums* m_sums = nullptr; ///< Only for payments.
    QAction* m_export = nullptr;
    QTimer m_slowListing;
    std::optional<std::int64_t> m_selectedBeforeReset;
};

} // namespace landfall
