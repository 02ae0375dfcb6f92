#pragma once

#include "app/cli/Arguments.h"

#include <functional>
#include <vector>

namespace landfall::cli {

/// A Refusal gives `Refused` and any other exception `Error`, so commands seldom return those two.
enum class Exit { Done, Error, Refused, Failed, Unfinished, Duplicate };

struct Option {
    QString name;  ///< "--url"; in capitals for a positional argument: "FILE".
    QString value; ///< What help calls its value. Empty for a switch and for a positional argument.
    QString help;
    char letter = 0;
    bool required = false;
    bool repeats = false;
    bool list = false;           ///< One mention takes several values: `--intent 1 2 3`.
    QStringList choices;         ///< Any other value is refused.
    bool takesAddresses = false; ///< A switch that addresses may follow: `--allow-off-curve=A,B`.
    QString heading;             ///< In help.

    [[nodiscard]] bool isPositional() const { return !name.startsWith(u'-'); }
};

using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);
Options underHeading(const QString& heading, Options options);

template <NamedEnum E>
QStringList choicesOf() {
    QStringList choices;
    for (const std::string_view name : namesOf(E{}))
        choices << toText(name);
    return choices;
}

/// The parts of the list of commands, in order.
enum class Topic { Paying, Looking, Deciding, Controls, Keys, Serving };

struct Command {
    QString name; ///< One word or two: "pay", "quarantine clear".
    Topic topic = Topic::Paying;
    QString summary;      ///< One short line.
    QString details;      ///< A paragraph for its help.
    QStringList examples; ///< Each without the program's name.
    Options options;
    std::function<Exit(const Arguments&)> run;
};

/// A command's file ends with one of these at namespace scope, which adds it to the program.
struct Registration {
    explicit Registration(Command (*describe)());
};

/// By topic, then by name.
std::vector<Command> allCommands();

} // namespace landfall::cli
