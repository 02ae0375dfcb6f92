#pragma once

#include "engine/solana/Types.h"

namespace landfall::api {

/// Stands for SOL itself in requests and responses.
inline const Address nativeMint = *Address::parse("So11111111111111111111111111111111111111112");

} // namespace landfall::api
