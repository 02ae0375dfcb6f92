#include "app/cli/Command.h"

#include <algorithm>

namespace landfall::cli {
namespace {

auto& registeredCommands() {
    static std::vector<Command (*)()> describers;
    return describers;
}

} // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Options underHeading(const QString& heading, Options options) {
    for (Option& option : options)
        option.heading = heading;
    return options;
}

Registration::Registration(Command (*describe)()) {
    registeredCommands().push_back(describe);
}

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto describe : registeredCommands())
        commands.push_back(describe());
    std::ranges::sort(commands, {}, [](const Command& command) { return std::pair(command.topic, command.name); });
    return commands;
}

} // namespace landfall::cli
