#include "engine/core/Time.h"

#include "engine/core/Text.h"

#include <QDateTime>

namespace landfall {
namespace {

QDateTime inUtc(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC);
}

} // namespace

QString toRfc3339(Timestamp time) {
    return inUtc(time).toString(Qt::ISODateWithMs);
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
