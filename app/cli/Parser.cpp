#include "app/cli/Parser.h"

#include "app/cli/CommonOptions.h"
#include "app/cli/Help.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/SettingsFile.h"
#include "app/cli/Terminal.h"
#include "engine/core/Error.h"

#include <QRegularExpression>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace landfall::cli {
namespace {

[[noreturn]] void refuseUsage(const QString& message, const QString& command) {
    throw Refusal(fill("%1 See `%2`.", message, QString("landfall-cli " + command + " --help").simplified()));
}

/// A stray word may be a URL with a key in it, or a passphrase. Only what looks like a name of ours is repeated.
QString optionNameIn(const QString& word) {
    static const QRegularExpression name(QStringLiteral("^(--[a-z][a-z-]{0,30}(?==|$)|-[a-zA-Z])"));
    return name.match(word).captured();
}

CLI::Option* declare(CLI::App& parser, const Option& option) {
    std::string names = option.name.toStdString();
    if (option.letter != 0)
        names += std::string(",-") + option.letter;
    if (option.isPositional())
        return parser.add_option(names);
    if (option.takesAddresses)
        return parser.add_flag(names);
    if (option.value.isEmpty())
        return parser.add_flag(names)->disable_flag_override();
    CLI::Option* declared = parser.add_option(names)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    return option.list ? declared->expected(1, -1)->allow_extra_args() : declared;
}

/// Empty if the values are fine.
QString faultIn(const Option& option, const QStringList& values) {
    if (values.isEmpty())
        return option.required ? fill("%1 is missing.", option.name) : QString();
    if (values.size() > 1 && !option.value.isEmpty() && !option.repeats && !option.list)
        return fill("%1 is given more than once.", option.name);
    for (const QString& value : values) {
        // Both come from an unset shell variable. `--mint ""` must not pay SOL, nor `--run --dry-run` pay at all.
        if (value.isEmpty() || (value.startsWith("--") && !option.isPositional()))
            return fill("%1 needs a value.", option.name);
        if (!option.choices.isEmpty() && !option.choices.contains(value))
            return fill("%1 must be one of: %2.", option.name, option.choices.join(", "));
    }
    return {};
}

/// Gives the words that no option took.
std::vector<std::string> parseWords(CLI::App& parser, const QStringList& words, const QString& command) {
    std::vector<std::string> reversed;
    for (auto word = words.rbegin(); word != words.rend(); ++word)
        reversed.push_back(word->toStdString());
    try {
        parser.parse(reversed);
    } catch (const CLI::ParseError& error) {
        const QString cause = QString::fromUtf8(error.what());
        refuseUsage(cause.endsWith("missing") ? fill("%1 needs a value.", cause.section(u':', 0, 0)) : cause + u'.',
                    command);
    }
    std::vector<std::string> left = parser.remaining();
    std::erase(left, "--");
    return left;
}

/// Turns `--switch ADDRESS` into `--switch=ADDRESS`. Any other word after the switch is not its value.
QStringList withAddressesJoined(const Command& command, QStringList words) {
    for (const Option& option : command.options) {
        for (qsizetype i = 0; option.takesAddresses && i + 1 < words.size(); ++i) {
            if (words[i] == option.name && Address::fromText(words[i + 1].section(u',', 0, 0))) {
                words[i] += u'=' + words[i + 1];
                words.removeAt(i + 1);
            }
        }
        // The parser would take an unset shell variable for the bare switch, which allows more.
        if (option.takesAddresses && words.contains(option.name + u'='))
            refuseUsage(fill("%1 needs an address after the equals sign.", option.name), command.name);
    }
    return words;
}

Arguments::Values parseArguments(const Command& command, const QStringList& words) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::vector<const CLI::Option*> declared;
    declared.reserve(command.options.size());
    for (const Option& option : command.options)
        declared.push_back(declare(parser, option));

    if (const auto left = parseWords(parser, withAddressesJoined(command, words), command.name); !left.empty()) {
        const QString name = optionNameIn(toText(left.front()));
        refuseUsage(name.isEmpty()
                        ? fill("`%1` got an argument too many. Put quotes around a value with spaces.", command.name)
                        : fill("`%1` has no option %2.", command.name, name),
                    command.name);
    }
    Arguments::Values given;
    for (std::size_t i = 0; i < declared.size(); ++i) {
        QStringList values;
        for (const std::string& value : declared[i]->results())
            values << toText(value);
        if (!values.isEmpty())
            given[command.options[i].name] = values;
    }
    // What was typed goes before the file.
    if (const auto file = given.find("--settings"); file != given.end())
        given.merge(readSettingsFile(file->second.front(), command.options));
    for (const Option& option : command.options) {
        const QStringList values = given.contains(option.name) ? given.at(option.name) : QStringList();
        if (const QString fault = faultIn(option, values); !fault.isEmpty())
            refuseUsage(fault, command.name);
    }
    return given;
}

/// A command with no JSON of its own gives its words as one object.
Exit runCommand(Command command, const QStringList& words, bool wantsHelp) {
    const bool hasOwnJson = std::ranges::count(command.options, QString("--output"), &Option::name) > 0;
    if (!hasOwnJson)
        command.options = command.options + outputOption();
    if (wantsHelp) {
        print(helpFor(command));
        return Exit::Done;
    }
    const Arguments arguments([&] { return parseArguments(command, words); });
    if (arguments.text("--log-format") == u"json")
        noteInJson();
    if (hasOwnJson || !wantsJson(arguments))
        return command.run(arguments);
    holdPrintedLines();
    const Exit exit = command.run(arguments);
    if (const QString said = takeHeldLines(); !hasWrittenResult())
        printJsonMessage(said);
    return exit;
}

/// For words that name no command: at most a group of them, such as `key`.
Exit offerCommands(std::vector<Command> commands, const QStringList& words, bool wantsHelp) {
    const QString group = words.value(0) + u' ';
    const auto isOutside = [&](const Command& command) { return !command.name.startsWith(group); };
    const bool isGroup = !std::ranges::all_of(commands, isOutside);
    if (isGroup)
        std::erase_if(commands, isOutside);
    if (wantsHelp) {
        print(overviewOf(commands));
        return Exit::Done;
    }
    if (words.size() > (isGroup ? 1 : 0))
        refuseUsage(words.first().startsWith(u'-') ? "The command comes first, and options after it."
                                                   : QString("There is no such command."),
                    isGroup ? words.first() : QString());
    note(overviewOf(commands));
    return Exit::Refused;
}

} // namespace

Exit runCommandLine(const QStringList& words) {
    if (words == QStringList{"--version"} || words == QStringList{"-V"}) {
        print("landfall-cli " LANDFALL_VERSION);
        return Exit::Done;
    }
    const QStringList rest = words.value(0) == u"help" ? words.mid(1) : words;
    const bool wantsHelp = rest != words || words.contains(u"--help") || words.contains(u"-h");
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        const QStringList name = command.name.split(u' ');
        if (rest.mid(0, name.size()) == name)
            return runCommand(command, rest.mid(name.size()), wantsHelp);
    }
    return offerCommands(commands, rest, wantsHelp);
}

} // namespace landfall::cli
