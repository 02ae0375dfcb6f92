#pragma once

#include "engine/intake/Draft.h"

namespace landfall {

/// Who a row pays.
struct RowPayee {
    QString name;
    QString staffNumber;
    Address address;

    [[nodiscard]] QString label() const {
        return printable(!name.isEmpty() ? name : !staffNumber.isEmpty() ? staffNumber : toText(address));
    }
};

/// What one payee gets of one asset, in the earlier run and in the file.
struct Earnings {
    QString label;
    Asset asset;
    Total before;
    Total failedBefore; ///< The part of that which was not paid, and will not be without a retry.
    Total now;
    bool isListed = false; ///< The file has a row of theirs, if only one that is skipped as paid.
};

RowPayee payeeOfRow(const Plan& plan, std::size_t index);

/// For the payees of both the file and that run. Empty where either is too long to compare.
/// A payee goes by their name, or else by their staff number, or else by their address.
std::vector<Earnings> earningsOf(Draft& draft, const Run& previous);

} // namespace landfall
