#pragma once

#include "app/cli/Command.h"
#include "engine/service/Host.h"

// What the commands for policies, approvers and approvals share.
namespace landfall::cli {

/// --by, --note, --output and the ledger's.
Options controlOptions();

/// Makes the change, or asks for its approval, and says which.
Exit changeControls(const Arguments& arguments, const std::function<void(Controls&, const Ledger&)>& change);

void printControls(const Arguments& arguments, const Controls& controls);
void printRequests(const Arguments& arguments, const Ledger& ledger, const std::vector<ApprovalStanding>& requests);

} // namespace landfall::cli
