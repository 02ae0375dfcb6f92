#pragma once

#include "engine/domain/Approval.h"

// The forms in which controls are stored, and in which requests and approvals travel. Signatures rest on these forms,
// so they never change. Each reader throws a Refusal for text that is not of its form.

namespace landfall {

std::string jsonOf(const Controls& controls);
std::string jsonOf(const ApprovalRequest& request);
std::string jsonOf(const Approval& approval);

Controls controlsFromJson(std::string_view text);
ApprovalRequest requestFromJson(std::string_view text);
Approval approvalFromJson(std::string_view text);

} // namespace landfall
