#pragma once

#include "engine/files/PayoutFile.h"

namespace landfall {

/// One payment, as a person typed it.
struct TypedPayment {
    QString recipient;
    QString amount;
    QString mint;
    QString reference;
    QString memo;
};

/// Reads payments the way a file would give them. The file's name follows from its rows, so the same payment typed
/// again, after a crash for instance, is the same run and is not paid again.
PayoutFile fileOf(const std::vector<TypedPayment>& payments, const FileOptions& options = {});

} // namespace landfall
