#include "engine/domain/Schedule.h"

namespace landfall {

Timestamp ScheduleTerms::periodsAfter(Timestamp due, int periods) const {
    using namespace std::chrono;
    if (!dayOfMonth)
        return due + hours(periodHours) * periods;
    const sys_days midnight = floor<days>(due);
    const year_month_day date(midnight);
    const year_month target = date.year() / date.month() + months(periods);
    const day wanted = std::min(day(static_cast<unsigned>(*dayOfMonth)), (target / last).day());
    return sys_days(target / wanted) + (due - midnight);
}

Timestamp ScheduleTerms::firstDueAfter(Timestamp now) const {
    if (!dayOfMonth)
        return periodsAfter(now, 1);
    // At midnight, so that activating it again after a restore gives its periods the same identities.
    const Timestamp midnight = std::chrono::floor<std::chrono::days>(now);
    const Timestamp thisMonth = periodsAfter(midnight, 0);
    return thisMonth > now ? thisMonth : periodsAfter(midnight, 1);
}

} // namespace landfall
