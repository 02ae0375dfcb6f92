#pragma once

#include "engine/core/Bytes.h"
#include "engine/core/Json.h"

namespace landfall::api {

/// The version of the canonical form. It is stored with every fingerprint, and each version must stay computable.
constexpr int fingerprintForm = 1;

/// What makes two requests the same one. Each part has been through `validated`.
Bytes fingerprintOf(const Json& path, const Json& query, const Json& body);

} // namespace landfall::api
