#pragma once

#include "ui/dialogs/Choice.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/shell/LedgerProfile.h"

class QCheckBox;
class QSpinBox;
class QVBoxLayout;

namespace landfall {

class EndpointRow;
class PathField;

/// A ledger's endpoints, key file and sending settings; for a new ledger, its place too.
class ConnectDialog : public FormDialog {
    Q_OBJECT
public:
    ConnectDialog(QWidget* parent, const LedgerProfile& initial);

    /// Throws a Refusal that names what is wrong.
    [[nodiscard]] LedgerProfile profile() const;

private:
    [[nodiscard]] bool isNew() const { return m_initial.mode == LedgerProfile::Mode::Create; }
    void addEndpoints();
    EndpointRow* addEndpoint();
    void addSendingSettings();

    LedgerProfile m_initial;
    PathField* m_ledger = nullptr;
    QVBoxLayout* m_endpoints = nullptr;
    EndpointRow* m_archive = nullptr;
    QCheckBox* m_saveUrls = nullptr;
    PathField* m_keyFile = nullptr;
    QSpinBox* m_rate = nullptr;
    QSpinBox* m_sendRate = nullptr;
    QSpinBox* m_patience = nullptr;
    QLineEdit* m_minFee = nullptr;
    QLineEdit* m_maxFee = nullptr;
    Choice<std::optional<MessageVersion>>* m_version = nullptr;
};

} // namespace landfall
