#include "app/cli/Periods.h"

#include "engine/core/Error.h"
#include "engine/core/Text.h"

namespace landfall::cli {
namespace {

/// Null if the option was not given.
QDate chosenDay(const Arguments& arguments, const QString& name) {
    const QDate day = QDate::fromString(arguments.text(name), "yyyy-MM-dd");
    if (arguments.has(name) && !day.isValid())
        throw Refusal(fill("%1 takes a day such as 2030-01-31, and not %2.", name, printable(arguments.text(name))));
    return day;
}

} // namespace

Options periodOptions() {
    return {{"--from-date", "DAY", "The first day, such as 2030-01-01, in this machine's time zone."},
            {"--to-date", "DAY", "The last day, which is included."}};
}

DateRange chosenPeriod(const Arguments& arguments) {
    return DateRange::ofDays(chosenDay(arguments, "--from-date"), chosenDay(arguments, "--to-date"));
}

} // namespace landfall::cli
