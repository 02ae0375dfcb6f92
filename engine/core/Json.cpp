#include "engine/core/Json.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

// The library's own depth callback makes parsing an array of objects quadratic, so count brackets first.
bool nestsTooDeep(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '"')
            inString = !inString;
        else if (inString)
            i += character == '\\' ? 1 : 0;
        else if (character == '[' || character == '{')
            ++depth;
        else if (character == ']' || character == '}')
            --depth;
        if (depth > maxJsonDepth)
            return true;
    }
    return false;
}

} // namespace

std::optional<Json> parseJson(std::string_view text) {
    if (nestsTooDeep(text))
        return std::nullopt;
    Json value = Json::parse(text, nullptr, false);
    if (value.is_discarded())
        return std::nullopt;
    return std::optional<Json>(std::in_place, std::move(value));
}

std::string dumpJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace landfall
