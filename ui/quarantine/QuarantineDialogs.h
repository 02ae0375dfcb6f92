#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/quarantine/QuarantineView.h"
#include "ui/session/Session.h"

namespace landfall {

/// Each opens a dialog, which is accepted once its act is recorded.
class QuarantineDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::QuarantineDialogs)
public:
    /// For this session only.
    static FormDialog* addEndpoint(QWidget* parent, Session& session);
    /// Applies to the version of the transaction that is on show, and takes a typed acknowledgement.
    static FormDialog* decideWithoutProof(QWidget* parent, Session& session, const UnknownTransaction& unknown);
    static FormDialog* clear(QWidget* parent, Session& session, const HeldAccount& account);

    /// Asks for a name and a note.
    static std::function<Decision()> addSignOff(FormDialog& dialog);

private:
    static QString riskOf(Verdict verdict, const Stake& stake);
};

} // namespace landfall
