#include "engine/domain/DateRange.h"

#include "engine/core/Error.h"
#include "engine/domain/codes/StatementCodes.h"

#include <QDateTime>

namespace landfall {
namespace {

std::optional<Timestamp> startOfLocalDay(QDate day) {
    if (!day.isValid())
        return std::nullopt;
    return Timestamp(Duration(day.startOfDay().toMSecsSinceEpoch()));
}

} // namespace

DateRange DateRange::ofDays(QDate first, QDate last) {
    if (first.isValid() && last.isValid() && last < first)
        throw Refusal(codes::periodEndsFirst(first.toString(Qt::ISODate), last.toString(Qt::ISODate)));
    return {startOfLocalDay(first), startOfLocalDay(last.addDays(1))};
}

} // namespace landfall
