#pragma once

#include "engine/core/Reason.h"

#include <source_location>
#include <stdexcept>

namespace landfall {

/// Ends an operation. Its reason names the cause and the remedy; `what` gives only the stored form of that.
class Error : public std::runtime_error {
public:
    explicit Error(const Reason& reason) : std::runtime_error(reason.stored()) {}
    [[nodiscard]] Reason reason() const { return Reason::fromStored(what()); }
};

/// The reason of one of our errors, or the words of any other.
inline Reason reasonOf(const std::exception& failure) {
    return Reason::fromStored(failure.what());
}

/// The request was turned down, and nothing changed.
class Refusal : public Error {
    using Error::Error;
};

/// No endpoint gave a usable answer in time.
class NoAnswer : public Refusal {
    using Refusal::Refusal;
};

/// What a plan was made from has changed since. Making it again may be all that is needed.
class PlanOutdated : public Refusal {
    using Refusal::Refusal;
};

/// The machine failed: no disk, a damaged ledger, a lock that another sender holds.
class Fault : public Error {
    using Error::Error;
};

/// Guards an invariant of our own, in every build. A broken one must stop the engine.
inline void require(bool holds, const char* what, std::source_location where = std::source_location::current()) {
    if (!holds)
        throw std::logic_error(std::string("internal error: ") + what + " in " + where.function_name());
}

} // namespace landfall
