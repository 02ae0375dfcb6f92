#pragma once

#include "engine/files/InstructionFile.h"
#include "engine/files/PayoutFile.h"

#include <variant>

namespace landfall {

/// One payment, as a person typed it.
struct TypedPayment {
    QString recipient;
    QString amount;
    QString mint;
    QString reference;
    QString memo;
};

/// A file's path, or a typed payment.
using PaySource = std::variant<QString, TypedPayment>;
using ParsedSource = std::variant<PayoutFile, InstructionFile>;

/// Reads payments the way a file would give them. The file's name follows from its rows, so the same payment typed
/// again, after a crash for instance, is the same run and is not paid again.
PayoutFile fileOf(const std::vector<TypedPayment>& payments, const FileOptions& options = {});

[[nodiscard]] bool isInstructionFile(const PaySource& source);
/// Slow for a large file. Throws Refusal.
ParsedSource parseSource(const PaySource& source, const FileOptions& options);

} // namespace landfall
