#pragma once

#include "engine/files/RowChecks.h"

#include <unordered_map>

namespace landfall {

/// What a cell that is no part of the payment has to say about it.
struct CellVerdict {
    Reason objection;
    Units units;                ///< The row's asset must agree with these.
    bool unitsAreAside = false; ///< They stand in running text, and count only where nothing names the asset.
    bool namesTestCluster = false;
};

/// Judges the cells of the columns that Landfall does not apply.
class CellJudge {
public:
    CellJudge(const Layout& layout, const Survey& survey, const UnitWords& units, Timestamp now);

    /// Good until the next call.
    const CellVerdict& judge(const ListRow& record, std::size_t column);

private:
    [[nodiscard]] CellVerdict judgeText(std::string_view text, const Column& column) const;
    [[nodiscard]] CellVerdict judgeFreeText(std::string_view text, const Column& column) const;
    [[nodiscard]] CellVerdict judgeUnknown(std::string_view text, const Column& column) const;
    [[nodiscard]] Reason objectionToPayDate(std::string_view text, const Column& column) const;
    [[nodiscard]] bool repeatsPayment(const ListRow& record, std::string_view text) const;

    const Layout& m_layout;
    const Survey& m_survey;
    const UnitWords& m_units;
    Timestamp m_now;
    bool m_amountIsChosen;
    /// For each column. Most repeat a few words, and judging one takes a dozen patterns.
    std::vector<std::unordered_map<std::string, CellVerdict>> m_known;
    CellVerdict m_verdict;
};

} // namespace landfall
