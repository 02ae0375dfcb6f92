#include "tests/simulation/Story.h"

#include "engine/core/Random.h"

#include <iomanip>
#include <iostream>

namespace landfall::simulation {

void Story::tell(const QString& event) {
    const std::string text = event.toStdString();
    digest(text);
    if (m_detail != Detail::None)
        print(text);
}

void Story::tellCall(const QString& url, std::string_view request, int status, std::string_view reply) {
    digest(request);
    digest(reply);
    if (m_detail == Detail::Calls)
        print(fill("    %1 %2 -> %3 %4", url, request, status, reply).toStdString());
}

void Story::count(const std::string& what, std::int64_t times) {
    m_tally[what] += times;
    tell(times == 1 ? toText(what) : fill("%1: %2", what, times));
}

void Story::convict(Offence offence, const QString& detail) {
    if (!m_conviction.isEmpty())
        return;
    m_conviction = fill("%1: %2", nameOf(offence), detail);
    tell(m_conviction);
}

void Story::stopIfConvicted() const {
    if (!m_conviction.isEmpty())
        throw Convicted();
}

void Story::digest(std::string_view text) {
    m_digest = Random(m_digest ^ std::hash<std::string_view>()(text)).next() + m_clock.now().time_since_epoch().count();
}

void Story::print(std::string_view text) const {
    std::cout << std::setw(8) << m_clock.now().time_since_epoch().count() << " ms  " << text << '\n' << std::flush;
}

} // namespace landfall::simulation
