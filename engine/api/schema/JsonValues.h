#pragma once

#include "engine/core/Json.h"
#include "engine/text/FieldValue.h"

// Building the JSON of an answer, and reading JSON that has passed its schema.

namespace landfall::api {

/// The engine's values are written as in its exports.
template <class Value>
Json toJson(Value value) {
    if constexpr (std::constructible_from<Json, Value> && !NamedEnum<Value>)
        return Json(std::move(value));
    else
        return Json(field(value));
}

/// Text is most of an answer, so it is spared the detour. Empty text is absent.
inline Json toJson(const QString& text) {
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

inline Json toJson(Timestamp time) {
    return toJson(toRfc3339(time));
}

/// For a client's developer and log, whoever started the server.
inline Json toJson(const Reason& reason) {
    return toJson(wordsFor(reason, Audience::Program));
}

struct Member {
    template <class Value>
    Member(const char* memberName, Value memberValue) : name(memberName), value(toJson(std::move(memberValue))) {}

    const char* name;
    mutable Json value; ///< So that it can be moved out of an initializer list.
};

Json object(std::initializer_list<Member> members);
/// The object must lack them.
void addMembers(Json& object, std::initializer_list<Member> members);

template <class Rows, class Show>
Json arrayOf(const Rows& rows, Show show) {
    Json array = Json::array();
    for (const auto& row : rows)
        array.push_back(show(row));
    return array;
}

/// Null for a member that is absent.
const Json& memberOf(const Json& parent, std::string_view name);

/// These give an empty value for a member that is absent or null.
QString textOf(const Json& parent, const char* name);
QStringList textsOf(const Json& parent, const char* name);
std::optional<Timestamp> timeOf(const Json& parent, const char* name);

Address addressOf(const Json& parent, const char* name);

} // namespace landfall::api
