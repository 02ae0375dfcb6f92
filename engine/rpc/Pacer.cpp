#include "engine/rpc/Pacer.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace landfall {
namespace {

constexpr double slowestRate = 0.5;
constexpr double shareOfProvenRate = 0.9;
/// Providers count over ten seconds at most.
constexpr Duration rateMemory = 10s;
constexpr Duration shortestWindow = 1s;
/// A learnt rate creeps up by a hundredth for each second in which calls wait. It also doubles within these times.
constexpr double secondsToCreep = 100;
constexpr double secondsToDouble = 30;
constexpr double secondsToDoubleAGuess = 4;
constexpr double tokensKeptBack = 2;
constexpr double greatestTokens = 1e6;

double secondsIn(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// A little under a second's worth, since calls bunch up on their way.
double burstAt(double rate) {
    return std::max(1.0, rate - tokensKeptBack);
}

} // namespace

std::optional<double> Pacer::rate() const {
    if (!m_learnt)
        return m_told;
    const double doublings = m_busySeconds / (m_isGuess ? secondsToDoubleAGuess : secondsToDouble);
    const double recovered = *m_learnt * (1 + m_busySeconds / secondsToCreep + std::pow(doublings, 3));
    return m_told ? std::min<double>(recovered, *m_told) : recovered;
}

double Pacer::tokensAt(Instant time) const {
    return burstAt(*rate()) - std::max(0.0, m_spent - secondsIn(time - m_updated) * *rate());
}

Instant Pacer::readyAt(Instant now) const {
    if (!rate() || tokensAt(now) >= 1)
        return now;
    return now + std::chrono::ceil<Duration>(std::chrono::duration<double>((1 - tokensAt(now)) / *rate()));
}

int Pacer::allowanceBy(Instant time) const {
    return rate() ? static_cast<int>(std::clamp(tokensAt(time), 0.0, greatestTokens)) : std::numeric_limits<int>::max();
}

void Pacer::take(Instant now) {
    if (!rate())
        return;
    const double tokens = tokensAt(now);
    m_spent = burstAt(*rate()) - tokens + 1;
    m_updated = now;
    if (tokens < 2)
        m_busySeconds += 1 / *rate();
}

void Pacer::admitted(Instant now) {
    m_admitted.push_back(now);
    while (m_admitted.front() < now - rateMemory)
        m_admitted.pop_front();
}

double Pacer::provenRate(Instant now, Duration pause) const {
    double proven = 0;
    std::size_t since = m_admitted.size();
    for (const Instant time : m_admitted) {
        proven = std::max(proven, static_cast<double>(since) / secondsIn(now - time + std::max(pause, shortestWindow)));
        --since;
    }
    return proven;
}

void Pacer::slowDown(Instant now, Duration pause, bool isGuess) {
    const double proven = shareOfProvenRate * provenRate(now, pause);
    const auto before = rate();
    m_isGuess = isGuess;
    m_learnt = std::max(slowestRate, before ? std::clamp(proven, *before / 2, *before * shareOfProvenRate) : proven);
    m_busySeconds = 0;
    m_spent = burstAt(*rate());
    m_updated = now;
}

} // namespace landfall
