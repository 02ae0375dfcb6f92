#pragma once

#include "engine/solana/Derivation.h"

namespace landfall {

/// The address that a program signs for with these seeds.
DerivedAddress programAddress(const Address& program, std::initializer_list<ByteView> parts);

} // namespace landfall
