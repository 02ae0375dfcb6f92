#pragma once

#include "models/CellRowsModel.h"
#include "models/LiveQuery.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"

class QHBoxLayout;

namespace landfall {

/// A heading with buttons over a short table that follows the ledger while it is in sight.
class ListPanel : public QWidget {
    Q_OBJECT
protected:
    struct Column {
        QString heading;
        int digits = 0;
    };

    ListPanel(LedgerFeed& feed, const QString& name, const QString& heading, const std::vector<Column>& columns,
              kit::StateView::Notice whenEmpty);

    /// The button works only while `applies` holds.
    void addAct(QPushButton* button, std::function<bool()> applies, const std::function<void()>& act);
    void showRows(std::vector<CellRowsModel::Row> rows);
    /// Empty for no row.
    [[nodiscard]] QString selectedKey() const { return m_model->keyAt(m_table->currentIndex()); }
    [[nodiscard]] LiveQuery& query() { return m_query; }

    void showEvent(QShowEvent* /*event*/) override { m_query.setPaused(false); }
    void hideEvent(QHideEvent* /*event*/) override { m_query.setPaused(true); }

private:
    void updateButtons();

    LiveQuery m_query;
    kit::StateView::Notice m_whenEmpty;
    CellRowsModel* m_model = nullptr;
    kit::Table* m_table;
    kit::StateView* m_view;
    QHBoxLayout* m_head;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> m_acts;
};

} // namespace landfall
