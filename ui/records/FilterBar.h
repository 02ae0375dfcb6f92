#pragma once

#include "models/RecordColumns.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace landfall {

class LedgerFeed;
class RunChoice;

/// The search box, the run and the state.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    FilterBar(LedgerFeed& feed, RecordTable table, QWidget* parent = nullptr);

    [[nodiscard]] RecordFilter filter() const;
    void setFilter(const RecordFilter& filter);
    void focusSearch();

Q_SIGNALS:
    void changed();
    /// Enter was pressed in the search box.
    void entered();

private:
    std::vector<std::pair<StateFilter, Status>> m_states;
    QLineEdit* m_search;
    RunChoice* m_run;
    QComboBox* m_state;
    QTimer m_typing;
};

} // namespace landfall
