#pragma once

#include "models/RecordColumns.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;

namespace landfall {

class LedgerFeed;
class PeriodChoice;
class RunChoice;

/// The search box, the run and the state, and for payments the days on which they were paid.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    FilterBar(LedgerFeed& feed, RecordTable table, QWidget* parent = nullptr);

    [[nodiscard]] RecordFilter filter() const;
    void setFilter(const RecordFilter& filter);
    void focusSearch();
    /// At the end of the line with the days. Only payments have that line.
    void addBesidePeriod(QWidget* widget, int stretch = 0);

Q_SIGNALS:
    void changed();
    /// Enter was pressed in the search box.
    void entered();

private:
    std::vector<std::pair<StateFilter, Status>> m_states;
    QLineEdit* m_search;
    RunChoice* m_run;
    QComboBox* m_state;
    PeriodChoice* m_period = nullptr;
    QHBoxLayout* m_periodRow = nullptr;
    QTimer m_typing;
};

} // namespace landfall
