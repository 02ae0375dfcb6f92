#include "app/cli/Arguments.h"

#include "engine/core/Error.h"

namespace landfall::cli {

QStringList Arguments::all(const QString& name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() ? QStringList() : found->second;
}

std::vector<std::int64_t> Arguments::numbers(const QString& name, std::int64_t least, std::int64_t most) const {
    std::vector<std::int64_t> read;
    for (const QString& value : all(name)) {
        bool valid = false;
        read.push_back(value.toLongLong(&valid, 10));
        if (!valid || read.back() < least || read.back() > most)
            throw Refusal(fill("%1 takes a whole number from %2 to %3.", name, least, most));
    }
    return read;
}

std::optional<std::int64_t> Arguments::number(const QString& name, std::int64_t least, std::int64_t most) const {
    const auto read = numbers(name, least, most);
    return read.empty() ? std::nullopt : std::optional(read.front());
}

std::optional<Timestamp> Arguments::time(const QString& name) const {
    const auto read = parseRfc3339(text(name));
    if (has(name) && !read)
        throw Refusal(fill("%1 takes a date, a time and its zone, such as 2030-01-31T17:00:00Z.", name));
    return read;
}

// Neither of these quotes the value: it could be a secret key, pasted in the wrong place.
Address Arguments::address(const QString& name) const {
    if (const auto read = Address::fromText(text(name)))
        return *read;
    throw Refusal(fill("%1 must be a Solana address: 32 to 44 base58 characters. Copy it whole.", name));
}

Signature Arguments::signature(const QString& name) const {
    if (const auto read = Signature::fromText(text(name)))
        return *read;
    throw Refusal(fill("%1 must be a transaction's signature: about 88 base58 characters. Copy it whole.", name));
}

void Arguments::allowOneOf(const QStringList& names) const {
    QStringList given = names;
    given.removeIf([&](const QString& name) { return !has(name); });
    if (given.size() > 1)
        throw Refusal(fill("%1 cannot be used together. Give one of them.", given.join(" and ")));
}

QStringList Arguments::differencesFrom(const Arguments& other) const {
    Values both = m_values;
    both.insert(other.m_values.begin(), other.m_values.end());
    QStringList names;
    for (const auto& [name, values] : both) {
        if (all(name) != other.all(name))
            names << name;
    }
    return names;
}

} // namespace landfall::cli
