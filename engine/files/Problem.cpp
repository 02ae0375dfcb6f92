#include "engine/files/Problem.h"

#include "engine/core/Text.h"

namespace landfall {

QString describeProblem(const QString& fileName, const Problem& problem) {
    return problem.line == 0 ? fill("%1: %2", printable(fileName), problem.message)
                             : fill("%1:%2: %3", printable(fileName), problem.line, problem.message);
}

void ProblemList::add(std::int64_t line, const QString& message) {
    if (m_problems.size() < limit)
        m_problems.push_back({line, message});
    else
        ++m_leftOut;
}

std::vector<Problem> ProblemList::take() {
    if (m_leftOut > 0)
        m_problems.push_back({0, fill(Text::tr("further problems, not listed: %1"), grouped(m_leftOut))});
    return std::move(m_problems);
}

} // namespace landfall
