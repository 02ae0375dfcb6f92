#pragma once

#include "models/CellRowsModel.h"
#include "ui/kit/Banner.h"
#include "ui/kit/Table.h"
#include "ui/quarantine/Investigation.h"
#include "ui/quarantine/UnknownDetail.h"

namespace landfall {

/// One account in quarantine, from its unknown transactions to its clearing. Without a session it only shows.
class HeldAccountPanel : public QWidget {
    Q_OBJECT
public:
    explicit HeldAccountPanel(Session* session, QWidget* parent = nullptr);

    void showAccount(HeldAccount account);

Q_SIGNALS:
    /// An act ended, for better or worse, so the ledger is worth reading again.
    void reported(landfall::Tone tone, const QString& message);
    void cleared();
    void catchUpWanted();

private:
    void connectActs();
    void showAll();
    void showNextStep(std::int64_t unproven, const Stake& stake);
    void showSelected();
    [[nodiscard]] const UnknownTransaction* selected() const;
    [[nodiscard]] const Finding* findingOf(const UnknownTransaction& unknown) const;
    [[nodiscard]] bool isLookingFor(const UnknownTransaction& unknown) const;

    void checkAgain();
    void lookForProof();
    void checkElsewhere();
    void recordProof();
    void decide();
    void clear();

    Session* m_session;
    Investigation* m_investigation;
    HeldAccount m_account;
    QLabel* m_address;
    QLabel* m_reason;
    QPushButton* m_checkAgain;
    QPushButton* m_checkElsewhere;
    QPushButton* m_clear;
    QPushButton* m_askProvider = nullptr;
    kit::Banner* m_nextStep;
    CellRowsModel* m_model;
    kit::Table* m_table;
    UnknownDetail* m_detail;
};

} // namespace landfall
