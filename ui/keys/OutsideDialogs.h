#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/session/Session.h"

namespace landfall {

/// Paying with a key that is not on this machine. Nothing that these ask for is saved.
class OutsideDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::OutsideDialogs)
public:
    static void useSigner(QWidget* parent, Session& session);
    static FormDialog* connectProvider(QWidget* parent, Session& session);
};

} // namespace landfall
