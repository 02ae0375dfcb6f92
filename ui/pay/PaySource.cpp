#include "ui/pay/PaySource.h"

namespace landfall {

ParsedSource parseSource(const PaySource& source, FileOptions options) {
    options.settings = loadListSettings();
    if (const auto* typed = std::get_if<TypedPayment>(&source))
        return fileOf({*typed}, options);
    const auto& path = std::get<QString>(source);
    if (kindOfFile(path).holdsCalls)
        return readInstructionFile(path);
    return readPayoutFile(path, options);
}

} // namespace landfall
