#pragma once

#include "models/CellRowsModel.h"
#include "models/LiveQuery.h"
#include "ui/kit/StateView.h"
#include "ui/kit/Table.h"
#include "ui/session/Session.h"

namespace landfall {

class RunChoice;

/// The payments that were read back from the chain and that match no debt yet. A person matches or dismisses them.
/// Without a session it only shows.
class RecoveredPanel : public QWidget {
    Q_OBJECT

public:
    RecoveredPanel(LedgerFeed& feed, Session* session);

Q_SIGNALS:
    void decided();
    void failed(const QString& message);

private:
    struct Entry {
        RecoveredPayment payment;
        std::optional<IntentId> equal; ///< A row that is not paid, and that it could have paid.
        QString equalText;
    };

    static std::vector<Entry> read(const Ledger& ledger, std::optional<RunId> run);
    void ask();
    void showEntries(std::vector<Entry> entries);
    [[nodiscard]] std::vector<Entry> selected() const;
    void updateButtons();
    void decide(bool match);

    Session* m_session;
    LiveQuery m_query;
    std::vector<Entry> m_entries;
    CellRowsModel* m_model;
    kit::Table* m_table;
    RunChoice* m_run;
    QPushButton* m_match;
    QPushButton* m_dismiss;
    kit::StateView* m_states = nullptr;
};

} // namespace landfall
