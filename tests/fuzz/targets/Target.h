#pragma once

#include "engine/core/Error.h"
#include "engine/solana/Types.h"

#include <string>
#include <vector>

namespace landfall::fuzz {

/// A parser, with what must hold of anything that it accepts.
struct Target {
    std::string_view name;
    /// Whether the parser accepted the input. Any exception is a fault.
    bool (*accepts)(std::string_view input);
    /// Inputs that it accepts, for mutation to start from.
    std::vector<std::string> seeds;
};

Target accounts();
Target amounts();
Target base58();
Target instructionFiles();
Target keystore();
Target payouts();
Target replies();
Target transactions();
Target workbooks();

inline std::vector<Target> allTargets() {
    return {accounts(), amounts(), base58(),       instructionFiles(), keystore(),
            payouts(),  replies(), transactions(), workbooks()};
}

template <class Id = Address>
Id filledWith(std::uint8_t byte) {
    Id id;
    id.bytes.fill(byte);
    return id;
}

} // namespace landfall::fuzz
