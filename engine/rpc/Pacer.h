#pragma once

#include "engine/core/Time.h"

#include <deque>

namespace landfall {

/// A token bucket whose rate is told, or learnt from throttling. With neither it holds nothing back.
class Pacer {
public:
    explicit Pacer(std::optional<int> toldRate) : m_told(toldRate) {}

    /// Calls a second.
    [[nodiscard]] std::optional<double> rate() const;
    [[nodiscard]] Instant readyAt(Instant now) const;
    /// How many calls could go out by then.
    [[nodiscard]] int allowanceBy(Instant time) const;
    void take(Instant now);

    /// The endpoint served a call.
    void admitted(Instant now);
    /// The least rate that explains the calls admitted since the last throttle, if a pause refills its allowance.
    [[nodiscard]] double provenRate(Instant now, Duration pause) const;
    /// Drops to just under the proven rate. It then recovers, slowly at first, while calls have to wait.
    /// It recovers much sooner from a guess: a throttle that said little about the rate.
    void slowDown(Instant now, Duration pause, bool isGuess);
    void forgetAdmitted() { m_admitted.clear(); }

private:
    [[nodiscard]] double tokensAt(Instant time) const;

    std::optional<int> m_told;
    std::optional<double> m_learnt;
    bool m_isGuess = false;
    double m_busySeconds = 0;
    double m_spent = 0; ///< Tokens missing from a full bucket at `m_updated`.
    Instant m_updated;
    std::deque<Instant> m_admitted;
};

} // namespace landfall
