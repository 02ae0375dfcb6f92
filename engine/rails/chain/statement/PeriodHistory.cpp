#include "engine/rails/chain/statement/PeriodHistory.h"

#include "engine/domain/codes/DebtCodes.h"

#include <algorithm>

namespace landfall {
namespace {

/// The calendar of whoever made a pack may be this far ahead of the blocks' times.
constexpr Duration cutoffMargin = 10min;

/// Takes a history's entries, newest first, and puts each in its place.
class PeriodSorter {
public:
    PeriodSorter(const DateRange& period, const StatementClaims& claims, Timestamp now)
        : m_period(period), m_claims(claims), m_time(now), m_beyondCutoff(claims.cutoff.has_value()) {}

    void add(const HistoryEntry& entry) {
        const std::optional<Timestamp> time = entry.time ? entry.time : m_claims.of(entry.signature).time;
        m_time = time.value_or(m_time);
        if (m_beyondCutoff)
            m_beyondCutoff = entry.signature != m_claims.cutoff->last && m_time >= m_claims.cutoff->time - cutoffMargin;
        // Times can step back a little, and a period is one unbroken stretch of the history.
        if (m_history.inside.empty() && (m_beyondCutoff || m_period.isOverAt(m_time)))
            m_history.later = entry;
        else if (m_period.startsAfter(m_time))
            m_history.earlier = entry;
        else
            m_history.inside.push_back(entry);
    }

    [[nodiscard]] bool isDone() const { return m_history.earlier.has_value(); }

    PeriodHistory take() {
        std::ranges::reverse(m_history.inside);
        return std::move(m_history);
    }

private:
    DateRange m_period;
    const StatementClaims& m_claims;
    Timestamp m_time;
    bool m_beyondCutoff;
    PeriodHistory m_history;
};

} // namespace

Task<PeriodHistory> readPeriodHistory(Connection& connection, Address holder, DateRange period,
                                      const StatementClaims& claims) {
    PeriodSorter sorter(period, claims, connection.clock.calendarTime());
    std::optional<Signature> before;
    // A page may be short although more follows, so only an empty one is the end.
    while (!sorter.isDone()) {
        const auto call = connection.rpc.ask(calls::history(holder, before, connection.position.recentSlot()), {},
                                             connection.rpc.thoroughly(statementPatience));
        const Answer<std::vector<HistoryEntry>> answer = co_await call;
        if (!answer.value)
            answer.throwNoAnswer();
        const std::vector<HistoryEntry>& page = *answer.value;
        if (page.empty())
            break;
        if (page.back().signature == before)
            throw NoAnswer(codes::historyRepeatsItself(answer.endpoint));
        before = page.back().signature;
        for (std::size_t i = 0; i < page.size() && !sorter.isDone(); ++i)
            sorter.add(page[i]);
    }
    co_return sorter.take();
}

Task<std::optional<Signature>> newestTransactionOf(Connection& connection, Address holder) {
    const auto call = connection.rpc.get(calls::history(holder, std::nullopt, connection.position.recentSlot(), 1),
                                         statementPatience);
    const std::vector<HistoryEntry> page = co_await call;
    std::optional<Signature> newest;
    if (!page.empty())
        newest = page.front().signature;
    co_return newest;
}

} // namespace landfall
