#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace landfall::bench {

struct Load {
    int requests = 0;
    std::function<std::string(int)> request;
    bool expectReplays = false;
    int clients = 0;
};

struct Pace {
    double perSecond = 0;
    double medianMs = 0;
    double worstPercentMs = 0; ///< The 99th percentile.
};

/// Each client keeps one connection to 127.0.0.1, and waits for an answer before it asks again. Throws unless every
/// answer is a 200, and a replay exactly where one is expected.
Pace apply(std::uint16_t port, const Load& load);

} // namespace landfall::bench
