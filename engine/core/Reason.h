#pragma once

#include "engine/core/Text.h"
#include "engine/core/Time.h"

#include <string>
#include <vector>

namespace landfall {

/// What the engine has to say: a problem, a pause, an error or a piece of evidence, as a code with arguments.
/// `engine/text` words it for a reader, and the ledger stores the code.
struct Reason {
    Reason() = default;
    /// Words that are not the engine's, such as a person's note or a node's reply. They are shown as they are.
    Reason(QString words) : quoted(std::move(words)) {}
    template <std::size_t Size>
    Reason(const char (&words)[Size]) : quoted(QString::fromUtf8(words)) {}
    Reason(std::string_view code, std::vector<Reason> arguments) : code(code), arguments(std::move(arguments)) {}

    [[nodiscard]] bool isEmpty() const { return code.empty() && quoted.isEmpty(); }
    bool operator==(const Reason&) const = default;

    /// The form in which the ledger keeps it. A sentence that format 1 stored reads back as quoted words.
    [[nodiscard]] std::string stored() const;
    static Reason fromStored(std::string_view stored);

    std::string code; ///< Empty for quoted words.
    QString quoted;
    std::vector<Reason> arguments;
};

using Reasons = std::vector<Reason>;

/// An argument of a code. Times and durations stay values, so that each reader gets them in their own form.
Reason asArgument(Timestamp time);
Reason asArgument(Duration duration);
inline Reason asArgument(const Reason& reason) {
    return reason;
}
template <class Value>
Reason asArgument(const Value& value) {
    return toText(value);
}

/// A code that takes this many arguments. Calling it makes a Reason. Ledgers and JSON hold its name, so a released
/// name never changes. Every code has a sentence in `engine/text/sentences`.
template <std::size_t Arity>
struct ReasonCode {
    std::string_view name;

    template <class... Values>
    [[nodiscard]] Reason operator()(const Values&... values) const {
        static_assert(sizeof...(values) == Arity, "this code takes another number of arguments");
        return {name, {asArgument(values)...}};
    }

    [[nodiscard]] bool matches(const Reason& reason) const { return reason.code == name; }
};

/// A number that is shown with the reader's thousands separator.
Reason counted(std::int64_t number);
/// Each on a line of its own. Empty ones are left out.
Reason asLines(Reasons reasons);
/// With commas between them.
Reason asList(Reasons reasons);

namespace codes {
constexpr ReasonCode<1> count{"count"};
constexpr ReasonCode<1> time{"time"};         ///< Unix milliseconds.
constexpr ReasonCode<1> duration{"duration"}; ///< Milliseconds.
/// These two take any number of arguments, through `asLines` and `asList`.
constexpr ReasonCode<0> lines{"lines"};
constexpr ReasonCode<0> list{"list"};
} // namespace codes

} // namespace landfall
