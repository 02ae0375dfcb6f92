#pragma once

#include "engine/core/Json.h"
#include "engine/core/Transport.h"
#include "engine/solana/TransactionError.h"

namespace landfall {

/// Says where a failure lies, and so whether the endpoint should rest.
enum class Trouble {
    Call,        ///< The node works, and lacks this block, is behind, or refuses this request.
    Unsupported, ///< The node never serves this method.
    Endpoint,
    Unreachable,
    Refusing,  ///< It has done nothing but throttle for a long time, as it does when a quota is spent.
    ShutOut,   ///< A bad key, a block list, a very long Retry-After or another cluster.
    Withdrawn, ///< The caller lost interest before it was sent.
};

/// How a failure would look if the call's list were too long.
enum class Hint { None, Refused, TimedOut };

struct RpcFailure {
    ErrorClass errorClass = ErrorClass::Transport;
    Trouble trouble = Trouble::Endpoint;
    Reason message;
    std::optional<Duration> retryAfter;
    Hint hint = Hint::None;
};

/// Takes a call's result. It throws a std::exception for one of the wrong shape.
using ResultReader = std::function<void(const Json&)>;

/// Hands the result to `read`, or classifies the failure. This is the one place where errors get their class.
std::optional<RpcFailure> readReply(const HttpReply& reply, const ResultReader& read);

} // namespace landfall
