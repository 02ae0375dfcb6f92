#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Json.h"
#include "engine/core/Time.h"
#include "engine/solana/Types.h"
#include "engine/text/Wording.h"

#include <nlohmann/json.hpp>

// The engine's values as JSON, and back from JSON that has passed its schema.

namespace landfall::api {

template <class Value>
requires(std::constructible_from<Json, Value> && !NamedEnum<Value>) Json toJson(Value value) {
    return Json(std::move(value));
}

/// Empty text is null, as in the ledger.
inline Json toJson(const QString& text) {
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

inline Json toJson(const Reason& reason) {
    return toJson(wordsFor(reason, Audience::Program));
}

inline Json toJson(Timestamp time) {
    return toJson(toRfc3339(time));
}

template <NamedEnum E>
Json toJson(E value) {
    return nameOf(value);
}

template <class Tag, class Number>
Json toJson(Quantity<Tag, Number> quantity) {
    return quantity.value;
}

template <class Tag, std::size_t Size>
Json toJson(const Identifier<Tag, Size>& identifier) {
    return identifier.base58();
}

template <class Value>
Json toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : Json();
}

struct Member {
    template <class Value>
    Member(const char* memberName, Value memberValue) : name(memberName), value(toJson(std::move(memberValue))) {}

    const char* name;
    mutable Json value; ///< So that it can be moved out of an initializer list.
};

Json object(std::initializer_list<Member> members);

template <class Rows, class Show>
Json arrayOf(const Rows& rows, Show show) {
    Json array = Json::array();
    for (const auto& row : rows)
        array.push_back(show(row));
    return array;
}

/// Null for a member that is absent.
const Json& memberOf(const Json& parent, const char* name);

/// These give an empty value for a member that is absent or null.
QString textOf(const Json& parent, const char* name);
QStringList textsOf(const Json& parent, const char* name);
std::optional<Timestamp> timeOf(const Json& parent, const char* name);

Address addressOf(const Json& parent, const char* name);

} // namespace landfall::api
