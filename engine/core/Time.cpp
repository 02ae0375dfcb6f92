#include "engine/core/Time.h"

#include "engine/core/Text.h"

#include <QDateTime>
#include <QTimeZone>

namespace landfall {
namespace {

QDateTime inUtc(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc());
}

} // namespace

QString toRfc3339(Timestamp time) {
    // Every answer of the API has several of these, and QDateTime is slow to write them.
    const auto day = std::chrono::floor<std::chrono::days>(time);
    constexpr std::chrono::sys_days first = std::chrono::year(1) / 1 / 1;
    constexpr std::chrono::sys_days last = std::chrono::year(9999) / 12 / 31;
    if (day < first || day > last)
        return {};
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    std::array<char, 64> text{};
    const int size =
        std::snprintf(text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%03dZ", static_cast<int>(date.year()),
                      static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                      static_cast<int>(clock.hours().count()), static_cast<int>(clock.minutes().count()),
                      static_cast<int>(clock.seconds().count()), static_cast<int>(clock.subseconds().count()));
    return QString::fromLatin1(text.data(), size);
}

std::optional<Timestamp> parseRfc3339(const QString& text) {
    const QDateTime time = QDateTime::fromString(text.trimmed().toUpper(), Qt::ISODateWithMs);
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime)
        return std::nullopt;
    return Timestamp(Duration(time.toMSecsSinceEpoch()));
}

QString toText(Timestamp time) {
    return inUtc(time).toString("yyyy-MM-dd HH:mm 'UTC'");
}

} // namespace landfall
