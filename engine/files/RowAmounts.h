#pragma once

#include "engine/files/ControlTotal.h"
#include "engine/files/PayoutReader.h"

namespace landfall {

struct TotalCheck {
    Reason finding;
    bool refuses = false;
};

/// Whether the row has no address, and calls itself a total.
bool isTotalRow(const ListRow& record);

/// Reads each row's amount, and adds them up for the control total.
class RowAmounts {
public:
    RowAmounts(const Layout& layout, const GivenValues& given, const ListTable& table, const FileOptions& options);

    /// Takes every row, before any is read.
    void learn(const ListRow& record);
    [[nodiscard]] std::optional<char> mark() const { return m_style.mark(); }
    /// The asset's symbol beside the amount, if there is one.
    [[nodiscard]] std::string_view unitOf(const ListRow& record) const;
    /// Call it once for each row.
    [[nodiscard]] tl::expected<Decimal, Reason> read(const ListRow& record);
    /// For the last row. Nothing if it is no total.
    [[nodiscard]] std::optional<TotalCheck> checkTotal(const ListRow& record, std::int64_t payments) const;

private:
    [[nodiscard]] AmountAndUnit partsOf(std::string_view text) const;
    [[nodiscard]] tl::expected<Decimal, Reason> readCell(const ListRow& record, std::size_t column) const;

    std::optional<std::size_t> m_column;
    const GivenValues& m_given;
    bool m_roundsDown;
    AmountStyle m_style;
    ControlTotal m_total;
};

} // namespace landfall
