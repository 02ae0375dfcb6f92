#pragma once

#include "models/LiveQuery.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"
#include "ui/kit/SheetView.h"
#include "ui/records/RecordHub.h"

namespace landfall {

/// The chosen row: why it is in its state, its relatives and its timeline. It follows the ledger.
class DetailPane : public kit::Card {
    Q_OBJECT
public:
    /// Each of `tools` gets a small button.
    DetailPane(RecordHub& hub, RecordTable table, const QList<QAction*>& tools, QWidget* parent = nullptr);

    /// Hidden while there is no row.
    void showRow(std::optional<std::int64_t> id);
    void setPaused(bool paused) { m_query.setPaused(paused); }

Q_SIGNALS:
    void followed(const landfall::SheetLink& link);
    void closeRequested();

private:
    void present(const RecordDetails& details);
    void showBlocksLeft();

    RecordHub& m_hub;
    RecordTable m_table;
    LiveQuery m_query;
    std::optional<std::int64_t> m_id;
    std::optional<BlockHeight> m_deadline; ///< Of a live transaction.
    QLabel* m_title;
    kit::StatusLabel* m_status;
    QLabel* m_explanation;
    QLabel* m_blocksLeft;
    QPushButton* m_quarantine;
    kit::SheetView* m_sheet;
};

} // namespace landfall
