#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/session/EngineThread.h"
#include "ui/shell/LedgerProfile.h"

#include <QTimer>

namespace landfall {

class PathField;

/// The whole of a restore: puts a backup in place, catches up with the chain, and says what is left to do.
class RestoreDialog : public FormDialog {
    Q_OBJECT

public:
    /// `known` is the ledger that is open, if one is. Call `start` to open the dialog.
    RestoreDialog(QWidget* parent, const LedgerProfile& known);
    void start();

Q_SIGNALS:
    /// Whoever has the ledger open must close it now.
    void beginning();
    /// The person has read the outcome, and wants the ledger opened.
    void restored(const landfall::LedgerProfile& profile);

private:
    [[nodiscard]] LedgerProfile chosenProfile() const;
    void replaceLedger(const Decision& decision);
    void catchUp(const LedgerProfile& profile, const Decision& decision);
    void askForProgress();
    void showOutcome(const LedgerProfile& profile, const ChainAudit& found);

    LedgerProfile m_known;
    PathField* m_ledger;
    PathField* m_backup;
    QLineEdit* m_url = nullptr;
    QLabel* m_progress = nullptr;
    std::function<Decision()> m_signOff;
    QString m_kept; ///< Where the replaced ledger is now.
    QTimer m_progressTimer;
    std::unique_ptr<EngineThread> m_engine;
};

} // namespace landfall
