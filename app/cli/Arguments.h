#pragma once

#include "engine/core/Enum.h"
#include "engine/core/Time.h"
#include "engine/solana/Types.h"

#include <QStringList>

#include <functional>
#include <map>

namespace landfall::cli {

/// What was typed, by the option's name. A value that cannot be read is a Refusal that names the option.
class Arguments {
public:
    using Values = std::map<QString, QStringList>;

    /// `read` is called now, and for each `readAgain`.
    explicit Arguments(std::function<Values()> read) : m_read(std::move(read)), m_values(m_read()) {}

    /// With what the settings file says now.
    [[nodiscard]] Arguments readAgain() const { return Arguments(m_read); }
    /// The options whose values differ.
    [[nodiscard]] QStringList differencesFrom(const Arguments& other) const;

    [[nodiscard]] bool has(const QString& name) const { return m_values.contains(name); }
    /// Empty only if the option was not given.
    [[nodiscard]] QString text(const QString& name) const { return all(name).value(0); }
    [[nodiscard]] QStringList all(const QString& name) const;

    [[nodiscard]] std::optional<std::int64_t> number(const QString& name, std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::vector<std::int64_t> numbers(const QString& name, std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::optional<Timestamp> time(const QString& name) const;
    [[nodiscard]] Address address(const QString& name) const;
    [[nodiscard]] Signature signature(const QString& name) const;

    /// For an option whose choices are the enum's names.
    template <NamedEnum E>
    [[nodiscard]] std::optional<E> choice(const QString& name) const {
        return fromName<E>(text(name).toStdString());
    }

    /// Refuses more than one of these options.
    void allowOneOf(const QStringList& names) const;

private:
    std::function<Values()> m_read;
    Values m_values;
};

} // namespace landfall::cli
