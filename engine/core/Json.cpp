#include "engine/core/Json.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// Where the string that opens at this quote is closed, or the end of the text.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
    for (std::size_t quote = text.find('"', opening + 1); quote < text.size(); quote = text.find('"', quote + 1)) {
        const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
        if (backslashes % 2 == 0)
            return quote;
    }
    return text.size();
}

// The library's own depth callback makes parsing an array of objects quadratic, so count brackets first.
bool nestsTooDeep(std::string_view text) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '"')
            i = closingQuote(text, i);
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
