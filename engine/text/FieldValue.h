#pragma once

#include "engine/text/RecordJson.h"
#include "engine/text/Wording.h"

#include <nlohmann/json.hpp>

// How each of our types is written as the value of a field. This header is heavy: keep it out of other headers.
namespace landfall {

/// Empty text is absent.
inline Fields field(const QString& text) {
    return text.isEmpty() ? Fields() : Fields(text.toStdString());
}

inline Fields field(const Reason& reason) {
    return field(toText(reason));
}

/// For scripts, which should not read the sentence. Absent for words that are not the engine's.
inline Fields codeField(const Reason& reason) {
    return field(toText(reason.code));
}

inline Fields field(Timestamp time) {
    return field(toRfc3339(time));
}

/// In base units. Amounts and lamports come here too, since a JSON number cannot hold them all.
inline Fields field(Total money) {
    return formatAmount(money, 0);
}

template <std::integral Number>
Fields field(Number number) {
    return number;
}

template <class Tag, class Number>
Fields field(Quantity<Tag, Number> quantity) {
    if constexpr (std::is_convertible_v<Quantity<Tag, Number>, Total>)
        return field(Total(quantity));
    else
        return quantity.value;
}

template <class Tag, std::size_t Size>
Fields field(const Identifier<Tag, Size>& identifier) {
    return identifier.base58();
}

inline Fields field(const Signature& key) {
    return isClientId(key) ? field(toText(key)) : Fields(key.base58());
}

template <NamedEnum E>
Fields field(E value) {
    return nameOf(value);
}

template <class T>
Fields field(const std::optional<T>& value) {
    return value ? field(*value) : Fields();
}

/// An array of `describe(item)`.
template <class Items, class Describe>
Fields listField(const Items& items, Describe describe) {
    Fields list = Fields::array();
    for (const auto& item : items)
        list.push_back(describe(item));
    return list;
}

template <class Items>
Fields listField(const Items& items) {
    return listField(items, [](const auto& item) { return field(item); });
}

} // namespace landfall
