#pragma once

#include "engine/domain/Approval.h"
#include "ui/dialogs/FormDialog.h"

namespace landfall {

class ApprovalDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::ApprovalDialogs)
public:
    /// It ends the dialog with `accept` or `fail`.
    using Signed = std::function<void(const Approval&, FormDialog&)>;

    /// Shows the request, asks for the approver's key, and signs exactly what it showed.
    static FormDialog* approve(QWidget* parent, const ApprovalRequest& request, const Signed& deliver);
    /// For an approver who has only an exported request: it needs no ledger, and writes the approval beside it.
    static void approveFile(QWidget* parent);
};

} // namespace landfall
