#pragma once

#include "engine/domain/EndpointStatus.h"
#include "engine/domain/Records.h"
#include "engine/domain/TransactionState.h"

#include <QMetaType>

namespace landfall {

/// What a colour means. The theme picks the colour.
enum class Tone {
    Plain,
    Muted,
    Active, ///< Under way; also the accent.
    Good,
    Warning,
    Danger, ///< Kept for what needs a person.
};

/// A word, a shape and a colour together, so that nobody has to tell states apart by colour alone.
struct Status {
    QString word;
    QString icon; ///< A file of resources/icons, without its ending.
    Tone tone = Tone::Plain;
    bool operator==(const Status&) const = default;
};

Status statusOf(IntentState state);
Status statusOf(TransactionState state);
Status statusOf(const TransactionRecord& transaction);
/// Of an attempt: nothing means that the endpoint accepted it.
Status statusOf(std::optional<ErrorClass> errorClass);
Status statusOf(EndpointHealth health);
Status statusOf(const Audit& audit);

} // namespace landfall

Q_DECLARE_METATYPE(landfall::Status)
