#pragma once

#include "models/RecordModel.h"
#include "ui/records/RecordHub.h"

#include <QAction>

class QTableView;

namespace landfall {

/// What can be done with the selected rows of a table. Each act applies to the ids and versions on show.
class RowActions : public QObject {
    Q_OBJECT
public:
    /// More than this are retried or cancelled by the run.
    static constexpr int mostRowsActedOn = 10'000;

    RowActions(RecordHub& hub, RecordTable table, RecordModel& model, QTableView& view);

    QAction* const copySignature;
    QAction* const copyRecipient;
    QAction* const explore;
    QAction* const receipt; ///< Its page saves it.
    QAction* const retry;
    QAction* const cancel;

private:
    using Rule = bool (*)(const Intent&);

    [[nodiscard]] const RecordRow* current() const;
    [[nodiscard]] QUrl explorerUrl() const;
    /// Nothing past the limit.
    [[nodiscard]] std::vector<int> selectedRows() const;
    void update();
    void copy(const QString& text);
    void request(Rule applies, void (RecordHub::*signal)(const std::vector<Intent>&));

    RecordHub& m_hub;
    RecordModel& m_model;
    QTableView& m_view;
};

} // namespace landfall
