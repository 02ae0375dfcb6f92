#include "models/Status.h"

namespace landfall {
namespace {

class StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusText)
};

} // namespace

Status statusOf(IntentState state) {
    switch (state) {
    case IntentState::Pending: return {StatusText::tr("Pending"), "pending", Tone::Muted};
    case IntentState::InFlight: return {StatusText::tr("In flight"), "pay", Tone::Active};
    case IntentState::Paid: return {StatusText::tr("Paid"), "check", Tone::Good};
    case IntentState::Failed: return {StatusText::tr("Failed"), "warning", Tone::Warning};
    case IntentState::Cancelled: return {StatusText::tr("Cancelled"), "cancel", Tone::Muted};
    case IntentState::Unknown: break;
    }
    return {StatusText::tr("Unknown"), "unknown", Tone::Danger};
}

Status statusOf(TransactionState state) {
    switch (state) {
    case TransactionState::Live: return statusOf(IntentState::InFlight);
    case TransactionState::Paid: return {StatusText::tr("Landed"), "check", Tone::Good};
    case TransactionState::Failed: return statusOf(IntentState::Failed);
    case TransactionState::Expired: return {StatusText::tr("Expired"), "expired", Tone::Muted};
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
        return {StatusText::tr("Accepted"), "check", Tone::Good};
    switch (*errorClass) {
    case ErrorClass::Transport: return {StatusText::tr("Transport"), "server", Tone::Muted};
    case ErrorClass::Throttle: return {StatusText::tr("Throttle"), "clock", Tone::Active};
    case ErrorClass::Construction: return {StatusText::tr("Construction"), "error", Tone::Danger};
    case ErrorClass::Execution: break;
    }
    return {StatusText::tr("Execution"), "warning", Tone::Warning};
}

Status statusOf(EndpointHealth health) {
    switch (health) {
    case EndpointHealth::Untried: return {StatusText::tr("Not tried yet"), "pending", Tone::Muted};
    case EndpointHealth::Healthy: return {StatusText::tr("Healthy"), "check", Tone::Good};
    case EndpointHealth::Throttled: return {StatusText::tr("Throttled"), "clock", Tone::Warning};
    case EndpointHealth::Failing: return {StatusText::tr("Failing"), "warning", Tone::Warning};
    case EndpointHealth::Unusable: break;
    }
    return {StatusText::tr("Unusable"), "error", Tone::Danger};
}

Status statusOf(const Audit& audit) {
    if (audit.duplicates == 0)
        return {StatusText::tr("No duplicates"), "check", Tone::Good};
    return {countOf(audit.duplicates, StatusText::tr("duplicate"), StatusText::tr("duplicates")), "error",
            Tone::Danger};
}

Status statusOf(EventKind kind) {
    switch (kind) {
    case EventKind::Created: return {StatusText::tr("Created"), "add", Tone::Muted};
    case EventKind::Imported: return {StatusText::tr("Imported"), "file", Tone::Muted};
    case EventKind::Signed: return {StatusText::tr("Signed"), "sign", Tone::Active};
    case EventKind::Sighted: return {StatusText::tr("Sighted"), "eye", Tone::Active};
    case EventKind::Landed: return statusOf(TransactionState::Paid);
    case EventKind::Expired: return statusOf(TransactionState::Expired);
    case EventKind::Unknown: return statusOf(IntentState::Unknown);
    case EventKind::Failed: return statusOf(IntentState::Failed);
    case EventKind::Cancelled: return statusOf(IntentState::Cancelled);
    case EventKind::Retried: return {StatusText::tr("Retried"), "retry", Tone::Active};
    case EventKind::Paused: return {StatusText::tr("Paused"), "pause", Tone::Warning};
    case EventKind::Resumed: return {StatusText::tr("Resumed"), "play", Tone::Active};
    case EventKind::Quarantined: return {StatusText::tr("Quarantined"), "quarantine", Tone::Danger};
    case EventKind::Cleared: return {StatusText::tr("Cleared"), "unlock", Tone::Good};
    case EventKind::Corrected: return {StatusText::tr("Corrected"), "audit", Tone::Warning};
    case EventKind::Recovered: return {StatusText::tr("Recovered"), "link", Tone::Warning};
    case EventKind::Configured: break;
    }
    return {StatusText::tr("Configured"), "settings", Tone::Muted};
}

} // namespace landfall
