#pragma once

#include "engine/service/Plans.h"
#include "engine/service/TypedPayment.h"

#include <variant>

namespace landfall {

/// A file's path, or a typed payment.
using PaySource = std::variant<QString, TypedPayment>;
using ParsedSource = std::variant<PayoutFile, InstructionFile>;

[[nodiscard]] bool isInstructionFile(const PaySource& source);
/// Slow for a large file. Throws Refusal.
ParsedSource parseSource(const PaySource& source, const FileOptions& options);

} // namespace landfall
