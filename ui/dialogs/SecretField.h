#pragma once

#include "engine/solana/Secret.h"
#include "ui/dialogs/FormDialog.h"

#include <QLineEdit>

namespace landfall {

/// A field that hides what is typed.
QLineEdit* addSecretField(FormDialog& dialog, const QString& name, const QString& label,
                          const QString& placeholder = {});
/// The field's text in guarded memory. The copy that is made on the way is wiped.
std::shared_ptr<const Secret> secretIn(const QLineEdit& field);
/// The same, and empties the field, so that a second click cannot try a wrong PIN again.
std::shared_ptr<const Secret> takeSecretFrom(QLineEdit& field);
/// Refuses an empty one, which would only use up one of the token's few tries.
Secret pinFrom(const Secret& typed);

} // namespace landfall
