#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/pay/PaySource.h"
#include "ui/session/Session.h"

namespace landfall {

class PayDialogs {
    Q_DECLARE_TR_FUNCTIONS(landfall::PayDialogs)
public:
    /// Beside QDialog's own results.
    static constexpr int outdated = QDialog::Accepted + 1;

    /// Asks for one payment, starting from `initial`, and gives it once it can be read.
    static void type(QWidget* parent, const TypedPayment& initial, const std::function<void(TypedPayment)>& typed);

    /// States count, total and cluster. Once confirmed, stores the plan and starts sending it, and is accepted.
    /// If the file or the ledger has changed since the plan, it stores nothing, and ends with `outdated`.
    static FormDialog* confirm(QWidget* parent, Session& session, const std::shared_ptr<const Plan>& plan,
                               std::optional<std::int64_t> trial);

private:
    static void describe(FormDialog& dialog, const Plan& plan, std::optional<std::int64_t> trial);
};

} // namespace landfall
