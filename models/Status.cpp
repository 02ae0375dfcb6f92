#include "models/Status.h"

#include "engine/text/Words.h"

namespace landfall {

Status statusOf(IntentState state) {
    switch (state) {
    case IntentState::Held: return {wordsFor(state), "approvals", Tone::Warning};
    case IntentState::Pending: return {wordsFor(state), "pending", Tone::Muted};
    case IntentState::InFlight: return {wordsFor(state), "pay", Tone::Active};
    case IntentState::Paid: return {wordsFor(state), "check", Tone::Good};
    case IntentState::Failed: return {wordsFor(state), "warning", Tone::Warning};
    case IntentState::Cancelled: return {wordsFor(state), "cancel", Tone::Muted};
    case IntentState::Unknown: break;
    }
    return {wordsFor(state), "unknown", Tone::Danger};
}

Status statusOf(TransactionState state) {
    switch (state) {
    case TransactionState::Live: return statusOf(IntentState::InFlight);
    case TransactionState::Paid: return {Text::tr("Landed"), "check", Tone::Good};
    case TransactionState::Failed: return statusOf(IntentState::Failed);
    case TransactionState::Expired: return {Text::tr("Expired"), "expired", Tone::Muted};
    case TransactionState::Unknown: break;
    }
    return statusOf(IntentState::Unknown);
}

Status statusOf(const TransactionRecord& transaction) {
    if (!transaction.settlement)
        return statusOf(TransactionState::Live);
    switch (transaction.settlement->outcome) {
    case Outcome::Landed:
        return statusOf(transaction.settlement->paid() ? TransactionState::Paid : TransactionState::Failed);
    case Outcome::Expired: return statusOf(TransactionState::Expired);
    case Outcome::Unknown: break;
    }
    return statusOf(TransactionState::Unknown);
}

Status statusOf(std::optional<ErrorClass> errorClass) {
    if (!errorClass)
        return {Text::tr("Accepted"), "check", Tone::Good};
    switch (*errorClass) {
    case ErrorClass::Transport: return {wordsFor(*errorClass), "server", Tone::Muted};
    case ErrorClass::Throttle: return {wordsFor(*errorClass), "clock", Tone::Active};
    case ErrorClass::Construction: return {wordsFor(*errorClass), "error", Tone::Danger};
    case ErrorClass::Execution: break;
    }
    return {wordsFor(*errorClass), "warning", Tone::Warning};
}

Status statusOf(EndpointHealth health) {
    switch (health) {
    case EndpointHealth::Untried: return {Text::tr("Not tried yet"), "pending", Tone::Muted};
    case EndpointHealth::Healthy: return {Text::tr("Healthy"), "check", Tone::Good};
    case EndpointHealth::Throttled: return {Text::tr("Throttled"), "clock", Tone::Warning};
    case EndpointHealth::Failing: return {Text::tr("Failing"), "warning", Tone::Warning};
    case EndpointHealth::Unusable: break;
    }
    return {Text::tr("Unusable"), "error", Tone::Danger};
}

Status statusOf(const Audit& audit) {
    if (audit.duplicates > 0)
        return {countOf(audit.duplicates, Text::tr("duplicate"), Text::tr("duplicates")), "error", Tone::Danger};
    if (audit.repeats > 0)
        return {countOf(*audit.repeats, Text::tr("repeat"), Text::tr("repeats")), "error", Tone::Danger};
    if (!audit.isClean())
        return {Text::tr("Incomplete"), "warning", Tone::Warning};
    return {Text::tr("No duplicates"), "check", Tone::Good};
}

} // namespace landfall
