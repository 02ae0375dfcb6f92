#pragma once

#include "engine/core/Reason.h"

#include <cstdint>
#include <vector>

namespace landfall {

struct Problem {
    std::int64_t line = 0; ///< 0: the whole file.
    Reason message;
};

/// "payouts.csv:37: …"
Reason locate(const QString& fileName, const Problem& problem);

/// Throws Refusal for a file that cannot be read any further.
[[noreturn]] void refuseFile(const QString& fileName, const Reason& why, std::int64_t line = 0);

/// Keeps the first problems and counts the rest, so that the wrong file cannot fill the memory.
class ProblemList {
public:
    static constexpr std::size_t limit = 10'000;

    void add(std::int64_t line, const Reason& message);
    [[nodiscard]] bool empty() const { return m_problems.empty(); }
    /// Ends with a count of those left out, if any were.
    [[nodiscard]] std::vector<Problem> take();

private:
    std::vector<Problem> m_problems;
    std::int64_t m_leftOut = 0;
};

} // namespace landfall
