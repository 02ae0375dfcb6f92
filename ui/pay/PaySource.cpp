#include "ui/pay/PaySource.h"

namespace landfall {

bool isInstructionFile(const PaySource& source) {
    const auto* path = std::get_if<QString>(&source);
    return path && path->endsWith(u".jsonl", Qt::CaseInsensitive);
}

ParsedSource parseSource(const PaySource& source, const FileOptions& options) {
    if (const auto* typed = std::get_if<TypedPayment>(&source))
        return fileOf({*typed}, options);
    if (isInstructionFile(source))
        return readInstructionFile(std::get<QString>(source));
    return readPayoutFile(std::get<QString>(source), options);
}

} // namespace landfall
