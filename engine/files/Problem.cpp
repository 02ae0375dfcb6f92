#include "engine/files/Problem.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"
#include "engine/domain/codes/FileCodes.h"
#include "engine/solana/SolanaCodes.h"

namespace landfall {

Reason locate(const QString& fileName, const Problem& problem) {
    const QString name = printable(fileName);
    return codes::labelled(problem.line == 0 ? name : fill("%1:%2", name, problem.line), problem.message);
}

void refuseFile(const QString& fileName, const Reason& why, std::int64_t line) {
    throw Refusal(locate(fileName, {line, why}));
}

void ProblemList::add(std::int64_t line, const Reason& message) {
    if (m_problems.size() < limit)
        m_problems.push_back({line, message});
    else
        ++m_leftOut;
}

std::vector<Problem> ProblemList::take() {
    if (m_leftOut > 0)
        m_problems.push_back({0, codes::problemsLeftOut(counted(m_leftOut))});
    return std::move(m_problems);
}

} // namespace landfall
