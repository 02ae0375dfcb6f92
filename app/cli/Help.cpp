#include "app/cli/Help.h"

namespace landfall::cli {
namespace {

constexpr qsizetype helpWidth = 80;
constexpr qsizetype helpColumn = 29;

/// Continues a line that has reached the column `indent`.
QString wrapped(const QString& text, qsizetype indent) {
    QStringList lines{QString()};
    for (const QString& word : text.split(u' ')) {
        if (!lines.last().isEmpty() && indent + lines.last().size() + 1 + word.size() > helpWidth)
            lines << word;
        else
            lines.last() += lines.last().isEmpty() ? word : u' ' + word;
    }
    return lines.join(u'\n' + QString(indent, u' '));
}

QString helpEntry(const QString& term, const QString& text, qsizetype column) {
    const QString start = "  " + term + "  ";
    return (start.size() > column ? start.chopped(2) + u'\n' + QString(column, u' ') : start.leftJustified(column)) +
           wrapped(text, column);
}

QString spelling(const Option& option) {
    const QString words = QString(option.name + u' ' + option.value).trimmed();
    return option.list ? words + "..." : words;
}

QString optionEntry(const Option& option) {
    const QString letter = option.letter != 0 ? fill("-%1, ", QString(QLatin1Char(option.letter))) : QString();
    QString help = option.help;
    if (!option.choices.isEmpty())
        help += fill(" One of: %1.", option.choices.join(", "));
    if (option.repeats)
        help += " May repeat.";
    return helpEntry(letter + spelling(option), help, helpColumn);
}

QString headingOf(const Option& option) {
    if (!option.heading.isEmpty())
        return option.heading;
    return option.isPositional() ? QString("Arguments") : "Options";
}

QString headingOf(Topic topic) {
    switch (topic) {
    case Topic::Paying: return "Pay";
    case Topic::Looking: return "Look and keep records";
    case Topic::Deciding: return "Decide";
    case Topic::Controls: return "Limits and approvals";
    case Topic::Keys: return "Keys";
    case Topic::Serving: break;
    }
    return "HTTP API";
}

} // namespace

QString overviewOf(const std::vector<Command>& commands) {
    QStringList lines{"Usage: landfall-cli COMMAND [OPTIONS]", "",
                      "Pays people on Solana exactly once, and can show that it did."};
    std::optional<Topic> topic;
    for (const Command& command : commands) {
        if (std::exchange(topic, command.topic) != command.topic)
            lines << "" << headingOf(command.topic) + u':';
        lines << helpEntry(command.name, command.summary, 22);
    }
    lines << ""
          << "Example, on the practice chain, with no key or network:"
          << "  landfall-cli pay payouts.csv --sandbox"
          << ""
          << "Exit codes:"
          << "  0  done"
          << "  1  an error of the machine: disk, a damaged ledger, another sender"
          << "  2  refused, and nothing changed"
          << "  3  finished, and some payments failed"
          << "  4  unfinished: `resume` carries on"
          << "  5  the audit found a duplicate"
          << ""
          << "`landfall-cli COMMAND --help` explains a command, and --version gives the version.";
    return lines.join(u'\n');
}

QString helpFor(const Command& command) {
    QString usage = command.name;
    QStringList headings;
    for (const Option& option : command.options) {
        if (option.required)
            usage += u' ' + spelling(option);
        else if (option.isPositional())
            usage += fill(" [%1]", option.name);
        headings << headingOf(option);
    }
    headings.removeDuplicates();

    QStringList lines{fill("Usage: landfall-cli %1 [OPTIONS]", usage), "",
                      wrapped(QString(command.summary + ". " + command.details).trimmed(), 0), "", "Examples:"};
    for (const QString& example : command.examples)
        lines << "  landfall-cli " + example;
    for (const QString& heading : headings) {
        lines << "" << heading + u':';
        for (const Option& option : command.options) {
            if (headingOf(option) == heading)
                lines << optionEntry(option);
        }
    }
    return lines.join(u'\n');
}

} // namespace landfall::cli
