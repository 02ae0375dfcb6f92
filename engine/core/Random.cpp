#include "engine/core/Random.h"

#include <QRandomGenerator>

namespace landfall {

Random Random::fromSystem() {
    return Random(QRandomGenerator::system()->generate64());
}

std::uint64_t Random::next() {
    std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

std::int64_t Random::between(std::int64_t low, std::int64_t high) {
    if (high <= low)
        return low;
    return low + static_cast<std::int64_t>(next() % (static_cast<std::uint64_t>(high - low) + 1));
}

} // namespace landfall
