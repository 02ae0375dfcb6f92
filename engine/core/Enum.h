#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

namespace landfall {

/// An enum with stored names: `constexpr auto namesOf(E)` stands beside it and lists them in order.
/// The ledger, exports and flags all use these names, so they never change.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) {
    namesOf(value);
};

template <class... Names>
constexpr auto names(Names... each) {
    return std::array<std::string_view, sizeof...(each)>{each...};
}

template <NamedEnum E>
constexpr std::string_view nameOf(E value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum E>
constexpr auto valuesOf() {
    std::array<E, namesOf(E{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<E>(i);
    return values;
}

template <NamedEnum E>
constexpr std::optional<E> fromName(std::string_view name) {
    for (const E value : valuesOf<E>()) {
        if (nameOf(value) == name)
            return value;
    }
    return std::nullopt;
}

} // namespace landfall
