#pragma once

#include "engine/domain/Statement.h"
#include "models/LiveQuery.h"
#include "ui/session/Session.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QGridLayout;
class QPushButton;

namespace landfall {

namespace kit {
class Banner;
class StateView;
} // namespace kit

class FileSaver;
class MovementModel;
class PeriodChoice;

/// Closes a period: one account's balances and all that moved them, agreed to the chain.
class StatementPage : public QWidget {
    Q_OBJECT
public:
    StatementPage(LedgerFeed& feed, Session& session, QWidget* parent = nullptr);
    ~StatementPage() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Choices {
        std::vector<Address> accounts;
        std::vector<Asset> assets;
    };

    [[nodiscard]] QWidget* makeResult();
    void offer(const Choices& choices);
    /// What is on show must always be of the account, asset and period above it.
    void forget();
    void read();
    void showProgress();
    void showStatement(Statement statement);
    void showFigures();
    void savePdf();
    void saveRows();
    void savePack();

    Session& m_session;
    LiveQuery m_choices;
    Job m_job;
    bool m_reading = false;
    std::shared_ptr<const Statement> m_statement;
    QComboBox* m_account;
    QComboBox* m_asset;
    PeriodChoice* m_period;
    QPushButton* m_read;
    QList<QWidget*> m_saveButtons;
    FileSaver* m_saver;
    kit::Banner* m_verdict;
    QGridLayout* m_figures;
    MovementModel* m_model;
    kit::StateView* m_states;
};

} // namespace landfall
