#include "engine/core/Reason.h"

#include "engine/core/Json.h"

#include <nlohmann/json.hpp>

namespace landfall {
namespace {

/// Begins a stored code, as it begins a JSON text in RFC 7464. Nobody can type it, so plain words need no wrapping.
constexpr char recordSeparator = '\x1e';

/// Quoted words are a string. A code is an array of its name and its arguments.
Json reasonToJson(const Reason& reason) {
    if (reason.code.empty())
        return reason.quoted.toStdString();
    Json array = Json::array({reason.code});
    for (const Reason& argument : reason.arguments)
        array.push_back(reasonToJson(argument));
    return array;
}

Reason reasonFromJson(const Json& value) {
    if (value.is_string())
        return toText(value.get<std::string>());
    if (!value.is_array() || value.empty() || !value.front().is_string())
        return toText(dumpJson(value));
    Reason reason(value.front().get<std::string>(), {});
    for (std::size_t i = 1; i < value.size(); ++i)
        reason.arguments.push_back(reasonFromJson(value[i]));
    return reason;
}

Reason joined(std::string_view code, Reasons reasons) {
    std::erase_if(reasons, [](const Reason& each) { return each.isEmpty(); });
    if (reasons.size() > 1)
        return {code, std::move(reasons)};
    return reasons.empty() ? Reason() : reasons.front();
}

} // namespace

std::string Reason::stored() const {
    if (code.empty() && !quoted.startsWith(QLatin1Char(recordSeparator)))
        return quoted.toStdString();
    return recordSeparator + dumpJson(reasonToJson(*this));
}

Reason Reason::fromStored(std::string_view stored) {
    const auto json = stored.starts_with(recordSeparator) ? parseJson(stored.substr(1)) : std::nullopt;
    return json ? reasonFromJson(*json) : Reason(toText(stored));
}

Reason asArgument(Timestamp time) {
    return codes::time(time.time_since_epoch().count());
}

Reason asArgument(Duration duration) {
    return codes::duration(duration.count());
}

Reason counted(std::int64_t number) {
    return codes::count(number);
}

Reason asLines(Reasons reasons) {
    return joined(codes::lines.name, std::move(reasons));
}

Reason asList(Reasons reasons) {
    return joined(codes::list.name, std::move(reasons));
}

} // namespace landfall
