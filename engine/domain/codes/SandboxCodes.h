#pragma once

#include "engine/core/Reason.h"

// Codes about the practice chain. SandboxSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> sandboxCannotStandIn{"sandbox_cannot_stand_in"};
constexpr ReasonCode<2> sandboxFileUnreadable{"sandbox_file_unreadable"};
constexpr ReasonCode<1> notASandboxFile{"not_a_sandbox_file"};
constexpr ReasonCode<2> sandboxFileUnusable{"sandbox_file_unusable"};
constexpr ReasonCode<1> sandboxFileTooNew{"sandbox_file_too_new"};
constexpr ReasonCode<0> connectionClosed{"connection_closed"};
constexpr ReasonCode<0> connectionRefused{"connection_refused"};
constexpr ReasonCode<0> noReplyInTime{"no_reply_in_time"};
constexpr ReasonCode<2> ledgerIsNotPractice{"ledger_is_not_practice"};
constexpr ReasonCode<0> sandboxTakesNoUrl{"sandbox_takes_no_url"};
constexpr ReasonCode<0> urlNeedsSandbox{"url_needs_sandbox"};

} // namespace landfall::codes
