#pragma once

#include "engine/domain/Approval.h"
#include "engine/signers/OutsideSigner.h"

// Keys that are held elsewhere, and an approver's part. None of it needs an engine or a ledger.

namespace landfall {

/// By a name that begins with `pkcs11:`, `vault:` or `command:`. It has signed once, rightly, before it is given out.
OpenedSigner openSigner(QString name, AskForPin askForPin);

/// Both throw a Refusal that names the file.
ApprovalRequest readRequestFile(const QString& path);
Approval readApprovalFile(const QString& path);

Task<Approval> signApproval(ApprovalRequest request, std::shared_ptr<const Signer> approver);

} // namespace landfall
