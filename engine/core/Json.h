#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace landfall {

using Json = nlohmann::json;

constexpr int maxJsonDepth = 32;

/// Nothing for text that is not JSON, or that nests deeper than the limit: copying such a value overflows the stack.
std::optional<Json> parseJson(std::string_view text);

/// Compact, with invalid UTF-8 replaced.
std::string dumpJson(const Json& value);

} // namespace landfall
