#pragma once

#include "engine/service/FileKind.h"
#include "engine/service/Plans.h"
#include "engine/service/TypedPayment.h"

#include <variant>

namespace landfall {

/// A file's path, or a typed payment.
using PaySource = std::variant<QString, TypedPayment>;
using ParsedSource = std::variant<PayoutFile, InstructionFile>;

/// Slow for a large file. Throws Refusal.
ParsedSource parseSource(const PaySource& source, FileOptions options);

} // namespace landfall
