#pragma once

#include "engine/core/Random.h"
#include "engine/core/SimulatedClock.h"
#include "engine/sandbox/Sandbox.h"
#include "tests/simulation/Story.h"

namespace landfall::simulation {

/// The seed's choices. Draw one to a statement, or inside braces: the order of a call's arguments is the compiler's.
class Dice : public Random {
public:
    using Random::Random;

    template <class T>
    T oneOf(std::initializer_list<T> choices) {
        return std::data(choices)[next() % choices.size()];
    }

    template <class T>
    T& among(std::vector<T>& choices) {
        return choices.at(next() % choices.size());
    }

    /// From 0 to `most`, with every order of magnitude about as likely.
    std::int64_t upTo(std::int64_t most) {
        const auto bits = static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(most)));
        return between(0, most >> between(0, bits - 1));
    }

    Duration span(Duration least, Duration most) { return Duration(between(least.count(), most.count())); }

    Address address() {
        Bytes bytes;
        while (bytes.size() < sizeof(Address))
            appendLittleEndian(bytes, next());
        ByteReader in(bytes);
        return Address::read(in);
    }
};

/// What no crash touches: true time, the chain, and the record of it all.
struct World {
    World(std::uint64_t seed, Story::Detail detail)
        : dice(Random(seed).next()), story(clock, detail), options{.seed = dice.next(),
                                                                   .slotTime = dice.oneOf({200ms, 400ms}),
                                                                   .latency = dice.oneOf({0ms, 20ms, 150ms, 600ms}),
                                                                   .blocksToFinalized = dice.oneOf({1U, 32U, 32U, 90U}),
                                                                   .skipPercent = dice.oneOf({0U, 5U, 5U, 35U}),
                                                                   .v1 = dice.percent(50)},
          chain(clock, options) {}

    /// About how long the chain takes for these blocks.
    [[nodiscard]] Duration timeFor(std::int64_t blocks) const {
        return options.slotTime * blocks * 100 / (100 - options.skipPercent);
    }

    Dice dice;
    SimulatedClock clock;
    Story story;
    const SandboxOptions options;
    Sandbox chain;
    const Timestamp begunAt = clock.calendarTime();
    /// No node keeps the blocks that matter, and the person on call is hasty. By chance alone, few verdicts would be
    /// wrong.
    bool isDark = dice.percent(20);
    Duration calendarError{}; ///< How far the machine's calendar is from the truth.
};

} // namespace landfall::simulation
